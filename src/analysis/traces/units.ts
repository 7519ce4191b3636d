import type { Block, Data, Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { lastStartingBy, type Span, spanAt } from "../../core/source.js";
import { findMentions } from "../citations/find/find.js";
import { blanked } from "../document/prose.js";
import { Marker } from "./marks.js";

/** One statement: a sentence, a row, or an entry in YAML or JSON. Fences and comments hold them too. */
export interface Unit extends Span {
  /** The paragraph around it. */
  whole: Span;
  /** The keys above an entry. */
  keys: string;
  /** The marks of its words, less paths and line numbers. */
  words: ReadonlySet<string>;
  /** It leads into a list of bare paths. */
  isList: boolean;
}

export interface Units {
  /** In source order, and never overlapping. */
  all: readonly Unit[];
  marker: Marker;
}

type Piece = Pick<Unit, "start" | "end" | "whole" | "keys"> & { block?: Block };

/** The lines of a broken table are one paragraph, but still a statement each. */
const SENTENCE_END = /[.!?][)"'*_]{0,3}\s+(?=[^\sa-z])|[。！？]|\n(?= {0,3}\|)/g;

function sentencesOf({ source }: Document, block: Block): Piece[] {
  const stops = block.type === "row" ? [] : source.slice(block).matchAll(SENTENCE_END);
  const starts = [block.start, ...Array.from(stops, (stop) => block.start + stop.index + stop[0].length)];
  return starts.map((start, at) => ({
    start,
    end: starts[at + 1] ?? block.end,
    whole: block,
    keys: "",
    block,
  }));
}

/** The strings of one map below the top level make one entry, as `file`, `line` and `finding` do. */
function entriesOf({ strings }: Data): Piece[] {
  const entries: (Piece & { holder?: string })[] = [];
  for (const { start, end, path } of strings) {
    const isInMap = path.length > 1 && typeof path.at(-1) === "string";
    const holder = isInMap ? path.slice(0, -1).join("\n") : undefined;
    const last = entries.at(-1);
    if (last && holder !== undefined && last.holder === holder) last.end = last.whole.end = end;
    else
      entries.push({ start, end, whole: { start, end }, keys: path.join(" ").replaceAll("_", " "), holder });
  }
  return entries;
}

function dataPieces({ source, data, markdown, frontMatter }: Document): Piece[] {
  const entries = data ? entriesOf(data) : [];
  const text = source.text.slice(0, markdown ? (frontMatter?.end ?? 0) : undefined);
  const comments = Array.from(text.matchAll(/(?<!\S)#.*/g), ({ 0: comment, index }) => {
    const whole = { start: index, end: index + comment.length };
    return { ...whole, whole, keys: "" };
  }).filter(({ start }) => !spanAt(entries, start));
  return [...entries, ...comments].sort((a, b) => a.start - b.start);
}

/** "See `a.ts:1`." and a list of bare citations say nothing alone: they back what stands before them. */
function continues(last: Piece, { whole, block }: Piece): boolean {
  if (last.whole === whole) return true;
  const isAttached = block && block.type !== "heading" && block.type !== "row";
  const isSibling =
    block?.item !== undefined && block.item !== last.block?.item && block.item.parent !== last.block?.item;
  return Boolean(isAttached && last.block?.type === "paragraph" && !isSibling);
}

const cache = new WeakMap<Document, Units>();

export function unitsOf(document: Document): Units {
  return remember(cache, document, () => {
    const marker = new Marker();
    const { files, mentions } = findMentions(document);
    const blocks = document.markdown?.blocks ?? [];
    const all: (Unit & Piece)[] = [];
    for (const piece of [
      ...dataPieces(document),
      ...blocks.flatMap((block) => sentencesOf(document, block)),
    ]) {
      const words = marker.words(blanked(document, piece, files, mentions));
      const last = all.at(-1);
      if (last && words.size === 0 && continues(last, piece)) {
        last.end = piece.end;
        last.isList ||= last.whole !== piece.whole;
      } else all.push({ ...piece, words, isList: false });
    }
    return { all, marker };
  });
}

/** The unit at an offset, or the next one: an entry starts at its first value, after its key. */
export function unitFrom({ all }: Units, offset: number): Unit | undefined {
  const before = lastStartingBy(all.length, (index) => all[index]?.start ?? 0, offset);
  return spanAt(all, offset) ?? all[before + 1];
}
