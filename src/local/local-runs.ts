import type { TestEvidence } from "../analysis/test-output/run.js";
import type { Policy } from "../engine/policy/policy.js";
import { codeState } from "./code-state.js";
import { RunLog } from "./run-log.js";
import { DAY_MS, storageFolder } from "./storage.js";
import type { Workspace } from "./workspace.js";

/** Whose claims the runs are wanted for. */
export interface Speaker {
  conversation: string;
  subagent?: string;
  /** The hooks saw every command of the conversation. */
  isWatched: boolean;
}

/**
 * The runs that the hooks noted in this work tree: a conversation's own, and others' on the same code.
 * Without a speaker, the conversation is the one that last ran tests here, within a day.
 */
export async function localRuns(
  workspace: Workspace,
  policy: () => Promise<Policy>,
  speaker?: Speaker,
): Promise<TestEvidence> {
  const log = new RunLog(await storageFolder(workspace), workspace.root);
  const { runs: all, isFull } = await log.read();
  const here = all.filter(({ tree }) => tree === log.tree);
  const conversation =
    speaker?.conversation ?? here.findLast(({ at }) => at > Date.now() - DAY_MS)?.conversation;
  const code = here.length > 0 ? await codeState(workspace, await policy()) : undefined;
  // Subagents work side by side, so one that ran tests is not held to another's failing run.
  const own = here.filter(
    (noted) => noted.conversation === conversation && noted.agent === speaker?.subagent,
  );
  const runs =
    own.length > 0
      ? own
      : here.filter((noted) => noted.conversation === conversation || noted.run.code === code);
  const ranElsewhere = all.some((noted) => noted.conversation === conversation && noted.tree !== log.tree);
  return {
    origin: "local",
    runs: runs.map(({ run }) => run),
    code,
    isComplete: speaker?.isWatched && !isFull && !ranElsewhere,
  };
}
