import lists from "virtual:tests/commands";
import { hasFlag } from "./arguments.js";
import { type Invocation, invocationOf } from "./invocation.js";
import type { Runners } from "./settings.js";
import { programOf, type Step, startOf, stepsOf } from "./shell.js";

/** A shell command that runs tests, or may. */
export interface TestCommand {
  invocations: [Invocation, ...Invocation[]];
  /** Where the first of them runs: the folders that the command steps into, in order. */
  folders: string[];
  /** The programs that the tests' output goes through, such as `tail -5`. */
  filters: string[][];
  /** The output may be of something else: the tests are still running, or an old file is printed too. */
  isObscured: boolean;
  /** It runs every package of a workspace, each with a summary of its own. */
  runsPackages: boolean;
  /** It is one program, so the exit status is that program's. */
  isAlone: boolean;
}

/** `bash -c "npm test"` is `npm test`. */
function opened(step: Step): Step[] {
  const at = step.words.findIndex((word) => /^-(?:[a-z]{0,2}c|Command)$/.test(word));
  const isShell = at > 0 && step.words.slice(0, at).some((word) => lists.shells.includes(programOf(word)));
  if (!isShell) return [step];
  return stepsOf(step.words[at + 1] ?? "").map((inner) => ({
    ...inner,
    writes: [...inner.writes, ...step.writes],
    isInBackground: inner.isInBackground || step.isInBackground,
  }));
}

const isPrinter = ({ words }: Step): boolean => startOf(words, lists.printers) !== undefined;

const printsLog = (step: Step): boolean =>
  isPrinter(step) && step.words.some((word) => lists.logs.some((ending) => word.endsWith(ending)));

/** Undefined if the command runs no tests on the code as it stands. */
export function readCommand(script: string, runners: Runners): TestCommand | undefined {
  const steps = stepsOf(script).flatMap(opened);
  const found = steps.flatMap((step, at) => {
    const invocation = invocationOf(step.words, runners);
    return invocation ? { step, at, invocation } : [];
  });
  const certain = found.filter(({ invocation }) => !invocation.isDoubtful);
  const [first, ...others] = certain.length > 0 ? certain : found.slice(-1);
  if (!first) return undefined;
  const tests = [first, ...others];
  const [before, after] = [steps.slice(0, first.at), steps.slice(first.at + 1)];
  const switches = (some: Step[]) => some.some(({ words }) => startOf(words, lists["code-switches"]));
  if (switches(before) && switches(steps.slice((others.at(-1) ?? first).at + 1))) return undefined;

  const written = steps.flatMap(({ words, writes }) => (programOf(words[0]) === "tee" ? words : writes));
  // The steps that the tests' output passes through, by a pipe or by a file.
  const carriers = new Set(tests.map(({ step }) => step));
  for (const [at, step] of after.entries()) {
    const isFed = step.isPiped && carriers.has(after[at - 1] ?? first.step);
    if (isFed || step.words.slice(1).some((word) => written.includes(word))) carriers.add(step);
  }
  const isAwaited = after.some(({ words }) => words[0] === "wait");
  return {
    invocations: [first.invocation, ...others.map(({ invocation }) => invocation)],
    folders: [
      ...before.flatMap(({ words: [program, folder] }) =>
        program === "cd" || program === "pushd" ? (folder ?? "~") : [],
      ),
      ...(first.invocation.folder === undefined ? [] : [first.invocation.folder]),
    ],
    filters: [...carriers].filter(isPrinter).map(({ words }) => words),
    isObscured:
      (!isAwaited && after.concat(first.step).some(({ isInBackground }) => isInBackground)) ||
      steps.some((step) => printsLog(step) && !carriers.has(step)),
    runsPackages: tests.some(({ step }) => hasFlag(step.words, lists["every-package"])),
    isAlone: steps.length === 1,
  };
}
