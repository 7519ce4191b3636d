import type { TestClaim } from "../../../analysis/claims/tests/claim.js";
import { countsOfRun, failuresOfRun, nameOfRun } from "../../../analysis/claims/tests/describe.js";
import { admitsFailingTests, findTestClaims } from "../../../analysis/claims/tests/find.js";
import { type Weighing, weigher } from "../../../analysis/claims/tests/weigh.js";
import type { TestRun } from "../../../analysis/test-output/run.js";
import { runnersWith } from "../../../analysis/test-output/runners.js";
import { quote } from "../../../core/words.js";
import { type Claim, defineRule, noOptions, type Problem } from "../../contract/rule.js";

interface Outcome extends Pick<Claim, "status">, Pick<Problem, "atMost"> {
  /** What the evidence shows, to follow "but". */
  detail: string;
  /** Absent where there is nothing to repair. */
  fix?: string;
}

const UNKNOWN = {
  "no-evidence": "no test results were available",
  unread: "the result of the last test run could not be read",
  "other-tests": "no run is known to cover these tests",
  "no-count": "no run counted these tests",
};

const RUN_THEM = "Run the tests and report the result, or say that they were not run.";
const REPAIR_OR_ADMIT = "Make the tests pass and run them again, or say which of them fail.";
const RECOUNT = "Give the count from the latest run, or say which tests the count is of.";

function failureOf(run: TestRun): string {
  const [counts, failures] = [countsOfRun(run), failuresOfRun(run)];
  return `${nameOfRun(run)} failed${counts && ` (${counts})`}${failures && `: ${failures}`}`;
}

const doubt = (detail: string, fix: string): Outcome => ({
  status: "not-checked",
  atMost: "warning",
  detail,
  fix,
});

function outcomeOf(weighing: Weighing, admitsFailures: () => boolean): Outcome {
  if (weighing.result === "unknown") return { status: "not-checked", detail: UNKNOWN[weighing.reason] };
  if (weighing.result === "never-run") return doubt("no test run was seen in this conversation", RUN_THEM);
  const { run } = weighing;
  const counted = `${nameOfRun(run)} had ${countsOfRun(run) || "no failure"}`;
  switch (weighing.result) {
    case "agrees":
      return { status: "confirmed", detail: counted };
    case "stale":
      return doubt(
        `the code has changed since ${nameOfRun(run)}`,
        "Run the tests again, or say that they were not run after the last change.",
      );
    case "wrong-count":
      return { status: "contradicted", detail: counted, fix: RECOUNT };
    case "old-count":
      return doubt(counted, RECOUNT);
    case "skipped":
      return {
        status: "contradicted",
        detail: `${nameOfRun(run)} skipped that test`,
        fix: "Have the test run, or say that it is skipped.",
      };
    case "absent":
      return doubt(
        `${nameOfRun(run)} has no test of that name`,
        "Correct the name, or say that the test was not run.",
      );
    case "others-failed":
      return doubt(failureOf(run), "Say which tests pass and which fail.");
    case "failed":
      if (weighing.doubt)
        return doubt(
          `${failureOf(run)}, and no later run clearly replaces it`,
          "Run all of those tests again with their summary in view, or say which of them fail.",
        );
      if (admitsFailures())
        return doubt(failureOf(run), "Say in this sentence which tests pass and which fail.");
      return { status: "contradicted", detail: failureOf(run), fix: REPAIR_OR_ADMIT };
  }
}

const subjectOf = ({ scope }: TestClaim): string => (scope.type === "test" ? scope.name : "tests");

export const claimTests = defineRule({
  id: "claim-tests",
  category: "claims",
  summary: "A claim that tests pass agrees with the tests that ran.",
  severity: "error",
  options: noOptions,
  *check(context) {
    const { document, role, settings, change } = context;
    const claims = findTestClaims(document, runnersWith(settings.tests.runners), role === "plan").filter(
      (claim) => change.isNew(claim),
    );
    if (claims.length === 0) return [];
    const gathered = yield* context.testEvidence();
    const evidence = gathered?.paths?.includes(document.path) === false ? undefined : gathered;
    const weigh = weigher(evidence);
    let admits: boolean | undefined;
    const admitsFailures = () => (admits ??= admitsFailingTests(document));
    return claims.flatMap((claim): Problem[] => {
      const weighing = weigh(claim);
      // `claim-name` already lists a named test, and a run that says nothing of it adds nothing.
      if (claim.scope.type === "test" && weighing.result === "unknown") return [];
      const { status, detail, fix, atMost } = outcomeOf(weighing, admitsFailures);
      const at = { start: claim.start, end: claim.end };
      const text = document.source.slice(at).replace(/[*`|]/g, "").replace(/\s+/g, " ");
      const isLocal = evidence?.origin === "local" && weighing.result !== "unknown";
      context.recordClaim({ at, type: "tests", status, text, detail, ...(isLocal && { local: true }) });
      if (fix === undefined) return [];
      const message = `This says ${quote(text)}, but ${detail}.${isLocal ? " That is from the hooks' local record." : ""}`;
      // The claim is new, so an older version's finding is no excuse for it.
      return [{ at, message, fix, subject: subjectOf(claim), atMost, standing: true }];
    });
  },
});
