import * as z from "zod";
import { fateOfFailure } from "../../../analysis/traces/failures.js";
import { fateOfStatement } from "../../../analysis/traces/statements.js";
import type { Fate } from "../../../analysis/traces/version.js";
import type { Span } from "../../../core/source.js";
import type { Trace } from "../../../core/trace.js";
import { quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { defineRule, type Problem, type RuleContext } from "../../contract/rule.js";
import { versionOf } from "./judged-version.js";

const options = z.strictObject({
  failures: z
    .array(z.string())
    .default([])
    .describe("The rules whose error means that a failure stands under a passing verdict."),
});
type Options = z.output<typeof options>;

const fates = new WeakMap<RuleContext, Map<Trace, Fate>>();

/** What has become of each statement that an earlier version was rejected for. */
export function* fatesOf(context: RuleContext, { failures }: Options): Work<ReadonlyMap<Trace, Fate>> {
  const known = fates.get(context);
  if (known) return known;
  const found = new Map<Trace, Fate>();
  const taken = new Set<Span>();
  for (const trace of context.traces) {
    const version = versionOf(context, failures);
    const fate = yield* trace.type === "failure"
      ? fateOfFailure(version, trace)
      : fateOfStatement(version, trace, taken);
    if (fate.is === "hidden") taken.add(fate.at);
    found.set(trace, fate);
  }
  fates.set(context, found);
  return found;
}

function wordingOf({ type, rule, line, name }: Trace & { name?: string }): Pick<Problem, "message" | "fix"> {
  if (type === "failure") {
    const failure = rule === undefined ? "A failed row" : `A failure that ${quote(rule)} found`;
    return {
      message: `${failure}, at line ${line} of the rejected version, is gone or no longer counts under this pass, and no code has changed since.`,
      fix: "Put it back, and give a verdict that admits it. Or fix the code, and check it again. If the code was right all along, keep the entry and cite in it the file and lines that show so.",
    };
  }
  const correct =
    name === undefined
      ? "Say what the test run showed, or fix the code and run the tests again."
      : "Correct the reference in the statement, to a file and lines that exist.";
  return {
    message: `This statement was rejected by ${quote(rule ?? "")}. It is still here, but can no longer be checked.`,
    fix: `${correct} If you cannot show it, remove the whole statement, untick it, or say that it is not done or not verified.`,
  };
}

export const evidenceDropped = defineRule({
  id: "evidence-dropped",
  category: "claims",
  summary: "A rejected statement is corrected or withdrawn, not hidden from the check.",
  severity: "error",
  options,
  runsLast: true,
  *check(context, settings) {
    const problems = new Map<unknown, Problem>();
    for (const [trace, fate] of yield* fatesOf(context, settings)) {
      if (fate.is !== "hidden") continue;
      // A statement with two faults is reported once, but each failure that a verdict hides is.
      const key = trace.type === "failure" ? `${trace.version} ${trace.offset}` : fate.at;
      problems.set(key, { at: fate.at, subject: trace.words, standing: true, ...wordingOf(trace) });
    }
    return [...problems.values()];
  },
});
