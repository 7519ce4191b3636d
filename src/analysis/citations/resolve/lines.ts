import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { Citation, LineRange } from "../citation.js";
import { DOUBT } from "../doubts.js";

export type Outcome = Pick<
  Citation,
  "status" | "resolved" | "lineCount" | "candidates" | "doubt" | "project" | "rooted"
>;

/** Each read can be an API request, so a name that many files share is not followed to the end. */
const MAX_CANDIDATES_READ = 24;
const TOLERATED_OVERSHOOT = 2;
const LFS_POINTER = "version https://git-lfs.github.com/spec/";

export const isLive = ({ status }: Outcome): boolean => status === "ok" || status === "ambiguous";

export const fits = ([start, end]: LineRange, lineCount: number): boolean =>
  start >= 1 && start <= end && end <= lineCount;

export const nearlyFits = ([start, end]: LineRange, lineCount: number, slack = 0): boolean =>
  start <= lineCount && fits([start, end], lineCount + Math.max(slack, TOLERATED_OVERSHOOT));

function* checkFile(tree: Tree, resolved: string, ranges: readonly LineRange[]): Work<Outcome> {
  const file = (yield* tree.read([resolved])).get(resolved);
  if (!file || file.type === "missing") return { status: "missing-file" };
  if (file.type === "outside" || file.type === "submodule") return { status: "external" };
  if (file.type === "binary")
    return { status: "line-out-of-range", resolved, doubt: DOUBT.binary, lineCount: 0 };
  // Git holds three lines that point to the content, and a checkout may hold either.
  if (file.type === "text" && file.text.startsWith(LFS_POINTER)) return { status: "external", resolved };
  const lineCount = file.type === "text" ? file.lineCount : undefined;
  const holds = ranges.every((range) => fits(range, lineCount ?? Number.POSITIVE_INFINITY));
  return { status: holds ? "ok" : "line-out-of-range", resolved, lineCount };
}

/** Checks the lines against the files that a path can mean, likeliest first. */
export function* checkLines(
  tree: Tree,
  files: readonly string[],
  ranges: readonly LineRange[],
): Work<Outcome> {
  let longest: Outcome = { status: "missing-file" };
  for (const path of files.slice(0, MAX_CANDIDATES_READ)) {
    const outcome = yield* checkFile(tree, path, ranges);
    if (files.length === 1 || (outcome.status === "external" && outcome.resolved)) return outcome;
    if (outcome.status === "ok")
      return {
        status: "ambiguous",
        candidates: [...new Set([path, ...files.slice(0, MAX_CANDIDATES_READ)])],
      };
    if ((outcome.lineCount ?? -1) > (longest.lineCount ?? -1)) longest = outcome;
  }
  if (files.length === 0) return longest;
  const doubt = files.length > MAX_CANDIDATES_READ ? DOUBT.unread : undefined;
  return { ...longest, candidates: files.slice(0, MAX_CANDIDATES_READ), doubt };
}
