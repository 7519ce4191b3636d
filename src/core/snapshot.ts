export interface Entry {
  type: "file" | "symlink" | "submodule";
  /** In bytes. */
  size: number;
}

/** What is directly in a folder, by name. */
export type Folder = ReadonlyMap<string, "file" | "folder">;

export interface Hit {
  /** The whole identifier, as the file spells it. */
  word: string;
  path: string;
}

/**
 * A read-only view of a repository's files. Paths start at its root and use `/`.
 * Every method rejects when the source cannot be read: that is "could not check", never "absent".
 */
export interface Snapshot {
  /** Every file, symlink and submodule. Repeated calls are cheap. */
  list(): Promise<readonly string[]>;
  /** Only where `list` is costly. The root is "", and what is no folder is empty. */
  folder?(path: string): Promise<Folder>;
  /** Undefined when nothing but a folder is at the path. Symlinks are not followed. */
  stat(path: string): Promise<Entry | undefined>;
  /** The bytes of a file that `stat` found, or the target of a symlink. */
  read(path: string): Promise<Uint8Array>;
  /** The identifiers in text files that hold one of these words, in any letter case. Only where that is cheap, and undefined if it proves not to be. */
  search?(words: readonly string[]): Promise<readonly Hit[] | undefined>;
  /** The history that led here. For a work tree or an index, that of the last commit. */
  past?(): Promise<Past | undefined>;
}

/** How many commits a look-up lists, so that git and GitHub give the same answer. */
export const MAX_PAST_COMMITS = 100;

/**
 * A commit and its ancestors. What is shallow, refused or past a limit is answered as if it had never
 * existed, so that it excuses nothing. An outage still rejects.
 */
export interface Past {
  /** The ids of the last commits that changed a path, newest first. Every commit changes "". */
  commits(path: string): Promise<readonly string[]>;
  /** A file as one of those commits left it. */
  read(commit: string, path: string): Promise<Uint8Array | undefined>;
  /** Every path at one of those commits. */
  list(commit: string): Promise<readonly string[]>;
  /** What one of those commits did to its first parent. */
  changes(commit: string): Promise<readonly Change[]>;
}

/** The repository's other commits. */
export interface History {
  /**
   * Looks up a full or short hexadecimal commit id, without listing its files yet.
   * "unknown" means that the answer cannot be had, as in a shallow clone.
   */
  commit(id: string): Promise<Snapshot | "missing" | "unknown">;
}

export interface Change {
  path: string;
  status: "added" | "modified" | "renamed" | "removed";
  /** Where a renamed file was at the merge base. */
  previousPath?: string;
}
