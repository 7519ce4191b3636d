import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Workspace } from "./workspace.js";

export const DAY_MS = 24 * 60 * 60 * 1000;
const WITHOUT_GIT = ".handoff-gate";

export const storageIn = (root: string, commonGitFolder?: string): string =>
  commonGitFolder === undefined ? join(root, WITHOUT_GIT) : resolve(root, commonGitFolder, "handoff-gate");

/** Where state and logs are kept. A repository's worktrees share it. */
export async function storageFolder({ root, isGit }: Workspace): Promise<string> {
  if (!isGit) return storageIn(root);
  // An idle hook uses this file, and starts no process.
  const { git } = await import("./git.js");
  const gitFolder = (await git(root, ["rev-parse", "--git-common-dir"])).toString().replace(/\n$/, "");
  return storageIn(root, gitFolder);
}

/** One write in append mode, so that the lines of parallel processes never mix. */
export async function appendLines(file: string, values: readonly unknown[]): Promise<void> {
  const created = mkdirSync(dirname(file), { recursive: true });
  if (created?.endsWith(WITHOUT_GIT)) writeFileSync(join(created, ".gitignore"), "*\n");
  appendFileSync(file, values.map((value) => `${JSON.stringify(value)}\n`).join(""), { mode: 0o600 });
}

/** Undefined for a line that a crash cut short. */
export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
