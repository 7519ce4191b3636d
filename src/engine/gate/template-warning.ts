import type { Finding } from "../../core/verdict.js";
import { count } from "../../core/words.js";
import type { Kind } from "../contract/rule.js";

const MAX_SPELLED_OUT = 6;

/** Beside the rules of structure, a value that the template does not offer is a departure from it. */
const isAboutTemplate = ({ rule }: Kind["rules"][number]) =>
  rule.category === "structure" || rule.id === "one-of";

const isMissingContent = ({ rule }: Finding) => rule === "required-sections";

/** Joins a document's warnings about its template into one, which leads with what a reader will miss most. */
export function withOneTemplateWarning(findings: readonly Finding[], kind: Kind): readonly Finding[] {
  if (!kind.singleWarning) return findings;
  const ids = new Set(kind.rules.filter(isAboutTemplate).map(({ id }) => id));
  const departures = findings
    .filter(({ rule, severity }) => severity === "warning" && ids.has(rule))
    .toSorted((a, b) => Number(isMissingContent(b)) - Number(isMissingContent(a)));
  const [first] = departures;
  if (!first || departures.length === 1) return findings;
  const shown = departures.slice(0, MAX_SPELLED_OUT);
  const rest = departures.length - shown.length;
  const joined = (key: "message" | "fix") => [...new Set(shown.map((finding) => finding[key]))].join(" ");
  const message =
    joined("message") + (rest > 0 ? ` It departs from its template in ${count(rest, "more way")}.` : "");
  const folded = new Set(departures);
  return [...findings.filter((finding) => !folded.has(finding)), { ...first, message, fix: joined("fix") }];
}
