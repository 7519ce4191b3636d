import { digest } from "../../../core/digest.js";
import type { TestEvidence, TestRun } from "../../test-output/run.js";
import type { Scope, TestClaim } from "./claim.js";
import { type Failure, hasSameLimits, isAbout, isNamed, standingFailures } from "./coverage.js";

const OF_A_RUN = ["agrees", "stale", "wrong-count", "old-count", "skipped", "absent"] as const;

/** What the evidence says of a claim. */
export type Weighing =
  | { result: (typeof OF_A_RUN)[number]; run: TestRun }
  | ({ result: "failed" } & Failure)
  /** The tests that failed may not be the ones that it speaks of. */
  | { result: "others-failed"; run: TestRun }
  | { result: "never-run" }
  | { result: "unknown"; reason: "no-evidence" | "unread" | "other-tests" | "no-count" };

const isWholeCommand = (scope: Scope): boolean =>
  scope.type === "command" && scope.invocation.selection.length + scope.invocation.suite.length === 0;

/** Whether a run's tests are among those of a claim, so that its failure is the claim's. */
function concerns(run: TestRun, scope: Scope, runs: readonly TestRun[]): boolean {
  if (scope.type === "all") return true;
  if (scope.type === "part") return isAbout(run, scope.words);
  if (scope.type === "test")
    return (
      run.failures.some((test) => isNamed(test, scope.name)) ||
      (run.outcome === "passed" && run.selection.some((name) => isNamed({ name }, scope.name)))
    );
  const { invocation } = scope;
  if (invocation.runner && run.runners.length > 0 && !run.runners.includes(invocation.runner)) return false;
  if (!isWholeCommand(scope))
    return hasSameLimits(run, invocation) || isAbout(run, [...invocation.selection, ...invocation.suite]);
  // Where that very command ran, it shows which runner is behind it.
  const own = runs.findLast(({ tools }) => tools.includes(invocation.tool));
  return (
    run.suite.length === 0 &&
    (!own || own.runners.length === 0 || run.runners.some((name) => own.runners.includes(name)))
  );
}

const fits = ({ count, isAtLeast }: TestClaim, passed: number, skipped: number): boolean =>
  count !== undefined && (isAtLeast ? passed >= count : passed === count || passed + skipped === count);

const hasCount = (claim: TestClaim, { counts }: TestRun): boolean =>
  counts !== undefined && fits(claim, counts.passed, counts.failed > 0 ? 0 : counts.skipped);

/** The latest run of each task in each folder. A count may be their sum. */
function latestSuites(runs: readonly TestRun[]): TestRun[] {
  const suites = runs.filter(({ selection, outcome }) => selection.length === 0 && outcome !== "unread");
  return [...new Map(suites.map((run) => [[run.folder, ...run.runners, ...run.suite].join(), run])).values()];
}

const isVague = (scope: Scope): boolean => scope.type === "part" && scope.words.length === 0;

/** "All 4 tests pass", in a project with hundreds, is about the few that the change adds. */
const isOfFew = ({ count, scope }: TestClaim, { counts }: TestRun): boolean =>
  scope.type === "all" && count !== undefined && counts !== undefined && count < counts.passed / 2;

const fresh = (run: TestRun, { code }: TestEvidence): Weighing => ({
  result: run.code === code ? "agrees" : "stale",
  run,
});

function weighCount(claim: TestClaim, whole: TestRun | undefined, evidence: TestEvidence): Weighing {
  const { runs, code } = evidence;
  const suites = latestSuites(runs);
  const sum = (kind: "passed" | "skipped") =>
    suites.reduce((all, { counts }) => all + (counts?.[kind] ?? 0), 0);
  const same = runs.findLast((run) => hasCount(claim, run));
  if (same && (same.code === code || !whole || same === whole)) return fresh(same, evidence);
  if (!whole?.counts || suites.some(({ counts }) => !counts))
    return { result: "unknown", reason: whole ? "no-count" : "other-tests" };
  if (suites.length > 1 && fits(claim, sum("passed"), sum("skipped"))) return fresh(whole, evidence);
  if (whole.code !== code) return { result: "stale", run: whole };
  const isTooHigh = (claim.count ?? 0) > sum("passed") + (whole.outcome === "passed" ? sum("skipped") : 0);
  const mayHaveMore = runs.slice(runs.indexOf(whole)).some(({ outcome }) => outcome === "unread");
  const isOfAll = claim.scope.type === "all" || isWholeCommand(claim.scope);
  if (isTooHigh && (isOfAll || isVague(claim.scope) || concerns(whole, claim.scope, runs)))
    return { result: same || mayHaveMore ? "old-count" : "wrong-count", run: whole };
  // A command's own count cannot be of a few new tests, and no run in the conversation ever gave it.
  if (isWholeCommand(claim.scope) && evidence.isComplete && !same && runs.every(({ counts }) => counts))
    return { result: "wrong-count", run: whole };
  return isOfAll && (same || (claim.saysAll && !isOfFew(claim, whole)) || claim.scope.type === "command")
    ? { result: "old-count", run: whole }
    : { result: "unknown", reason: "no-count" };
}

function weighName(name: string, evidence: TestEvidence): Weighing {
  const listed = evidence.runs.findLast(({ passing }) => passing);
  const own = evidence.runs.findLast(
    (run) => run.outcome === "passed" && concerns(run, { type: "test", name }, []),
  );
  if (!listed) return own ? fresh(own, evidence) : { result: "unknown", reason: "other-tests" };
  const isIn = (tests: TestRun["passing"] = []) =>
    tests.some((test) => isNamed(test, name) || isNamed({ name: test.file }, name));
  return {
    result: isIn(listed.passing) ? "agrees" : isIn(listed.skipped) ? "skipped" : "absent",
    run: listed,
  };
}

/** "11 tests pass" is true beside a failure, and "all 11" is not. */
const allowsFailure = (claim: TestClaim, { counts }: TestRun): boolean =>
  claim.admitsFailures || (!claim.saysAll && (counts === undefined || (claim.count ?? 0) <= counts.passed));

function weigherOfRuns(evidence: TestEvidence): (claim: TestClaim) => Weighing {
  const { runs, isComplete } = evidence;
  const failures = standingFailures(evidence);
  const latest = runs.at(-1);
  return (claim) => {
    const { scope, count } = claim;
    if (!latest) return isComplete ? { result: "never-run" } : { result: "unknown", reason: "no-evidence" };
    const own = runs.filter((run) => run.outcome !== "unread" && concerns(run, scope, runs));
    // "All 4 tests pass", straight after a run of 4, is about those.
    const isOfLatest =
      count !== undefined &&
      latest.outcome === "passed" &&
      (hasCount(claim, latest) || (latest.isSubset && !latest.counts));
    const against = isOfLatest
      ? []
      : failures.filter(({ run }) => own.includes(run) && !allowsFailure(claim, run));
    const failure = against.find(({ doubt }) => !doubt) ?? against[0];
    if (failure) return { ...failure, result: isOfFew(claim, failure.run) ? "others-failed" : "failed" };
    if (scope.type === "test") return weighName(scope.name, evidence);
    if (latest.outcome === "failed" && isVague(scope) && !allowsFailure(claim, latest))
      return { result: "others-failed", run: latest };

    const isOfAll = scope.type === "all" || isWholeCommand(scope);

    const covering = isVague(scope)
      ? runs.filter(({ outcome }) => outcome !== "unread")
      : own.filter((run) => !isOfAll || !run.isSubset);
    const run = covering.findLast(({ code }) => code === evidence.code) ?? covering.at(-1);
    const isUnreadSince = runs.slice(run ? runs.indexOf(run) : 0).some(({ outcome }) => outcome === "unread");
    const weighing: Weighing =
      count !== undefined
        ? weighCount(claim, run?.isSubset && isVague(scope) ? undefined : run, evidence)
        : run?.outcome === "passed"
          ? fresh(run, evidence)
          : { result: "unknown", reason: "other-tests" };
    const isOpen = weighing.result === "stale" || weighing.result === "unknown";
    return isOpen && isUnreadSince ? { result: "unknown", reason: "unread" } : weighing;
  };
}

export function weigher(evidence: TestEvidence | undefined): (claim: TestClaim) => Weighing {
  if (!evidence) return () => ({ result: "unknown", reason: "no-evidence" });
  const weigh = weigherOfRuns(evidence);
  const {
    weighed,
    runs: [run],
  } = evidence;
  if (!weighed || !run) return weigh;
  return (claim) => {
    const key = digest({ ...claim, start: 0, end: 0 });
    const result = ([...OF_A_RUN, "failed", "others-failed"] as const).find(
      (each) => each === weighed.get(key),
    );
    const weighing = result ? { result, run } : weigh(claim);
    if (weighing.result !== "unknown") weighed.set(key, weighing.result);
    return weighing;
  };
}
