import type { Heading as HeadingNode, Nodes, Parents, TableCell } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Block, Heading, ListItem, Markdown, Row, Section } from "./document.js";
import { linksIn, visibleText } from "./inline.js";
import type { Span } from "./source.js";

// Emphasis and links are the slow part of parsing, and the part that crafted input stalls.
// `inline.ts` parses them for the few blocks that a rule asks about.
const disable = {
  null: [
    "attention",
    "autolink",
    "characterReference",
    "hardBreakEscape",
    "labelEnd",
    "labelStartImage",
    "labelStartLink",
  ],
};

const parser = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [gfmTable(), { disable }])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
  .freeze();

interface Visit {
  node: Nodes;
  quoted: boolean;
  item: ListItem | undefined;
}

/** Flattens a syntax tree, without recursion: thousands of nested quotes do parse. */
class Outline {
  readonly blocks: Block[] = [];
  readonly codeSpans: Span[] = [];
  readonly comments: Span[] = [];
  readonly #text: string;
  readonly #offset: number;

  constructor(text: string, offset: number) {
    this.#text = text;
    this.#offset = offset;
    const pending: Visit[] = [{ node: parser.parse(text.slice(offset)), quoted: false, item: undefined }];
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
      const { node } = visit;
      if (
        node.type !== "root" &&
        node.type !== "blockquote" &&
        node.type !== "list" &&
        node.type !== "listItem"
      ) {
        this.#addLeaf(visit);
        continue;
      }
      const quoted = visit.quoted || node.type === "blockquote";
      const item = node.type === "listItem" ? { ...this.#span(node), parent: visit.item } : visit.item;
      for (const child of node.children.toReversed()) pending.push({ node: child, quoted, item });
    }
  }

  #span({ position }: Nodes): Span {
    return {
      start: (position?.start.offset ?? 0) + this.#offset,
      end: (position?.end.offset ?? 0) + this.#offset,
    };
  }

  #content(node: HeadingNode | TableCell): Span {
    const [first, last] = [node.children[0], node.children.at(-1)];
    if (first && last) return { start: this.#span(first).start, end: this.#span(last).end };
    const { end } = this.#span(node);
    return { start: end, end };
  }

  #addLeaf({ node, quoted, item }: Visit): void {
    const base = { ...this.#span(node), quoted, item };
    if (node.type === "code") {
      this.blocks.push({ type: "code", ...base, language: node.lang ?? undefined, content: node.value });
    } else if (node.type === "paragraph" || node.type === "html" || node.type === "definition") {
      this.blocks.push({ type: node.type, ...base });
      if (node.type === "paragraph") this.#addInline(node);
      if (node.type === "html") this.#addComments(base);
    } else if (node.type === "heading") {
      const content = this.#content(node);
      this.#addInline(node);
      if (isProseAboveRule(this.#text, base, content))
        this.blocks.push({ type: "paragraph", ...base, ...content });
      else
        this.blocks.push({
          type: "heading",
          ...base,
          depth: node.depth,
          title: visibleText(this.#text, content),
        });
    } else if (node.type === "table") {
      let header: Row | undefined;
      for (const tableRow of node.children) {
        const cells = tableRow.children.map((cell) => this.#content(cell));
        const row: Row = { type: "row", ...base, ...this.#span(tableRow), cells, header };
        header ??= row;
        this.blocks.push(row);
        for (const cell of tableRow.children) this.#addInline(cell);
      }
    }
  }

  #addInline(parent: Parents): void {
    for (const child of parent.children) {
      if (child.type === "inlineCode") this.codeSpans.push(this.#span(child));
      if (child.type === "html") this.#addComments(this.#span(child));
    }
  }

  #addComments({ start, end }: Span): void {
    for (const match of this.#text.slice(start, end).matchAll(/<!--[\s\S]*?(?:-->|$)/g)) {
      this.comments.push({ start: start + match.index, end: start + match.index + match[0].length });
    }
  }
}

/** Text directly above `---` parses as a heading, though its author meant a paragraph and a rule. */
function isProseAboveRule(text: string, heading: Span, content: Span): boolean {
  const isUnderlined =
    heading.start === content.start && /-[ \t]*$/.test(text.slice(content.end, heading.end));
  return isUnderlined && /\n|[.!。]$|(?::|:\*\*) \S|^.{80}/.test(text.slice(content.start, content.end));
}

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
  const { blocks, codeSpans, comments } = new Outline(text, start);
  return {
    blocks,
    codeSpans,
    comments,
    sections: sectionsOf(blocks, text.length),
    visibleText: (span) => visibleText(text, span),
    links: () => blocks.flatMap((block) => linksIn(text, block)),
  };
}
