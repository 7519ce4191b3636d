import { remember } from "../core/objects.js";
import type { Entry, History, Snapshot } from "../core/snapshot.js";
import { askGit, git, nulSeparated } from "./git.js";
import { gitPast } from "./git-past.js";
import { gitSearch } from "./git-search.js";

interface GitObject {
  size: number;
  bytes: Uint8Array;
}

/** Reads every object that is asked for in one turn of the event loop with one process. */
function batchReader(root: string, mode: "--batch" | "--batch-check"): (id: string) => Promise<GitObject> {
  let batch: { ids: Set<string>; objects: Promise<Map<string, GitObject>> } | undefined;
  const readAll = async (ids: Set<string>) => {
    await new Promise(setImmediate);
    batch = undefined;
    const output = await git(root, ["cat-file", mode], { input: `${[...ids].join("\n")}\n` });
    const objects = new Map<string, GitObject>();
    for (let at = 0; at < output.length; ) {
      const start = output.indexOf("\n", at) + 1;
      const [id = "", , size] = output.toString("latin1", at, start - 1).split(" ");
      const end = mode === "--batch" && size ? start + Number(size) : start - 1;
      if (size) objects.set(id, { size: Number(size), bytes: output.subarray(start, end) });
      at = end + 1;
    }
    return objects;
  };
  return async (id) => {
    if (!batch) {
      const ids = new Set<string>();
      batch = { ids, objects: readAll(ids) };
    }
    batch.ids.add(id);
    const object = (await batch.objects).get(id);
    if (!object) throw new Error(`The repository lacks the object ${id}.`);
    return object;
  };
}

const TYPES: Record<string, Entry["type"]> = { "120000": "symlink", "160000": "submodule" };

/** `listing` prints "mode … object id …", a tab and a path. */
function objectSnapshot(root: string, listing: readonly string[], tip: string): Snapshot {
  const [readSize, readBytes] = [batchReader(root, "--batch-check"), batchReader(root, "--batch")];
  let loading: Promise<Map<string, string>> | undefined;
  const rows = () => {
    loading ??= git(root, listing).then(
      (output) => new Map(nulSeparated(output).map((row) => [row.slice(row.indexOf("\t") + 1), row])),
    );
    return loading;
  };
  const idIn = (row = "") => /\b[0-9a-f]{40,64}\b/.exec(row)?.[0] ?? "";
  return {
    list: async () => [...(await rows()).keys()],
    async stat(path) {
      const row = (await rows()).get(path);
      if (row === undefined) return undefined;
      const type = TYPES[row.slice(0, 6)] ?? "file";
      return { type, size: type === "submodule" ? 0 : (await readSize(idIn(row))).size };
    },
    read: async (path) => (await readBytes(idIn((await rows()).get(path)))).bytes,
    search: (words) => gitSearch(root, tip === "HEAD" ? "--cached" : tip, words),
    past: async () => gitPast(root, tip),
  };
}

export const commitSnapshot = (root: string, id: string): Snapshot =>
  objectSnapshot(root, ["ls-tree", "-r", "-z", "--full-tree", id], id);

export const indexSnapshot = (root: string): Snapshot =>
  objectSnapshot(root, ["ls-files", "--stage", "-z"], "HEAD");

export const resolveCommit = (root: string, ref: string): Promise<string | undefined> =>
  askGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);

export function gitHistory(root: string): History {
  const snapshots = new Map<string, Snapshot>();
  let shallow: Promise<string | undefined> | undefined;
  // One at a time, since a document can name any number of commits.
  let queue: Promise<unknown> = Promise.resolve();
  const lookUp = async (id: string) => {
    const full = await resolveCommit(root, id);
    if (full) return remember(snapshots, full, () => commitSnapshot(root, full));
    shallow ??= askGit(root, ["rev-parse", "--is-shallow-repository"]);
    return (await shallow) === "false" ? "missing" : "unknown";
  };
  return {
    commit(id) {
      const answer = queue.then(() => lookUp(id));
      queue = answer;
      return answer;
    },
  };
}
