import { lstatSync } from "node:fs";
import { join } from "node:path";
import lists from "virtual:tests/commands";
import { digest } from "../core/digest.js";
import type { Policy } from "../engine/policy/policy.js";
import { git, nulSeparated } from "./git.js";
import type { Workspace } from "./workspace.js";

/** Past these, a changed file is known by its size and time, not by its content. */
const MAX_HASHED_FILES = 2000;
const MAX_HASHED_BYTES = 1024 * 1024;

async function indexOf(root: string): Promise<{ ids: Map<string, string>; changed: string[] }> {
  const [staged, modified, untracked] = await Promise.all([
    git(root, ["ls-files", "-z", "--stage"]).then(nulSeparated),
    git(root, ["diff-files", "-z", "--name-only", "--ignore-submodules"]).then(nulSeparated),
    git(root, ["ls-files", "-z", "--others", "--exclude-standard"]).then(nulSeparated),
  ]);
  const ids = new Map(staged.map((row) => [row.slice(row.indexOf("\t") + 1), row.split(" ", 2)[1] ?? ""]));
  return { ids, changed: [...modified, ...untracked] };
}

/** A digest of the work tree's code. Staging, committing and editing a document leave it the same. */
export async function codeState({ root, isGit, workTree }: Workspace, { router }: Policy): Promise<string> {
  const isCode = (path: string) =>
    !lists["not-code"].some((ending) => path.toLowerCase().endsWith(ending)) &&
    !lists["not-code-folders"].some((folder) => path.startsWith(folder)) &&
    !(/\.(?:ya?ml|json)$/i.test(path) && router.covers(path));
  const { ids, changed } = isGit
    ? await indexOf(root)
    : { ids: new Map<string, string>(), changed: await workTree.list() };
  const hashed: string[] = [];
  for (const path of changed.filter(isCode)) {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    const isHashed = isGit && stats?.isFile() && stats.size <= MAX_HASHED_BYTES && !/^"|[\r\n]/.test(path);
    if (isHashed && hashed.length < MAX_HASHED_FILES) hashed.push(path);
    else if (stats && !stats.isDirectory()) ids.set(path, `${stats.size} ${stats.mtimeMs}`);
    else ids.delete(path);
  }
  if (hashed.length > 0) {
    const answer = await git(root, ["hash-object", "--stdin-paths"], { input: `${hashed.join("\n")}\n` });
    const lines = answer.toString().split("\n");
    for (const [at, path] of hashed.entries()) ids.set(path, lines[at] ?? "");
  }
  return digest([...ids].filter(([path]) => isCode(path)).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
