import type { Citation, LineRange } from "../../../analysis/citations/citation.js";
import type { FileIndex } from "../../../analysis/citations/resolve/file-index.js";
import { quote } from "../../../core/words.js";
import type { Problem } from "../../contract/rule.js";

/** A search for a similar path reads every file name, so one document gets only so many. */
const MAX_SUGGESTIONS = 25;

const spellRanges = (ranges: readonly LineRange[]): string =>
  ranges.map(([start, end]) => (start === end ? start : `${start}-${end}`)).join(",");

export const spell = ({ path, ranges }: Citation): string => `${path}:${spellRanges(ranges)}`;

/** Lowers a fault that an earlier version excuses, or that may be no fault, and says why. */
export function tempered(problem: Problem, { heldAt, doubt }: Pick<Citation, "heldAt" | "doubt">): Problem {
  if (heldAt) {
    const fix = "Nothing, if the text describes the earlier code. Otherwise cite the code as it is now.";
    return { ...problem, message: `${problem.message} It holds at ${heldAt}.`, fix, atMost: "notice" };
  }
  return doubt ? { ...problem, message: `${problem.message} ${doubt}`, atMost: "warning" } : problem;
}

/** The fix for the `nth` missing path of a document. */
export function fixPath(path: string, index: FileIndex, nth: number): string {
  const nearest = nth < MAX_SUGGESTIONS ? index.nearest(path) : undefined;
  return nearest
    ? `If you meant ${quote(nearest)}, the nearest real path, use that. Otherwise name a file that exists, or remove the claim.`
    : "Name a file that exists, by its path from the repository's root, or remove the claim. Cite another repository by URL.";
}
