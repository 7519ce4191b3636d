import words from "virtual:tests/wording";
import type { Invocation } from "../../test-output/invocation.js";
import type { TestEvidence, TestName, TestRun } from "../../test-output/run.js";

type Limits = Pick<Invocation, "selection" | "suite">;

const fullName = ({ file, name }: TestName): string => [file, name].filter(Boolean).join(" ");

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]+/g, "");
const isPath = (selector: string): boolean => /\/|\.[a-z]{1,4}(?:$|:)/.test(selector);
const limitsOf = ({ selection, suite }: Limits): string[] => [...selection, ...suite];

/** Whether a text holds a word or a path, however each is spelt: `test_cart.py` is in `tests.TestCart`. */
const holds = (text: string, part: string): boolean =>
  lettersOf(text).includes(lettersOf(part.replace(/\.[a-z]{1,4}$/, "")));

export const isNamed = ({ name = "" }: TestName, wanted: string): boolean =>
  name.split(/[^\w]+/).includes(wanted);

export const hasSameLimits = (one: Limits, other: Limits): boolean =>
  limitsOf(one).map(lettersOf).toSorted().join() === limitsOf(other).map(lettersOf).toSorted().join();

const sharesRunner = (one: TestRun, other: TestRun): boolean =>
  one.runners.length === 0 ||
  other.runners.length === 0 ||
  one.runners.some((name) => other.runners.includes(name));

const isWithin = (inner: string, outer: string): boolean =>
  outer === "" || `${inner}/`.startsWith(`${outer}/`);

const placeOf = (path: string): string => path.replace(/^\.\/|\/(?:\.\.\.)?$|::.*/g, "");

/** Whether a run is of all the tests in the task, or in the paths, that an earlier one ran some of. */
function widens(later: TestRun, earlier: TestRun): boolean {
  const isAlike = later.folder === earlier.folder && later.suite.join() === earlier.suite.join();
  if (!isAlike || later.selection.length === 0) return isAlike && later.suite.length > 0;
  const paths = earlier.selection.filter(isPath).map(placeOf);
  return (
    later.selection.every((selector) => isPath(selector) && !selector.includes("::")) &&
    paths.length > 0 &&
    paths.every((path) => later.selection.some((outer) => isWithin(path, placeOf(outer))))
  );
}

/** Whether a later run surely ran again the tests that an earlier one ran. */
function repeats(later: TestRun, earlier: TestRun): boolean {
  if (!sharesRunner(later, earlier) || !isWithin(earlier.folder, later.folder)) return false;
  if (later.isSubset) return earlier.isSubset && (hasSameLimits(later, earlier) || widens(later, earlier));
  // A task such as `test:e2e` may hold tests that `test` leaves out. If nothing was repaired, it must.
  return earlier.suite.length === 0 || later.code !== earlier.code;
}

/** Whether a later run of some tests may have included those that failed. */
function mayRepeat(later: TestRun, failed: TestRun): boolean {
  if (!sharesRunner(later, failed)) return false;
  if (!isWithin(failed.folder, later.folder) && !isWithin(later.folder, failed.folder)) return false;
  const known = [...failed.failures.map(fullName), ...limitsOf(failed)].join(" ");
  const selectors = later.selection.flatMap((selector) => selector.split(/\||::/));
  if (!later.isSubset || selectors.some((selector) => holds(known, selector))) return true;
  if (later.code === failed.code && failed.tools.length === 1) return false;
  // After an edit, the agent most likely ran what it had repaired, unless the names show otherwise.
  const isComparable = (selector: string) =>
    failed.failures.some((test) => (isPath(selector) ? test.file : test.name));
  return selectors.length === 0 || !selectors.every(isComparable);
}

export interface Failure {
  run: TestRun;
  /** A later run that may have shown the failure to be gone. */
  doubt?: TestRun;
}

/** The failing runs that no passing run has surely replaced, the latest first. */
export function standingFailures({ runs, code }: TestEvidence): Failure[] {
  const failures = runs.flatMap((run, at): Failure[] => {
    if (run.outcome !== "failed") return [];
    const later = runs.slice(at + 1);
    // The agent broke the code to see a test fail, and has put it back as it was when it passed.
    const isUndone = (other: TestRun) =>
      code !== undefined && run.code !== code && other.code === code && other.outcome === "passed";
    if (
      [...later.filter(({ outcome }) => outcome !== "unread"), ...runs.filter(isUndone)].some((other) =>
        repeats(other, run),
      )
    )
      return [];
    const doubt = later.findLast((other) =>
      other.outcome === "unread"
        ? !other.isSubset || mayRepeat(other, run)
        : other.outcome === "passed" && mayRepeat(other, run),
    );
    return [{ run, doubt }];
  });
  return failures.toReversed();
}

/** Whether a run is of the tests that some words name, or shows one of them failing. */
export function isAbout(run: TestRun, qualifiers: readonly string[]): boolean {
  const shown = run.outcome === "failed" ? run.failures : (run.passing ?? []);
  const texts = [
    [...run.tools, ...run.runners, ...limitsOf(run), run.folder].join(" "),
    ...shown.map(fullName),
  ];
  const isTier = (word: string) => word === "unit" || words["other-tiers"].includes(word);
  const names = (word: string) =>
    texts.some((text) => holds(text, word)) ||
    (word === "unit" &&
      !words["other-tiers"].some((tier) => texts.some((text) => holds(text, tier))) &&
      (!run.isSubset || run.outcome === "failed"));
  // "Unit and integration tests" are two sets. "Cart refund tests" are one.
  return (
    qualifiers.length > 0 && (qualifiers.every(isTier) ? qualifiers.some(names) : qualifiers.every(names))
  );
}
