import type { Document } from "./document.js";
import { groupBy } from "./objects.js";
import type { Change } from "./snapshot.js";
import type { Source, Span } from "./source.js";

/** What a rule sees of the change that a document is part of. With no base, the whole document is new. */
export interface DocumentChange {
  /** Every path that differs from the merge base, code included. Empty with no base. */
  paths: readonly Change[];
  /** This document at the merge base, across a rename. */
  previous: Document | undefined;
  /** Whether the change wrote any line of the span. A line that only moved is not new. */
  isNew(span: Span): boolean;
}

/** Matches lines by their text. A diff would also notice moves, but can take quadratic time. */
function newLines(source: Source, before: Source): ReadonlySet<number> {
  const unmatched = groupBy(before.text.split("\n"), (line) => line.trim());
  const isUnmatched = (line: string) => unmatched.get(line.trim())?.pop() === undefined;
  return new Set(source.text.split("\n").flatMap((line, index) => (isUnmatched(line) ? index + 1 : [])));
}

export function changeOf(
  { source }: Document,
  previous?: Document,
  paths: readonly Change[] = [],
): DocumentChange {
  let lines: ReadonlySet<number> | undefined;
  return {
    paths,
    previous,
    isNew({ start, end }) {
      if (!previous) return true;
      lines ??= newLines(source, previous.source);
      const last = source.position(Math.max(start, end - 1)).line;
      for (let { line } = source.position(start); line <= last; line++) if (lines.has(line)) return true;
      return false;
    },
  };
}
