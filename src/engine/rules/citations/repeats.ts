import { groupBy } from "../../../core/objects.js";
import type { Problem, RuleContext } from "../../contract/rule.js";
import { saidOnce } from "./wording.js";

/** A slip that a document repeats draws one warning. The rest are notices, which `--fix` still repairs. */
export function withoutRepeats(problems: readonly Problem[], context: RuleContext): Problem[] {
  const isWarning = ({ atMost }: Problem) => atMost === "warning";
  const repeats = groupBy(problems.filter(isWarning), ({ subject }) => subject);
  return [
    ...problems.filter((problem) => !isWarning(problem)),
    ...[...repeats.values()].flatMap((same) => saidOnce(same, context)),
  ];
}
