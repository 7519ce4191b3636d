import type { Block, DataString, Document } from "../../../core/document.js";
import { type Span, spansWithin } from "../../../core/source.js";

/** A stretch of text to search: a Markdown block, or a string in YAML or JSON. */
export interface Passage {
  text: string;
  /** The document offset of an index into `text`. */
  offset(index: number): number;
  block?: Block;
  /** The key of a value in YAML or JSON. */
  key?: string;
}

const ESCAPE = /\\(?:u([\da-fA-F]{4})|([\s\S]))|[^\\]/g;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: " ", t: " " };

function unescaped(raw: string, start: number): Passage {
  const offsets: number[] = [];
  const text = raw.replace(ESCAPE, (whole, code: string | undefined, letter: string | undefined, at) => {
    offsets.push(start + Number(at));
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return letter ? (ESCAPED[letter] ?? letter) : whole;
  });
  return { text, offset: (index) => offsets[index] ?? start + raw.length };
}

const verbatim = (text: string, start: number): Passage => ({ text, offset: (index) => start + index });

export function stringPassage({ source }: Document, string: DataString): Passage {
  const raw = source.slice(string);
  if (!/^["']/.test(raw)) return verbatim(raw, string.start);
  const inner = raw.slice(1, -1);
  return (raw.startsWith('"') && inner.includes("\\") ? unescaped : verbatim)(inner, string.start + 1);
}

/** A comment is invisible to readers, so it is neither evidence nor a claim. */
export function visiblePassage({ source, markdown }: Document, span: Span): Passage {
  let [text, from] = ["", span.start];
  for (const comment of spansWithin(markdown?.comments ?? [], span)) {
    // Inside a word it parts nothing.
    const isInWord = /^\S\S$/.test(source.text.charAt(comment.start - 1) + source.text.charAt(comment.end));
    text +=
      source.text.slice(from, comment.start) +
      (isInWord ? "\u200b" : " ").repeat(comment.end - comment.start);
    from = comment.end;
  }
  return verbatim(text + source.text.slice(from, span.end), span.start);
}

/** In source order. */
export function passagesOf(document: Document): Passage[] {
  const { data, frontMatter, markdown } = document;
  const strings = data?.strings.map((string) => ({
    ...stringPassage(document, string),
    key: string.path.findLast((key) => typeof key === "string"),
  }));
  const blocks = (markdown?.blocks ?? []).map((block) => ({ block, ...visiblePassage(document, block) }));
  return [...(strings ?? (frontMatter ? [visiblePassage(document, frontMatter)] : [])), ...blocks];
}

export const inDocument = (passage: Passage, { start, end }: Span): Span => ({
  start: passage.offset(start),
  end: passage.offset(end),
});

/** How far a pattern may look from a path, which keeps the search linear on one long line. */
const REACH = 240;

export function lineBefore(text: string, index: number, limit = REACH): string {
  const reach = text.slice(Math.max(0, index - limit), index);
  return reach.slice(reach.lastIndexOf("\n") + 1);
}

export function lineAfter(text: string, index: number, limit = REACH): string {
  const reach = text.slice(index, index + limit);
  return reach.includes("\n") ? reach.slice(0, reach.indexOf("\n")) : reach;
}

export function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
