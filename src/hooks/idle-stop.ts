import { CONFIG_PATH } from "../core/config-path.js";
import { baseOf } from "../local/base.js";
import { branchOf } from "../local/checkout.js";
import { askGit, git, nulSeparated } from "../local/git.js";
import type { Arrival } from "./arrival.js";
import { knownScopes, scopeOf, watchedAmong, workTreeScope } from "./scope.js";

/** Both ends of a rename are listed. */
async function pathsChangedSince(root: string, commit: string): Promise<string[]> {
  const flags = ["--name-only", "-z", "--no-renames", "--no-relative", "--ignore-submodules=dirty"];
  const lists = await Promise.all([
    git(root, ["diff", ...flags, commit, "--"]),
    git(root, ["ls-files", "-z", "--others", "--exclude-standard"]),
  ]);
  return lists.flatMap(nulSeparated);
}

/** False only if a stop is sure to find nothing to judge. */
export async function mayHaveDocuments({ home, entries }: Arrival): Promise<boolean> {
  const { root, storage } = home;
  // Git may not list what was written, and the breaker has to learn that a rejected document is gone.
  const isOpen = entries.some(
    (entry) => entry.type === "write" || (entry.type === "stop" && entry.attempt.documents.length > 0),
  );
  const known = knownScopes(storage);
  const own = workTreeScope(known, root);
  const starts = entries.filter((entry) => entry.type === "start");
  if (isOpen || !own || starts.some(({ commit }) => commit === undefined)) return true;
  const { base } = await baseOf(root, { branch: branchOf(home), starts, configured: own.base });
  if (!base) return true;
  const [paths, config] = await Promise.all([
    pathsChangedSince(root, base.fork),
    askGit(root, ["cat-file", "blob", `${base.ref}:${CONFIG_PATH}`]),
  ]);
  const governing = scopeOf(known, config);
  if (!governing) return true;
  if (paths.length > 0 && (own.judgesCode || governing.judgesCode)) return true;
  return (await watchedAmong(paths, [own, governing])).length > 0;
}
