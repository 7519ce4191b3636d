import { mkdir, open, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { git } from "./git.js";
import type { Workspace } from "./workspace.js";

export const DAY_MS = 24 * 60 * 60 * 1000;
const WITHOUT_GIT = ".handoff-gate";

/** Where state and logs are kept. A repository's worktrees share it. */
export async function storageFolder({ root, isGit }: Workspace): Promise<string> {
  if (!isGit) return join(root, WITHOUT_GIT);
  const gitFolder = (await git(root, ["rev-parse", "--git-common-dir"])).toString().replace(/\n$/, "");
  return resolve(root, gitFolder, "handoff-gate");
}

/** One write in append mode, so that the lines of parallel processes never mix. */
export async function appendLines(file: string, values: readonly unknown[]): Promise<void> {
  const created = await mkdir(dirname(file), { recursive: true });
  if (created?.endsWith(WITHOUT_GIT)) await writeFile(join(created, ".gitignore"), "*\n");
  const bytes = Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(""));
  const handle = await open(file, "a", 0o600);
  await handle.write(bytes).finally(() => handle.close());
}

/** Undefined for a line that a crash cut short. */
export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
