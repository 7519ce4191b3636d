import { remember } from "../core/objects.js";
import { MAX_PAST_COMMITS, type Past } from "../core/snapshot.js";
import { MAX_READ_BYTES } from "../core/tree.js";
import { askGit, git, nulSeparated, orElse } from "./git.js";
import { diffChanges } from "./git-changes.js";

/** To find that a path never existed, git walks the whole history, which in a huge one takes many seconds. */
const MAX_DEPTH = 10_000;

/** The history of a commit or a ref. */
export function gitPast(root: string, tip: string): Past {
  const logs = new Map<string, Promise<string[]>>();
  // Every stale citation of a file asks for the same versions, and each answer costs a process.
  const versions = new Map<string, ReturnType<Past["read"]>>();
  const diffs = new Map<string, ReturnType<Past["changes"]>>();
  async function log(path: string): Promise<string[]> {
    const range = ["--ignore-missing", `--max-count=${MAX_PAST_COMMITS}`, tip, `^${tip}~${MAX_DEPTH}`];
    const ids = await askGit(root, [
      "--literal-pathspecs",
      "rev-list",
      ...range,
      "--",
      ...(path ? [path] : []),
    ]);
    return ids ? ids.split("\n") : [];
  }
  async function read(object: string): Promise<Buffer | undefined> {
    const size = Number(await askGit(root, ["cat-file", "-s", object]));
    return size <= MAX_READ_BYTES
      ? git(root, ["cat-file", "blob", object]).catch(orElse(undefined))
      : undefined;
  }
  return {
    commits: (path) => remember(logs, path, () => log(path)),
    read: (commit, path) => remember(versions, `${commit}:${path}`, () => read(`${commit}:${path}`)),
    list: (commit) =>
      git(root, ["ls-tree", "-r", "-z", "--name-only", "--full-tree", commit]).then(nulSeparated, orElse([])),
    changes: (commit) =>
      remember(diffs, commit, () => diffChanges(root, [`${commit}^`, commit]).catch(orElse([]))),
  };
}
