import { remember } from "../../../core/objects.js";
import type { Past } from "../../../core/snapshot.js";
import { decodeText } from "../../../core/source.js";
import { countLines } from "../../../core/tree.js";
import { once, together, type Work, wait } from "../../../core/work.js";
import { FileIndex } from "../resolve/file-index.js";

/** How many commits back the whole tree is listed, in search of a name that has no folder. */
const LISTED_AGES = [0, 1, 3, 10, 30, Number.POSITIVE_INFINITY];

export interface Version {
  commit: string;
  /** The next commit that changed the file. */
  endedBy: string | undefined;
  text: string;
  lineCount: number;
}

/** The places in a list of commits at these ages. An age past the end stands for the oldest. */
const placesAt = (ages: readonly number[], { length }: readonly string[]) =>
  length === 0 ? [] : [...new Set(ages.map((age) => Math.min(age, length - 1)))];

/** A file as it was so many changes ago, newest first. */
export function* versionsOf(past: Past, path: string, ages: readonly number[]): Work<Version[]> {
  const commits = yield* wait(() => past.commits(path));
  const versions = placesAt(ages, commits).map(function* (at): Work<Version[]> {
    const commit = commits[at] ?? "";
    const bytes = yield* wait(() => past.read(commit, path));
    const text = bytes ? decodeText(bytes) : "";
    return bytes ? [{ commit, endedBy: commits[at - 1], text, lineCount: countLines(text) }] : [];
  });
  return (yield* together(versions)).flat();
}

const listings = new WeakMap<Past, () => Work<FileIndex>>();

/** The paths of a few earlier trees. GitHub can only be asked about a path that is given in full. */
export const earlierPaths = (past: Past): Work<FileIndex> =>
  remember(listings, past, () =>
    once(async () => {
      const commits = await past.commits("");
      const lists = await Promise.all(
        placesAt(LISTED_AGES, commits).map((at) => past.list(commits[at] ?? "")),
      );
      return new FileIndex(new Set(lists.flat()));
    }),
  )();
