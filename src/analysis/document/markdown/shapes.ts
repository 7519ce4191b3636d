import type { RootContent } from "mdast";
import { lastStartingBy, type Span } from "../../../core/source.js";
import { type PieceTree, parseBlocks, parsePieces } from "./block-tree.js";

/*
 * Block structure depends on markers, indents and pipes, not on words. With each run of words cut to
 * one letter, most pieces of a document have a shape that was seen before ("## a", "- a\n- a"), and
 * remark-parse, which is most of a check's time, needs to see each shape only once.
 */

const MAX_KNOWN_SHAPES = 1000;
const MAX_KNOWN_SHAPE_LENGTH = 500;

/** A fence, or the start of a line at the margin after a blank line, where every other block has ended. */
const FENCE_OR_GAP = /(?<=^|\n)[ \t]*(?:(`{3,}(?!`)(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)|\n(?=[^ \t\n]))/g;
/** Code, HTML and link definitions depend on their exact text. */
const NEEDS_ITS_TEXT = /```|~~~|\]:|^[ \t>*+\-\d.)]*<| {4}|\t/m;
const WORDS =
  /(?:\\[^\n ]|[^ \n>#*+\-_=\d.):|\\]|(?<=\| ?)[^ \n\-:|\\#])(?:(?:\\[^\n ]|[^|\n\\])*(?:\\[^\n ]|[^ \n#|\\]))?/g;

/** Top-level nodes, and the way from their offsets to the document's. */
export interface Piece {
  nodes: readonly RootContent[];
  offsetOf: (offset: number) => number;
}

const spansFrom = (starts: readonly number[], end: number): Span[] =>
  starts.map((start, index) => ({ start, end: starts[index + 1] ?? end }));

function split(text: string, start: number): Span[] {
  const starts = [start];
  let openFence: string | undefined;
  for (const { 0: whole, 1: fence, 2: info, index } of text.slice(start).matchAll(FENCE_OR_GAP)) {
    if (fence === undefined && openFence === undefined) starts.push(start + index + whole.length);
    else if (openFence === undefined) openFence = fence;
    else if (fence?.startsWith(openFence) && info?.trim() === "") openFence = undefined;
  }
  return spansFrom(starts, text.length).flatMap((span) => splitAtHeadings(text, span));
}

/** A heading ends every block but code and HTML. The parser's time grows with the square of a piece's lists. */
function splitAtHeadings(text: string, span: Span): Span[] {
  const piece = text.slice(span.start, span.end);
  if (!piece.includes("\n#") || NEEDS_ITS_TEXT.test(piece)) return [span];
  const headings = Array.from(piece.matchAll(/\n#{1,6} /g), ({ index }) => span.start + index + 1);
  return spansFrom([span.start, ...headings], span.end);
}

function shapeOf(text: string, { start, end }: Span): { shape: string; offsetOf: Piece["offsetOf"] } {
  const piece = text.slice(start, end);
  if (NEEDS_ITS_TEXT.test(piece)) return { shape: piece, offsetOf: (offset) => start + offset };
  const cuts: { after: number; total: number }[] = [];
  let total = 0;
  const shape = piece.replace(WORDS, (words, at: number) => {
    const after = at - total + 1;
    total += words.length - 1;
    cuts.push({ after, total });
    return "a";
  });
  const cutBefore = (offset: number) =>
    cuts[lastStartingBy(cuts.length, (index) => cuts[index]?.after ?? 0, offset)];
  return { shape, offsetOf: (offset) => start + offset + (cutBefore(offset)?.total ?? 0) };
}

const known = new Map<string, PieceTree>();

export const parseWhole = (text: string, start: number): Piece[] => [
  { nodes: parseBlocks(text.slice(start)).children, offsetOf: (offset) => start + offset },
];

/** The same blocks as `parseWhole` gives, found faster. */
export function parseByShape(text: string, start: number): Piece[] {
  const pieces = split(text, start).map((span) => shapeOf(text, span));
  const unseen = [...new Set(pieces.map(({ shape }) => shape))].filter((shape) => !known.has(shape));
  const trees = parsePieces(unseen);
  if (!trees) return parseWhole(text, start);
  const fresh = new Map(unseen.map((shape, index) => [shape, trees[index] as PieceTree]));
  const parsed = pieces.map(({ shape, offsetOf }): Piece => {
    const tree = fresh.get(shape) ?? (known.get(shape) as PieceTree);
    return { nodes: tree.nodes, offsetOf: (offset) => offsetOf(Math.min(offset - tree.start, shape.length)) };
  });
  if (known.size > MAX_KNOWN_SHAPES) known.clear();
  for (const [shape, tree] of fresh) if (shape.length <= MAX_KNOWN_SHAPE_LENGTH) known.set(shape, tree);
  return parsed;
}
