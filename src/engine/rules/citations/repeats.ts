import { groupBy } from "../../../core/objects.js";
import type { Problem, RuleContext } from "../../contract/rule.js";

type Context = Pick<RuleContext, "change" | "kind">;

/**
 * Of a rule's problems with one cause, one stays a warning: the first that the change wrote.
 * Errors all stay, since one that came to light only after a repair would cost the agent another attempt.
 */
export function saidOnce(ruleId: string, problems: Problem[], { change, kind }: Context): Problem[] {
  const blocks = kind.rules.some(({ id, severity }) => id === ruleId && severity === "error");
  if (blocks && problems.some(({ atMost }) => !atMost)) return problems;
  const warned = problems.find(({ at }) => at && change.isNew(at)) ?? problems[0];
  const others = problems.length > 1 ? ` The document has ${problems.length - 1} more like it.` : "";
  return problems.map((problem) =>
    problem === warned ? { ...problem, message: problem.message + others } : { ...problem, atMost: "notice" },
  );
}

/**
 * A slip that a document repeats draws one warning. The rest are notices, which `--fix` still repairs.
 * `slipOf` names a problem's cause, or leaves the problem as it is.
 */
export function withoutRepeats(
  ruleId: string,
  problems: readonly Problem[],
  context: Context,
  slipOf: (problem: Problem) => string | undefined,
): Problem[] {
  return [...groupBy(problems, slipOf)].flatMap(([slip, same]) =>
    slip === undefined ? same : saidOnce(ruleId, same, context),
  );
}
