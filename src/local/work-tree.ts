import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { remember } from "../core/objects.js";
import type { Snapshot } from "../core/snapshot.js";
import { isOutside } from "../core/tree.js";
import { git, nulSeparated } from "./git.js";
import { gitSearch } from "./git-search.js";
import { indexSnapshot } from "./git-snapshots.js";

function diskSnapshot(root: string, list: () => Promise<readonly string[]>): Snapshot {
  const folders = new Map([[".", true]]);
  const lookAt = (path: string): Stats | undefined => {
    const name = posix.basename(path);
    const isReachable =
      name !== ".." && name !== ".git" && !name.includes("\0") && Buffer.byteLength(name) < 256;
    return isReachable && isRealFolder(posix.dirname(path))
      ? lstatSync(join(root, path), { throwIfNoEntry: false })
      : undefined;
  };
  // No step of a path may be a symlink, which could lead out of the repository.
  const isRealFolder = (path: string): boolean =>
    remember(folders, path, () => lookAt(path)?.isDirectory() ?? false);
  let listing: Promise<readonly string[]> | undefined;
  return {
    list: () => (listing ??= list()),
    async stat(path) {
      const stats = isOutside(posix.normalize(path.replaceAll("\\", "/"))) ? undefined : lookAt(path);
      if (stats?.isDirectory())
        return existsSync(join(root, path, ".git")) ? { type: "submodule", size: 0 } : undefined;
      if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined;
      return { type: stats.isFile() ? "file" : "symlink", size: stats.size };
    },
    async read(path) {
      const file = join(root, path);
      return lstatSync(file).isSymbolicLink() ? readlinkSync(file, "buffer") : readFileSync(file);
    },
  };
}

/** Tracked and unignored files, as they are on disk. */
export function workTreeSnapshot(root: string): Snapshot {
  // Left out by a sparse checkout, or a submodule that is not checked out: only the index knows these.
  const index = indexSnapshot(root);
  const sparse = new Set<string>();
  const disk = diskSnapshot(root, async () => {
    const [rows, deleted] = await Promise.all([
      git(root, ["ls-files", "-z", "-v", "--cached", "--others", "--exclude-standard"]).then(nulSeparated),
      // Unlike `ls-files --deleted`, this looks at the disk on several threads.
      git(root, ["diff-files", "-z", "--name-only", "--diff-filter=D", "--ignore-submodules=dirty"]).then(
        (output) => new Set(nulSeparated(output)),
      ),
    ]);
    const paths: string[] = [];
    for (const row of rows) {
      // A nested repository is listed as a folder.
      const path = row.slice(2, row.endsWith("/") ? -1 : undefined);
      // Git does not look on the disk for a file that is skipped, assumed unchanged or in conflict.
      if (!/^[H?]/.test(row) && !existsSync(join(root, path))) (/^s/i.test(row) ? sparse : deleted).add(path);
      // A file in conflict has a row for each side.
      if (path !== paths.at(-1) && !deleted.has(path)) paths.push(path);
    }
    return paths;
  });
  const isFolder = (path: string) => !isOutside(posix.normalize(path)) && existsSync(`${join(root, path)}/`);
  return {
    list: () => disk.list(),
    stat: async (path) =>
      (await disk.stat(path)) ?? (sparse.has(path) || isFolder(path) ? index.stat(path) : undefined),
    read: (path) => (sparse.has(path) ? index : disk).read(path),
    async search(words) {
      const [onDisk, ignored] = await Promise.all([
        gitSearch(root, "--untracked", words),
        git(root, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]).then(nulSeparated),
        disk.list(),
      ]);
      // A search of the disk passes over what git ignores, even if it is tracked.
      const skipped = new Set([...sparse, ...ignored]);
      const inIndex = skipped.size > 0 ? await index.search?.(words) : [];
      return onDisk && inIndex && [...onDisk, ...inIndex.filter(({ path }) => skipped.has(path))];
    },
    past: async () => index.past?.(),
  };
}

async function walk(root: string): Promise<string[]> {
  const { default: ignore } = await import("ignore");
  const ignored = ignore().add([".git", "node_modules"]);
  if (existsSync(join(root, ".gitignore"))) ignored.add(readFileSync(join(root, ".gitignore"), "utf8"));
  const paths: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name + (entry.isDirectory() ? "/" : "");
      if (!ignored.ignores(path)) (entry.isDirectory() ? folders : paths).push(path);
    }
  }
  return paths;
}

/** A folder that is not a git repository. */
export const folderSnapshot = (root: string): Snapshot => diskSnapshot(root, () => walk(root));
