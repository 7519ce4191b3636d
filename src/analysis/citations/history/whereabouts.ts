import type { Change, Past } from "../../../core/snapshot.js";
import type { Tree } from "../../../core/tree.js";
import { type Work, wait } from "../../../core/work.js";
import type { LineRange, Staleness } from "../citation.js";
import { extensionOf } from "../file-names.js";
import { openCited } from "../quotes/cited-file.js";
import type { Version } from "./earlier.js";

const MAX_RENAMES = 3;
/** Of the files that changed with the cited one, and may have taken its code. */
const MAX_HEIRS = 3;
const MAX_TRACED_LINES = 20;
const MIN_TELLING_LENGTH = 10;

const newPathIn = (changes: readonly Change[], path: string) =>
  changes.find(({ previousPath }) => previousPath === path)?.path;

/** Follows a file through its renames to the head. */
function* follow(path: string, past: Past, head: Tree): Work<string | undefined> {
  let current: string | undefined = path;
  for (let renames = 0; current !== undefined; renames++) {
    const at: string = current;
    if ((yield* head.find([at])).get(at) === "file") return at;
    const [last] = renames < MAX_RENAMES ? yield* wait(() => past.commits(at)) : [];
    current = last && newPathIn(yield* wait(() => past.changes(last)), at);
  }
  return undefined;
}

/** The line of a file at which the old lines now start, going by the first of them that it has exactly once. */
function* lineIn(head: Tree, path: string, old: readonly string[]): Work<number | undefined> {
  const file = yield* openCited(head, path);
  for (const [offset, line] of old.entries()) {
    const isTelling = line.replace(/\W/g, "").length >= MIN_TELLING_LENGTH;
    const [place, other] = (isTelling && file?.findCode(line)) || [];
    if (place && !other) return Math.max(1, place[0] - offset);
  }
  return undefined;
}

/** Where the cited lines of an old version are at the head, or failing that their file. */
export function* whereabouts(
  { path, version, range }: { path: string; version: Version; range: LineRange | undefined },
  past: Past,
  head: Tree,
): Work<Staleness> {
  const { commit, endedBy, text } = version;
  const [start, end] = range ?? [1, 0];
  const old = text.split("\n", Math.min(end, start + MAX_TRACED_LINES)).slice(start - 1);
  const file = yield* follow(path, past, head);
  const line = file && (yield* lineIn(head, file, old));
  const stale = { commit, isDeleted: !file, movedTo: file === path ? undefined : file };
  if (line) return { ...stale, code: { path: file, line } };
  const changes = endedBy && range ? yield* wait(() => past.changes(endedBy)) : [];
  const heirs = changes
    .filter(
      (one) => one.status !== "removed" && one.path !== file && extensionOf(one.path) === extensionOf(path),
    )
    .toSorted(
      (a, b) => Number(b.status === "added") - Number(a.status === "added") || (a.path < b.path ? -1 : 1),
    );
  for (const heir of heirs.slice(0, MAX_HEIRS)) {
    const found = yield* lineIn(head, heir.path, old);
    if (found) return { ...stale, code: { path: heir.path, line: found } };
  }
  return stale;
}
