import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { readCommand } from "../analysis/test-output/command.js";
import { readRun } from "../analysis/test-output/read-run.js";
import { redactNames, redactWords } from "../analysis/test-output/redact.js";
import type { TestRun, TestSource } from "../analysis/test-output/run.js";
import { runnersWith } from "../analysis/test-output/runners.js";
import { memorySnapshot } from "../core/memory-snapshot.js";
import { ConfigError, Policy } from "../engine/policy/policy.js";
import { type Branch, policyOf } from "../local/branch.js";
import { checkoutOf } from "../local/checkout.js";
import { codeState } from "../local/code-state.js";
import { localRuns } from "../local/local-runs.js";
import { RunLog } from "../local/run-log.js";
import { timer } from "../local/timer.js";
import { openWorkspace } from "../local/workspace.js";
import type { Context, ShellEvent } from "./vendors/events.js";
import type { Visit } from "./visit.js";

const MAX_SELECTORS = 12;

const PROJECT_ROOT = /^\$(?:\(git rev-parse --show-toplevel\)|\w+_PROJECT_DIR\b)/;

/** Where a command's tests ran. Undefined if that is in a variable, or is gone. */
function folderOf(cwd: string, root: string, given: readonly string[]): string | undefined {
  const steps = given.map((step) =>
    step.replace(PROJECT_ROOT, () => root).replace(/^(?:~|\$HOME)(?=\/|$)/, () => homedir()),
  );
  const stepped = resolve(cwd, ...steps);
  if (existsSync(stepped)) return realpathSync(stepped);
  // Some agents report the folder that the command began in, and some the one that it stepped into.
  return steps.some((step) => isAbsolute(step) || step.includes("$")) ? undefined : realpathSync(cwd);
}

/** A run that went unnoted would leave an older failure standing. The check itself reports a broken config. */
const policyOrDefault = (branch: Branch): Promise<Policy> =>
  policyOf(branch).catch((error: unknown) => {
    if (error instanceof ConfigError) return Policy.load(memorySnapshot({}), timer);
    throw error;
  });

async function withoutSecrets(run: TestRun): Promise<TestRun> {
  const keep = (words: readonly string[]) => redactWords(words.slice(0, MAX_SELECTORS));
  return {
    ...run,
    tools: await keep(run.tools),
    selection: await keep(run.selection),
    suite: await keep(run.suite),
    failures: await redactNames(run.failures),
  };
}

/** Notes the test run in a shell command, if it holds one. */
export async function noteTestRun(event: ShellEvent, { home, log, branch }: Visit): Promise<void> {
  const policy = await policyOrDefault(branch);
  const runners = runnersWith(policy.config.tests.runners);
  const command = readCommand(event.command, runners);
  if (!command) return;
  // A config's pattern may run away.
  const read = await timer.within(policy.config.limits["file-seconds"], async (guard) => ({
    run: guard(() => readRun(command, event, runners)),
  }));
  const run = read ? read.run : readRun(command, { output: "", isUnfinished: true }, runners);
  if (!run) return;

  const place = folderOf(event.cwd, home.root, command.folders);
  const there = place === undefined ? home : checkoutOf(place);
  const isOurs =
    place !== undefined &&
    (home.gitFolder ? there.storage === home.storage : `${place}${sep}`.startsWith(join(home.root, sep)));
  const workspace =
    isOurs && home.gitFolder && there.root !== home.root ? await openWorkspace(there.root) : branch.workspace;
  const noted: TestRun = isOurs
    ? {
        ...run,
        folder: relative(workspace.root, place).replaceAll(sep, "/"),
        code: await codeState(workspace, policy),
      }
    : // Another project's tests, or a copy of this one's, neither confirm nor contradict.
      { ...run, folder: "", outcome: "unread", counts: undefined, failures: [] };
  await new RunLog(home.storage, workspace.root).add(
    await withoutSecrets(noted),
    log.name,
    event.subagent?.id ?? "",
  );
}

/** The runs that bear on what an agent says. */
export const testsSeen = ({ branch, log, sawEveryCommand }: Visit, { subagent }: Context): TestSource => ({
  evidence: () =>
    localRuns(branch.workspace, () => policyOf(branch), {
      conversation: log.name,
      subagent: subagent?.id,
      isWatched: sawEveryCommand,
    }),
});
