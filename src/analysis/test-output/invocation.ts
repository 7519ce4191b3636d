import lists from "virtual:tests/commands";
import { hasFlag, isAssignment, readArguments } from "./arguments.js";
import type { Runner, Runners } from "./settings.js";
import { programOf, startOf } from "./shell.js";

/** A program that runs tests, or may. */
export interface Invocation {
  /** Such as `go test` or `npm run test:unit`. */
  tool: string;
  /** Absent for a task or a script, where only the output can tell. */
  runner?: string;
  /** The files, names and packages that it is limited to. Empty if it runs every test. */
  selection: string[];
  /** What a task's name limits it to, such as `e2e`. */
  suite: string[];
  folder?: string;
  /** Its name does not say that it runs tests, so it is a run only if its output speaks of tests. */
  isDoubtful?: boolean;
}

const MAX_WRAPPERS = 8;

const partsOf = (name: string): string[] => name.toLowerCase().match(/[a-z\d]+/g) ?? [];

const isOtherName = (name: string): boolean =>
  partsOf(name).some((part) => lists["other-tasks"].includes(part));

const isTestName = (name: string): boolean =>
  partsOf(name).some((part) => lists["test-tasks"].includes(part)) && !isOtherName(name);

const limiting = (targets: readonly string[]): string[] =>
  targets.filter((target) => !lists["whole-targets"].includes(target.replace(/^\.\/(?=\w)|\/$/g, "")));

const everySelector = (runners: Runners): string[] => [
  ...lists["package-flags"],
  ...Object.values(runners).flatMap(({ selects = [] }) => selects),
];

function ofRunner(name: string, { commands, goals, selects = [] }: Runner, words: readonly string[]) {
  const start = startOf(words, commands);
  if (!start) return undefined;
  if (!goals) {
    const { operands, filters, folder } = readArguments(start.rest, selects);
    return {
      tool: start.command,
      runner: name,
      selection: [...limiting(operands), ...filters],
      suite: [],
      folder,
    };
  }
  // Gradle's `-x test` leaves the goal out, and `:shop:test` is one project's.
  const goal = start.rest.find(
    (word, index) => start.rest[index - 1] !== "-x" && goals.some((each) => `:${word}`.endsWith(`:${each}`)),
  );
  if (goal === undefined || start.rest.join(" ").includes("-x test")) return undefined;
  const project = goals.includes(goal) ? [] : partsOf(goal).slice(0, -1);
  const { filters } = readArguments(start.rest, selects);
  return { tool: `${start.command} ${goal}`, runner: name, selection: filters, suite: project };
}

function ofTask(program: string, rest: readonly string[], runners: Runners): Invocation | undefined {
  // `pnpm -r test` and `npm run -s test` have a flag that takes no value.
  const words = rest.filter((word) => !lists["every-package"].includes(word));
  const { operands, filters, folder } = readArguments(words, [...everySelector(runners), "-w"]);
  const task = operands.find(isTestName);
  if (task === undefined) {
    return operands.some(isOtherName)
      ? undefined
      : { tool: program, selection: [], suite: [], folder, isDoubtful: true };
  }
  const before = operands.slice(0, operands.indexOf(task));
  // In `yarn workspace shop test`, the word before the task is a package. In `make lint test` it is a task.
  const packages = before[0] === "workspace" ? before.slice(1, 2) : [];
  const after = operands
    .slice(before.length + 1)
    .filter((word) => word !== "run" && !lists["other-tasks"].includes(word));
  return {
    tool: `${program} ${task}`,
    selection: [...packages, ...limiting(after), ...filters],
    suite: partsOf(task).filter((part) => !lists["whole-tasks"].includes(part)),
    folder,
  };
}

function ofScript(words: readonly string[], runners: Runners): Invocation | undefined {
  const isInterpreted = lists.interpreters.includes(programOf(words[0]));
  const at = isInterpreted ? words.findIndex((word, index) => index > 0 && !word.startsWith("-")) : 0;
  const script = words[at] ?? "";
  if (!/^[\w./\\-]+$/.test(script) || !(isInterpreted || script.includes("/"))) return undefined;
  const name = programOf(script).replace(/\.\w+$/, "");
  const rest = words.slice(at + 1);
  // `node node_modules/jest/bin/jest.js`.
  const runner = Object.hasOwn(runners, name) ? runners[name] : undefined;
  const direct = runner && ofRunner(name, runner, [name, ...rest]);
  if (direct) return direct;
  const isDoubtful = !isTestName(name);
  const readsLog = rest.some((word) => lists.logs.some((ending) => word.endsWith(ending)));
  if (isDoubtful && (isOtherName(name) || readsLog)) return undefined;
  const { operands, filters } = readArguments(rest, everySelector(runners));
  const suite = partsOf(name).filter((part) => !lists["whole-tasks"].includes(part));
  return {
    tool: script,
    selection: [...limiting(operands), ...filters],
    suite,
    ...(isDoubtful && { isDoubtful }),
  };
}

function ofOtherRunner(words: readonly string[], runners: Runners): Invocation | undefined {
  const start =
    startOf(words, lists["other-runners"]) ??
    (words[1] === "test" ? { command: `${programOf(words[0])} test`, rest: words.slice(2) } : undefined);
  if (!start) return undefined;
  const { operands, filters } = readArguments(start.rest, everySelector(runners));
  return { tool: start.command, selection: [...limiting(operands), ...filters], suite: [] };
}

const isOrdinary = (words: readonly string[]): boolean =>
  [lists.ordinary, lists.printers, lists["built-in-tasks"]].some((commands) => startOf(words, commands));

/** What follows a wrapper's own flags and their values, which cannot be told apart from each other. */
function within(rest: readonly string[], runners: Runners, depth: number): Invocation | undefined {
  for (let at = 0; at < Math.min(rest.length, MAX_WRAPPERS); at++) {
    const word = rest[at] ?? "";
    if (word.startsWith("-") || isAssignment(word) || /^\d/.test(word)) continue;
    const found = invocationOf(rest.slice(at), runners, depth + 1);
    if (found || !rest[at - 1]?.startsWith("-") || isOrdinary([word])) return found;
  }
  return undefined;
}

/** Without the variables before a program, and the options between it and its command: `cargo +nightly test`. */
function plainWords(all: readonly string[]): string[] {
  const start = all.findIndex((word) => !isAssignment(word));
  const [program = "", option = "", ...rest] = all.slice(Math.max(0, start));
  if (option === "" || option.startsWith("+")) return [program, ...rest];
  const [folder = "", ...others] = rest;
  return lists["folder-flags"].includes(option)
    ? [program, ...others, option, folder]
    : [program, option, ...rest];
}

/** The test run that one program's words may start. */
export function invocationOf(all: readonly string[], runners: Runners, depth = 0): Invocation | undefined {
  const words = plainWords(all);
  if (depth > 3 || isOrdinary(words) || hasFlag(words, lists["idle-flags"])) return undefined;
  for (const [name, runner] of Object.entries(runners)) {
    if (startOf(words, runner.commands)) return ofRunner(name, runner, words);
  }
  const wrapper = startOf(words, lists.wrappers);
  const wrapped = wrapper && within(wrapper.rest, runners, depth);
  if (wrapped) return wrapped;
  const task = startOf(words, lists["task-runners"]);
  if (task) {
    // `yarn jest` starts the runner itself.
    const direct = within(task.rest, runners, depth);
    return direct?.runner ? direct : ofTask(task.command, task.rest, runners);
  }
  const container = startOf(words, lists.containers);
  if (container) {
    const inner = container.rest
      .slice(0, 30)
      .map((_, at) => invocationOf(container.rest.slice(at), runners, 3));
    return inner.find((found) => found?.runner) ?? inner.findLast((found) => found && !found.isDoubtful);
  }
  const script = ofScript(words, runners);
  return script && !script.isDoubtful ? script : (ofOtherRunner(words, runners) ?? script);
}
