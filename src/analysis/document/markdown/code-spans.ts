import { matchesIn } from "../../../core/matches.js";
import { groupBy } from "../../../core/objects.js";
import type { Span } from "../../../core/source.js";

export interface Marks {
  codeSpans: Span[];
  comments: Span[];
}

/** Adds the code spans and HTML comments of one paragraph, heading or cell. Whichever opens first wins. */
export function markInline(text: string, { start, end }: Span, marks: Marks): void {
  const inline = text.slice(start, end);
  if (!/`|<!--/.test(inline)) return;
  // Last first, so that the closing run for each opening one is found without searching twice.
  const runs = groupBy(matchesIn(inline, /`+/g).reverse(), ([run]) => run.length);
  const lastCommentEnd = inline.lastIndexOf("-->");
  const opener = /\\[\\`<]|`+|<!--/g;
  for (let match = opener.exec(inline); match; match = opener.exec(inline)) {
    const { 0: token, index } = match;
    if (token.startsWith("`")) {
      const later = runs.get(token.length) ?? [];
      while ((later.at(-1)?.index ?? Number.POSITIVE_INFINITY) <= index) later.pop();
      const closer = later.at(-1);
      if (!closer) continue;
      opener.lastIndex = closer.index + token.length;
      marks.codeSpans.push({ start: start + index, end: start + opener.lastIndex });
    } else if (token === "<!--" && lastCommentEnd >= index + "<!".length) {
      opener.lastIndex = inline.indexOf("-->", index + "<!".length) + "-->".length;
      marks.comments.push({ start: start + index, end: start + opener.lastIndex });
    }
  }
}

/** In an HTML block a comment needs no end, and backticks mean nothing. */
export function markHtml(text: string, { start, end }: Span, marks: Marks): void {
  for (const { 0: comment, index } of text.slice(start, end).matchAll(/<!(?=--)[\s\S]*?(?:-->|$)/g)) {
    marks.comments.push({ start: start + index, end: start + index + comment.length });
  }
}
