import { execFileSync } from "node:child_process";
import { type Edits, type Entry, MODE, type Objects } from "./objects.js";

// Copied now, since an Action that runs in this process replaces it.
const ENVIRONMENT = { ...process.env };

type Change = { path: string; before?: Entry; after?: Entry; previous?: string };
export type ChangedFile = ReturnType<typeof describe>;

const filesByTrees = new Map<string, ChangedFile[]>();

/** What GitHub lists between two commits, renames included. */
export function changedFiles(objects: Objects, base: string | undefined, head: string) {
  const key = `${base && objects.commit(base).tree} ${objects.commit(head).tree}`;
  const files =
    filesByTrees.get(key) ?? pairRenames(objects, base, head).map((change) => describe(objects, change));
  filesByTrees.set(key, files);
  return files;
}

/** The edits that bring `head`'s work onto `base`, or undefined when both changed one file. */
export function mergeEdits(objects: Objects, base: string, head: string): Edits | undefined {
  const changes = compareCommits(objects, objects.mergeBase(base, head), head);
  const conflicts = changes.some(({ path, before, after }) => {
    const theirs = objects.entry(base, path)?.sha;
    return theirs !== before?.sha && theirs !== after?.sha;
  });
  return conflicts ? undefined : new Map(changes.map(({ path, after }) => [path, after ?? null]));
}

function compareCommits(objects: Objects, base: string | undefined, head: string) {
  const changes = compareTrees(objects, base && objects.commit(base).tree, objects.commit(head).tree, "");
  return [...changes].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function* compareTrees(objects: Objects, left = "", right = "", prefix: string): Generator<Change> {
  if (left === right) return;
  const sides = [left, right].map((tree) => objects.trees.get(tree) ?? new Map<string, Entry>());
  for (const name of new Set(sides.flatMap((side) => [...side.keys()]))) {
    const entries = sides.map((side) => side.get(name));
    const [oldTree, newTree] = entries.map((entry) => (entry?.mode === MODE.tree ? entry.sha : undefined));
    const [before, after] = entries.map((entry) => (entry?.mode === MODE.tree ? undefined : entry));
    yield* compareTrees(objects, oldTree, newTree, `${prefix}${name}/`);
    if (before?.sha !== after?.sha || before?.mode !== after?.mode)
      yield { path: prefix + name, before, after };
  }
}

/** Git judges similarity; it is started only when something was both added and removed. */
function pairRenames(objects: Objects, base: string | undefined, head: string): Change[] {
  const changes = compareCommits(objects, base, head);
  if (!base || changes.every(({ before }) => before) || changes.every(({ after }) => after)) return changes;
  const options = ["-r", "-z", "-M", "--name-status", "--diff-filter=R"];
  const output = execFileSync("git", ["--git-dir", objects.gitDir, "diff-tree", ...options, base, head], {
    env: ENVIRONMENT,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const sources = new Map(
    [...output.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from, to]) => [to, from]),
  );
  const moved = new Set(sources.values());
  return changes
    .filter(({ path }) => !moved.has(path))
    .map((change) => {
      const previous = sources.get(change.path);
      return previous ? { ...change, previous, before: objects.entry(base, previous) } : change;
    });
}

function describe(objects: Objects, { path, before, after, previous }: Change) {
  const [oldLines, newLines] = [lines(objects, before), lines(objects, after)];
  const additions = newLines.size - [...newLines].filter((line) => oldLines.has(line)).length;
  const deletions = oldLines.size - (newLines.size - additions);
  const status = previous ? "renamed" : !before ? "added" : !after ? "removed" : "modified";
  const sha = (after ?? before)?.sha;
  return {
    sha,
    filename: path,
    previous_filename: previous,
    status,
    additions,
    deletions,
    changes: additions + deletions,
  };
}

/** Line counts are approximate: distinct lines, in any order. */
function lines(objects: Objects, entry?: Entry) {
  return new Set(
    objects.blobs
      .get(entry?.sha ?? "")
      ?.toString("latin1")
      .match(/.+/g),
  );
}
