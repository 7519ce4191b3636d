import type { Statement } from "../../../analysis/claims/statement.js";
import type { Claimed } from "../../../analysis/existence/claimed.js";
import { groupBy } from "../../../core/objects.js";
import type { ClaimResult } from "../../../core/verdict.js";
import { quote, series } from "../../../core/words.js";
import type { Problem, RuleContext } from "../../contract/rule.js";

const MAX_OTHER_LINES = 10;
/** More than this usually have one cause, such as an archived folder. */
const MAX_WARNINGS = 10;

type Weighing = Pick<ClaimResult, "status" | "resolved" | "detail">;

/** What a statement is called, and the honest way to take it back. */
const FORMS: Partial<Record<Statement["type"], [name: string, wayOut: string]>> = {
  "listed-file": ["list of changed files", "take the entry out and say so"],
  "verified-row": ["verified row", "mark the row as failed or not verified"],
};

const withDoubt = ({ doubt }: Claimed, weighing: Weighing): Weighing =>
  doubt && weighing.status === "contradicted" ? { status: "not-checked", detail: doubt } : weighing;

/** Records the claims, and gives one problem for each path or name that is contradicted, however often. */
export function problemsOf<T extends Claimed>(
  context: RuleContext,
  type: ClaimResult["type"],
  weighed: ReadonlyMap<T, Weighing>,
  wordingOf: (claim: T, nth: number) => { absence: string; repair: string },
): Problem[] {
  const weighings = new Map(Array.from(weighed, ([claim, weighing]) => [claim, withDoubt(claim, weighing)]));
  for (const [{ start, end, text }, weighing] of weighings)
    context.recordClaim({ at: { start, end }, type, text, ...weighing });
  const contradicted = Array.from(weighings.keys()).filter(
    (claim) => weighings.get(claim)?.status === "contradicted",
  );
  const lineOf = ({ start }: Claimed) => String(context.document.source.position(start).line);
  return Array.from(groupBy(contradicted, ({ text }) => text).values()).flatMap(([claim, ...others], nth) => {
    if (!claim) return [];
    const [form, wayOut] = FORMS[claim.statement.type] ?? ["ticked task", "untick the task"];
    const { absence, repair } = wordingOf(claim, nth);
    const lines = [...new Set(others.map(lineOf))]
      .filter((line) => line !== lineOf(claim))
      .slice(0, MAX_OTHER_LINES);
    const sentences = [
      `This ${form} names ${quote(claim.text)}, which is ${absence}.`,
      weighings.get(claim)?.detail,
      lines.length > 0 &&
        `It is also claimed at ${lines.length > 1 ? "lines" : "line"} ${series(lines, "and")}.`,
    ];
    return {
      at: { start: claim.start, end: claim.end },
      message: sentences.filter(Boolean).join(" "),
      fix: `${repair} If the work is not done, ${wayOut}.`,
      subject: claim.text,
      // The claim is new, so an older version's finding is no excuse for it.
      standing: true,
      atMost: nth < MAX_WARNINGS ? undefined : ("notice" as const),
    };
  });
}
