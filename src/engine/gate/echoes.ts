import { spanAt } from "../../core/source.js";
import type { KindRule, Problem } from "../contract/rule.js";

const withoutLines = (subject: string) => subject.replace(/:[\d,-]+$/, "").replace(/^\.\//, "");

/** Each rule's problems, less the claims about a path that a citation rule reports as gravely. */
export function withoutEchoes(rules: readonly KindRule[], problems: readonly Problem[][]): Problem[][] {
  const reportedAs = (severities: readonly string[]) => {
    const cited = rules.flatMap(({ rule, severity }, index) =>
      rule.category === "citations" && severities.includes(severity)
        ? (problems[index] ?? []).filter(({ atMost = "error" }) => severities.includes(atMost))
        : [],
    );
    const places = cited.flatMap(({ at }) => at ?? []).sort((a, b) => a.start - b.start);
    const paths = new Set(cited.map(({ subject }) => withoutLines(subject)));
    return ({ at, subject }: Problem) => paths.has(withoutLines(subject)) || (at && spanAt(places, at.start));
  };
  return rules.map(({ rule, severity }, index) => {
    const own = problems[index] ?? [];
    if (rule.id !== "claim-file" || own.length === 0) return own;
    const isEcho = reportedAs(severity === "error" ? ["error"] : ["error", "warning"]);
    return own.filter((problem) => !isEcho(problem));
  });
}
