import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { History, Snapshot } from "../core/snapshot.js";
import { isOutside } from "../core/tree.js";
import { quote, reasonOf } from "../core/words.js";
import { askGit, git, nulSeparated } from "./git.js";
import { gitHistory } from "./git-snapshots.js";
import { folderSnapshot, workTreeSnapshot } from "./work-tree.js";

/** A git repository on disk, or a plain folder. */
export interface Workspace {
  root: string;
  isGit: boolean;
  workTree: Snapshot;
  history: History | undefined;
  /** `owner/name` of the `origin` remote. */
  repository: string | undefined;
}

async function gitRoot(folder: string): Promise<string | undefined> {
  try {
    return resolve((await git(folder, ["rev-parse", "--show-toplevel"])).toString().replace(/\n$/, ""));
  } catch (error) {
    const hasNoGit = (error as NodeJS.ErrnoException).code === "ENOENT";
    if (hasNoGit || /not a git repository/i.test(reasonOf(error))) return undefined;
    throw error;
  }
}

export async function openWorkspace(cwd: string): Promise<Workspace> {
  const folder = realpathSync(cwd);
  const [root, remote] = await Promise.all([
    gitRoot(folder),
    askGit(folder, ["config", "--get", "remote.origin.url"]).catch(() => undefined),
  ]);
  if (root === undefined) {
    return {
      root: folder,
      isGit: false,
      workTree: folderSnapshot(folder),
      history: undefined,
      repository: undefined,
    };
  }
  const repository = /^(?:\w+:\/\/[^/]+\/|[^/]+:)([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(remote ?? "")?.[1];
  return { root, isGit: true, workTree: workTreeSnapshot(root), history: gitHistory(root), repository };
}

/** Has git start to list the files, which in a large repository takes as long as the engine takes to load. */
export function startListing({ isGit }: Workspace, snapshot: Snapshot): void {
  // Whoever needs the list meets its failure.
  if (isGit) snapshot.list().catch(() => {});
}

/** The files in a folder that git ignores as a whole, which count once the user names it. `listed` are its others. */
export async function ignoredIn(
  { root, isGit }: Workspace,
  folder: string,
  listed: readonly string[],
): Promise<string[]> {
  if (!isGit || folder === "") return [];
  if (listed.length > 0 && !(await askGit(root, ["check-ignore", "--no-index", "--", folder]))) return [];
  const flags = ["-z", "--others", "--ignored", "--exclude-standard"];
  const files = nulSeparated(await git(root, ["--literal-pathspecs", "ls-files", ...flags, "--", folder]));
  // A nested repository is listed as a folder.
  return files.filter((path) => !path.endsWith("/"));
}

/** Resolves the symlinks among a path's folders, and leaves its last name as it is. */
function withRealFolders(path: string): string {
  const folder = dirname(path);
  try {
    return join(realpathSync(folder), basename(path));
  } catch {
    return folder === path ? path : join(withRealFolders(folder), basename(path));
  }
}

/** A path as the user gave it, from the repository's root; the root itself is "". Throws if it is outside. */
export function repositoryPath({ root }: Workspace, cwd: string, path: string): string {
  const fromRoot = relative(root, withRealFolders(resolve(realpathSync(cwd), path)));
  const posixPath = fromRoot.replaceAll(sep, "/");
  if (isAbsolute(fromRoot) || isOutside(posixPath)) {
    throw new Error(
      `${quote(path, 300)} is outside ${quote(root, 300)}. Run the check from the repository that holds it.`,
    );
  }
  return posixPath;
}
