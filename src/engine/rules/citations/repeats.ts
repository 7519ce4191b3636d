import { groupBy } from "../../../core/objects.js";
import type { Problem, RuleContext } from "../../contract/rule.js";
import { saidOnce } from "./wording.js";

/**
 * A slip that a document repeats draws one warning. The rest are notices, which `--fix` still repairs.
 * `slipOf` names a problem's cause, or leaves the problem as it is.
 */
export function withoutRepeats(
  problems: readonly Problem[],
  context: RuleContext,
  slipOf: (problem: Problem) => string | undefined,
): Problem[] {
  return [...groupBy(problems, slipOf)].flatMap(([slip, same]) =>
    slip === undefined ? same : saidOnce(same, context),
  );
}
