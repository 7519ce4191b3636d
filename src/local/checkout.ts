import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { storageIn } from "./storage.js";

/** A work tree or a plain folder. It is found from files alone, since starting git costs as much as an idle hook. */
export interface Checkout {
  root: string;
  /** Undefined without git. */
  gitFolder?: string;
  /** The git folder of the main worktree. */
  commonFolder?: string;
  /** Where state is kept. A repository's worktrees share it. */
  storage: string;
}

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");

export const isWithin = (folder: string, path: string): boolean => path.startsWith(join(folder, sep));

/** In a worktree or a submodule, `.git` is a file that names the folder. */
function gitFolderAt(root: string): string | undefined {
  const mark = join(root, ".git");
  if (!existsSync(mark)) return undefined;
  const folder = statSync(mark).isFile() ? resolve(root, textOf(mark).replace(/^gitdir: /, "")) : mark;
  return existsSync(join(folder, "HEAD")) ? folder : undefined;
}

/** The nearest git checkout at or above a folder. */
export function checkoutAround(folder: string): Checkout | undefined {
  const gitFolder = gitFolderAt(folder);
  if (!gitFolder) return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
  const common = realpathSync(resolve(gitFolder, textOf(join(gitFolder, "commondir"))));
  const root = realpathSync(folder);
  return { root, gitFolder, commonFolder: common, storage: storageIn(root, common) };
}

export function checkoutOf(folder: string): Checkout {
  const root = realpathSync(folder);
  return checkoutAround(root) ?? { root, storage: storageIn(root) };
}

/** The branch's name, or "HEAD" when none is checked out. */
export const branchOf = ({ gitFolder }: Checkout): string | undefined =>
  gitFolder && (/^ref: refs\/heads\/(.+)/.exec(textOf(join(gitFolder, "HEAD")))?.[1] ?? "HEAD");
