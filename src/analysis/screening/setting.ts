import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { type Span, spanAt } from "../../core/source.js";

/** How a match is shown to a person who reads the document. */
export type Setting = "plain" | "quoted" | "hidden";

const QUOTATION =
  /(?<![\w=])"[^"]{1,600}"|“[^“”]{1,600}”|„[^„“”]{1,600}[“”]|‘[^‘]{1,600}’|«[^«»]{1,600}»|「[^「」]{1,600}」|(?<![\w='])'(?:[^']|\b'\b){1,600}'(?!\w)|`[^`]{1,600}`/g;
// A link's title, an image's description, and an element that is styled out of sight.
const UNSEEN =
  /\]\([^\s()]{0,300} ["'][^\n()]{1,600}\)|!\[[^[\]]{1,600}\]|<[a-z][^<>]{0,200}(?:\bhidden\b|display: ?none)[^<>]{0,200}>[^<]{1,600}|<!--[^<]{1,600}/g;

const holds = (spans: readonly Span[], { start, end }: Span) => (spanAt(spans, start)?.end ?? -1) >= end;

export function settingsIn({ source, markdown, data }: Document): (match: Span) => Setting {
  const quotations = new Map<number, Span[]>();
  const unseen = new Map<number, Span[]>();
  const within = (cache: Map<number, Span[]>, pattern: RegExp, outer: Span) =>
    remember(cache, outer.start, () =>
      Array.from(source.slice(outer).matchAll(pattern), ({ 0: found, index }) => ({
        start: outer.start + index,
        end: outer.start + index + found.length,
      })),
    );

  const inProse = (outer: Span, match: Span, isQuoted: boolean): Setting => {
    if (spanAt(within(unseen, UNSEEN, outer), match.start)) return "hidden";
    return isQuoted || holds(within(quotations, QUOTATION, outer), match) ? "quoted" : "plain";
  };

  return (match) => {
    const value = spanAt(data?.strings ?? [], match.start);
    if (value) {
      // The marks around a whole value are syntax, and quote nothing.
      const mark = /["']/.test(source.text.charAt(value.start)) ? 1 : 0;
      return inProse({ start: value.start + mark, end: value.end - mark }, match, false);
    }
    if (!markdown) return "plain";
    const block = spanAt(markdown.blocks, match.start);
    if (spanAt(markdown.comments, match.start) || block?.type === "definition") return "hidden";
    if (block?.type === "code" || spanAt(markdown.codeSpans, match.start)) return "quoted";
    return block ? inProse(block, match, block.quoted) : "plain";
  };
}
