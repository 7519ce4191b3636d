import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_PATH } from "../core/config-path.js";
import { shellWord } from "../core/shell.js";
import { ConfigError, type Policy } from "../engine/policy/policy.js";
import { type Branch, openBranch, policyOf } from "../local/branch.js";
import { localPolicy } from "../local/check.js";
import { askGit } from "../local/git.js";
import { openWorkspace } from "../local/workspace.js";
import type { Arrival } from "./arrival.js";
import { sawEveryCommand } from "./conversation/presence.js";
import { findLauncher, launchWords } from "./install/launcher.js";
import { knownScopes, rememberScope, scopeOf } from "./scope.js";

/** What a call works with once it has the engine. */
export interface Visit extends Arrival {
  branch: Branch;
  /** The folder for state. */
  storage: string;
  /** The hooks have been there from the conversation's beginning, and hear of shell commands. */
  sawEveryCommand: boolean;
}

/** Lets later calls go without the engine, under the work tree's config and the base's. */
async function rememberScopes(storage: string, branch: Branch): Promise<void> {
  const { workspace, base } = branch;
  const remember = async (text: string | undefined, load: () => Promise<Policy>) => {
    try {
      if (text && !scopeOf(knownScopes(storage), text)) rememberScope(storage, text, await load());
    } catch (error) {
      // The check itself says what is wrong with it.
      if (!(error instanceof ConfigError)) throw error;
    }
  };
  const file = join(workspace.root, CONFIG_PATH);
  if (existsSync(file)) await remember(readFileSync(file, "utf8"), () => localPolicy(workspace));
  const atBase = base && (await askGit(workspace.root, ["cat-file", "blob", `${base}:${CONFIG_PATH}`]));
  await remember(atBase, () => policyOf(branch));
}

/** `root` is another worktree of the agent's repository, or else its own. */
export async function openVisit(arrival: Arrival, root = arrival.home.root): Promise<Visit> {
  const { home, log, entries } = arrival;
  const starts = entries.filter((entry) => entry.type === "start");
  const branch = await openBranch(await openWorkspace(root), starts);
  if (!starts.some((start) => start.branch === branch.now.branch)) await log.add(branch.now);
  await rememberScopes(home.storage, branch);
  return {
    ...arrival,
    branch,
    storage: home.storage,
    sawEveryCommand: sawEveryCommand(entries),
    audit: arrival.audit || branch.preferences.audit,
  };
}

export const visitAt = async (visit: Visit, root: string): Promise<Visit> =>
  root === visit.home.root ? visit : openVisit(visit, root);

/** A command that gives a hook's findings. */
export function checkCommand({ workspace: { root }, base, usesFirstConfig }: Branch): string {
  const flags = [
    ...(base ? ["--base", base] : []),
    ...(usesFirstConfig ? ["--config", join(root, CONFIG_PATH)] : []),
  ];
  return [launchWords(findLauncher(root)), "check", ...flags.map(shellWord)].join(" ");
}
