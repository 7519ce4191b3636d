import { remember } from "../../core/objects.js";
import { type Span, spanAt, spansWithin } from "../../core/source.js";

/** A rewritten copy of a text that knows where each part came from. */
export interface View {
  text: string;
  /** The place in the original of a span of `text`, which must not be empty. */
  origin(span: Span): Span;
}

/** A stretch of a rewritten text: a copy of `from`, or a replacement for the whole of it. */
interface Piece extends Span {
  from: Span;
  copied: boolean;
}

export const viewOf = (text: string): View => ({ text, origin: (span) => span });

function originOf(pieces: readonly Piece[], offset: number): Span {
  const piece = spanAt(pieces, offset) as Piece;
  if (!piece.copied) return piece.from;
  const start = piece.from.start + offset - piece.start;
  return { start, end: start + 1 };
}

/** Replaces each match of a global pattern. Returns the same view if nothing changes. */
export function rewrite(view: View, pattern: RegExp, replace: (found: string) => string): View {
  const pieces: Piece[] = [];
  const replacements = new Map<string, string>();
  let [text, read] = ["", 0];
  const append = (part: string, end: number, copied: boolean) => {
    if (part)
      pieces.push({ start: text.length, end: text.length + part.length, from: { start: read, end }, copied });
    text += part;
    read = end;
  };
  for (const { 0: found, index } of view.text.matchAll(pattern)) {
    const replacement = remember(replacements, found, () => replace(found));
    if (replacement === found) continue;
    append(view.text.slice(read, index), index, true);
    append(replacement, index + found.length, false);
  }
  if (read === 0) return view;
  append(view.text.slice(read), view.text.length, true);
  return {
    text,
    origin: ({ start, end }) =>
      view.origin({ start: originOf(pieces, start).start, end: originOf(pieces, end - 1).end }),
  };
}

/** In source order, with each run of overlapping spans joined into its first. */
export function joinOverlaps<T extends Span>(spans: readonly T[]): T[] {
  const joined: T[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push({ ...span });
  }
  return joined;
}

/** Whether a span meets any of `spans`, which are in order and apart. */
export const overlapsAny = (spans: readonly Span[], span: Span): boolean =>
  spanAt(spans, span.start) !== undefined || spansWithin(spans, span).length > 0;
