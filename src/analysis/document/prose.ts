import type { Document } from "../../core/document.js";
import { type Span, spansWithin } from "../../core/source.js";

/** The text under a span, with spaces in place of the `holes`, so that offsets stay true. */
export function blanked({ source }: Document, span: Span, ...holes: (readonly Span[])[]): string {
  if (holes.every((list) => list.length === 0)) return source.slice(span);
  let text = "";
  for (const hole of holes.flatMap((list) => spansWithin(list, span)).sort((a, b) => a.start - b.start)) {
    text += source.slice({ start: span.start + text.length, end: hole.start });
    text = text.padEnd(Math.min(hole.end, span.end) - span.start);
  }
  return text + source.slice({ start: span.start + text.length, end: span.end });
}

/** The whole text, with code and comments blanked. */
export function proseOf(document: Document): string {
  const { blocks = [], codeSpans = [], comments = [] } = document.markdown ?? {};
  const code = blocks.filter(({ type }) => type === "code");
  return blanked(document, { start: 0, end: document.source.text.length }, code, codeSpans, comments);
}
