import type { TestCommand } from "./command.js";
import { linesOf, type Reading, readOutput } from "./output.js";
import { type Counts, MAX_FAILURES, type TestRun } from "./run.js";
import type { Runner, Runners } from "./settings.js";
import { programOf } from "./shell.js";

export interface ShellResult {
  output: string;
  exitCode?: number;
  /** Interrupted, timed out, or sent to the background. */
  isUnfinished: boolean;
}

interface Found extends Reading {
  name: string;
  runner: Runner;
}

/** The statuses of `timeout`, and of a program that was interrupted or killed. */
const CUT_SHORT = new Set([124, 130, 137, 143]);
const DEFAULT_HEAD_LINES = 10;
/** A line that an unknown runner might end with. */
const SOME_RESULT = /\b(?:tests?|specs?)\b.*\b(?:pass(?:ed)?|ok|failed|failures)\b/i;

/** The runners whose output this is. A summary is better proof than a line that several print alike. */
function runnersIn(lines: readonly string[], { invocations }: TestCommand, runners: Runners): Found[] {
  const named = invocations.map(({ runner }) => runner);
  const found = Object.entries(runners)
    .filter(([name]) => named.includes(name) || named.includes(undefined))
    .map(([name, runner]) => ({ name, runner, ...readOutput(lines, runner) }))
    // Gradle's only sign of a pass is that of any build.
    .filter(
      ({ name, runner, hasFailed, counts }) => !runner.goals || named.includes(name) || hasFailed || counts,
    )
    .filter(
      ({ hasPassed, hasFailed, isEmpty, isUnfinished }) => hasPassed || hasFailed || isEmpty || isUnfinished,
    );
  const isSure = ({ counts, hasPassed }: Found) => counts !== undefined || hasPassed;
  return found.some(isSure) ? found.filter(isSure) : found;
}

/** Whether a filter may have dropped the lines that show a failure. `tail` keeps them, as they come last. */
function mayHideFailure([program, ...words]: readonly string[], lineCount: number): boolean {
  const name = programOf(program);
  if (name === "tail" || name === "cat") return false;
  if (name === "head") return lineCount >= Number(/\d+/.exec(words.join(" "))?.[0] ?? DEFAULT_HEAD_LINES);
  return words.includes("-v") === /fail/i.test(words.join(" "));
}

const isPiecemeal = ({ runner }: Found): boolean => (runner.reports ?? "at-once") !== "at-once";

function outcomeOf(found: readonly Found[], command: TestCommand, result: ShellResult, lineCount: number) {
  const { exitCode = 0 } = result;
  const isCutShort =
    result.isUnfinished || CUT_SHORT.has(exitCode) || found.some((each) => each.isUnfinished);
  const tools = command.invocations.map(({ tool, selection }) => [tool, ...selection].join(" "));
  // The same tests before and after an edit, in one command: the output does not say which is which.
  const isRepeated = new Set(tools).size < tools.length;
  if (isCutShort || command.isObscured || found.length === 0) return "unread";
  if (found.some(({ hasFailed }) => hasFailed)) return isRepeated ? "unread" : "failed";
  const isFiltered = command.filters.some((filter) => mayHideFailure(filter, lineCount));
  // An agent's own limit on output can drop the end, so the status counts against a pass with no summary.
  const isRefuted = command.isAlone && exitCode !== 0 && found.every(({ counts }) => !counts);
  return (found.some(isPiecemeal) && isFiltered) || isRefuted ? "unread" : "passed";
}

function totalOf(found: readonly Found[], command: TestCommand): Counts | undefined {
  const isInParts = command.runsPackages || found.some(({ runner }) => runner.reports === "part-by-part");
  const isCut = isInParts && command.filters.length > 0;
  if (isCut || command.invocations.length > found.length || found.some(({ counts }) => !counts))
    return undefined;
  const sum = (kind: keyof Counts) => found.reduce((all, { counts }) => all + (counts?.[kind] ?? 0), 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

/**
 * The run that a command and its output show. The output decides, since a pipe hides the exit status.
 * Undefined if no test ran.
 */
export function readRun(
  command: TestCommand,
  result: ShellResult,
  runners: Runners,
): Omit<TestRun, "folder"> | undefined {
  const { invocations } = command;
  const lines = linesOf(result.output);
  const found = runnersIn(lines, command, runners);
  if (found.length === 0 && invocations[0].isDoubtful && !lines.some((line) => SOME_RESULT.test(line)))
    return undefined;
  const isEmpty = found.length > 0 && found.every((each) => each.isEmpty);
  // Even `tail` may have dropped the one package in which tests ran.
  const mayBeCut = command.filters.some(
    (filter) => found.some(isPiecemeal) || mayHideFailure(filter, lines.length),
  );
  if (isEmpty && !mayBeCut) return undefined;
  const outcome = isEmpty ? "unread" : outcomeOf(found, command, result, lines.length);
  const isRead = outcome !== "unread";
  const hasWhole = invocations.some(({ selection, suite }) => selection.length + suite.length === 0);
  const limits = (key: "selection" | "suite") => (hasWhole ? [] : invocations.flatMap((each) => each[key]));
  return {
    tools: [...new Set(invocations.map(({ tool }) => tool))],
    runners:
      found.length > 0 ? found.map(({ name }) => name) : invocations.flatMap(({ runner }) => runner ?? []),
    outcome,
    counts: isRead ? totalOf(found, command) : undefined,
    failures: isRead ? found.flatMap(({ failures }) => failures).slice(0, MAX_FAILURES) : [],
    selection: limits("selection"),
    suite: limits("suite"),
    isSubset: !hasWhole || (invocations.length === 1 && found.some(({ isSubset }) => isSubset)),
  };
}
