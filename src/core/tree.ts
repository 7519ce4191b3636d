import { posix } from "node:path";
import { type Listing, listingOf } from "./listing.js";
import { remember } from "./objects.js";
import type { Hit, Past, Snapshot } from "./snapshot.js";
import { decodeText } from "./source.js";
import { once, type Work, wait } from "./work.js";

/** Larger files can be cited, but their lines are not checked. */
export const MAX_READ_BYTES = 8 * 1024 * 1024;
const MAX_SYMLINK_HOPS = 8;

type TreeFile =
  | { type: "text"; text: string; lineCount: number }
  | { type: "binary" | "too-large" | "submodule" | "outside" | "missing" };

/** What rules see of a snapshot: cached, decoded, and confined to the repository. */
export interface Tree extends Listing {
  /** Reads files side by side. A symlink is followed, unless it leads `outside` the repository. */
  read(paths: Iterable<string>): Work<ReadonlyMap<string, TreeFile>>;
  /** Undefined where the files would have to be read one by one. */
  search(words: readonly string[]): Work<readonly Hit[] | undefined>;
  past(): Work<Past | undefined>;
}

/** The repository around a document. */
export interface Repository {
  head: Tree;
  /** The merge base, when changes are being checked. */
  base: Tree | undefined;
  /** In a merge queue, the pull request's own head. */
  pullRequestHead: Tree | undefined;
  /** "unknown" when the history is not at hand, as in a shallow clone. */
  commit(id: string): Work<Tree | "missing" | "unknown">;
  /** `owner/name`, if known. */
  name: string | undefined;
}

export function countLines(text: string): number {
  let lines = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

export const isOutside = (path: string): boolean =>
  path === ".." || path.startsWith("../") || posix.isAbsolute(path);

/** Where a symlink at `path` leads. */
export const linkTarget = (path: string, text: string): string =>
  posix.isAbsolute(text) ? text : posix.join(posix.dirname(path), text);

async function load(snapshot: Snapshot, path: string, hops = 0): Promise<TreeFile> {
  if (isOutside(posix.normalize(path)) || hops > MAX_SYMLINK_HOPS) return { type: "outside" };
  const entry = await snapshot.stat(path);
  if (!entry) return { type: "missing" };
  if (entry.type === "submodule") return { type: "submodule" };
  if (entry.size > MAX_READ_BYTES) return { type: "too-large" };
  const text = decodeText(await snapshot.read(path));
  if (entry.type === "symlink") return load(snapshot, linkTarget(path, text), hops + 1);
  return text.includes("\0") ? { type: "binary" } : { type: "text", text, lineCount: countLines(text) };
}

const trees = new WeakMap<Snapshot, Tree>();

export const treeOf = (snapshot: Snapshot): Tree => remember(trees, snapshot, () => createTree(snapshot));

function createTree(snapshot: Snapshot): Tree {
  const loading = new Map<string, Promise<unknown>>();
  const loaded = new Map<string, TreeFile>();
  const fetchOnce = (path: string) =>
    remember(loading, path, async () => loaded.set(path, await load(snapshot, path)));
  return {
    ...listingOf(snapshot),
    search: (words) => wait(async () => snapshot.search?.(words)),
    past: once(async () => snapshot.past?.()),
    *read(paths) {
      const wanted = [...paths];
      const unread = wanted.filter((path) => !loaded.has(path));
      if (unread.length > 0) yield* wait(() => Promise.all(unread.map(fetchOnce)));
      return new Map(wanted.map((path) => [path, loaded.get(path) as TreeFile]));
    },
  };
}
