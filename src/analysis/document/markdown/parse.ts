import type { Block, Heading, Markdown, Section } from "../../../core/document.js";
import { remember } from "../../../core/objects.js";
import { linksIn, visibleText } from "./inline.js";
import { outlineOf } from "./outline.js";
import { parseByShape } from "./shapes.js";

function sectionsOf(blocks: readonly Block[], end: number): Section[] {
  const headings = blocks.filter(
    (block): block is Heading => block.type === "heading" && !block.quoted && !block.item,
  );
  let open: Section | undefined;
  return headings.map((heading) => {
    for (; open && open.heading.depth >= heading.depth; open = open.parent) open.end = heading.start;
    open = { start: heading.start, end, heading, parent: open };
    return open;
  });
}

/** Parses `text` from `start`, which is past any front matter. */
export function parseMarkdown(text: string, start: number): Markdown {
  const { blocks, codeSpans, comments } = outlineOf(text, parseByShape(text, start));
  const visible = new Map<string, string>();
  return {
    blocks,
    codeSpans,
    comments,
    sections: sectionsOf(blocks, text.length),
    visibleText: (span) => remember(visible, `${span.start} ${span.end}`, () => visibleText(text, span)),
    links: () => blocks.flatMap((block) => linksIn(text, block)),
  };
}
