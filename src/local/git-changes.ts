import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Change } from "../core/snapshot.js";
import { git, nulSeparated } from "./git.js";

const STATUSES: Record<string, Change["status"]> = { A: "added", D: "removed", R: "renamed" };

/** `sides` is what `git diff` compares: two commits, `--cached` and one, or one with the work tree. */
export async function diffChanges(
  root: string,
  sides: readonly string[],
  env?: Record<string, string>,
): Promise<Change[]> {
  const flags = [
    "--name-status",
    "-z",
    "--find-renames",
    "--no-ext-diff",
    "--no-relative",
    "--ignore-submodules=dirty",
  ];
  const words = nulSeparated(await git(root, ["diff", ...flags, ...sides, "--"], { env }));
  const changes: Change[] = [];
  for (let at = 0; at < words.length; at += 2) {
    const status = STATUSES[words[at]?.charAt(0) ?? ""] ?? "modified";
    const previousPath = status === "renamed" ? words[++at] : undefined;
    changes.push({ path: words[at + 1] ?? "", status, ...(previousPath !== undefined && { previousPath }) });
  }
  return changes;
}

/** Git pairs a deleted file with an untracked one only if an index knows it, so a scratch index is told. */
async function withUntrackedRenames(
  root: string,
  base: string,
  untracked: readonly string[],
): Promise<Change[]> {
  const folder = await mkdtemp(join(tmpdir(), "handoff-gate-"));
  try {
    const env = { GIT_INDEX_FILE: join(folder, "index"), GIT_LITERAL_PATHSPECS: "1" };
    const index = (await git(root, ["rev-parse", "--git-path", "index"])).toString().trim();
    await copyFile(resolve(root, index), env.GIT_INDEX_FILE);
    const add = ["add", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul"];
    await git(root, add, { env, input: untracked.join("\0") });
    return await diffChanges(root, [base], env);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** What differs between a commit and the work tree, untracked files included. */
export async function workTreeChanges(root: string, base: string): Promise<Change[]> {
  const [tracked, others] = await Promise.all([
    diffChanges(root, [base]),
    git(root, ["ls-files", "-z", "--others", "--exclude-standard"]),
  ]);
  // A nested repository is listed as a folder.
  const untracked = nulSeparated(others).filter((path) => !path.endsWith("/"));
  if (untracked.length > 0 && tracked.some(({ status }) => status === "removed"))
    return withUntrackedRenames(root, base, untracked);
  return [...tracked, ...untracked.map((path): Change => ({ path, status: "added" }))];
}
