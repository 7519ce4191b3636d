import type { Heading, Nodes, Table, TableCell } from "mdast";
import type { Block, ListItem, Row } from "../../../core/document.js";
import type { Span } from "../../../core/source.js";
import { type Marks, markHtml, markInline } from "./code-spans.js";
import { visibleText } from "./inline.js";
import type { Piece } from "./shapes.js";

interface Visit {
  node: Nodes;
  quoted: boolean;
  item: ListItem | undefined;
}

export interface Outline extends Marks {
  blocks: Block[];
}

/** Without the blank lines that an unclosed block takes in. */
function spanOf({ position }: Nodes, { offsetOf }: Piece, text: string): Span {
  const start = offsetOf(position?.start.offset ?? 0);
  let end = offsetOf(position?.end.offset ?? 0);
  while (end > start && " \t\n".includes(text.charAt(end - 1))) end--;
  return { start, end };
}

function contentOf(node: Heading | TableCell, piece: Piece, text: string): Span {
  const [first, last] = [node.children[0], node.children.at(-1)];
  if (first && last) return { start: spanOf(first, piece, text).start, end: spanOf(last, piece, text).end };
  const { end } = spanOf(node, piece, text);
  return { start: end, end };
}

/** Text directly above `---` parses as a heading, though its author meant a paragraph and a rule. */
function isProseAboveRule(text: string, heading: Span, content: Span): boolean {
  const isUnderlined =
    heading.start === content.start && text.slice(content.end, heading.end).trimEnd().endsWith("-");
  return isUnderlined && /\n|[.!。]$|(?::|:\*\*) \S|^.{80}/.test(text.slice(content.start, content.end));
}

function addTable(table: Table, { quoted, item }: Visit, piece: Piece, text: string, outline: Outline): void {
  let header: Row | undefined;
  for (const node of table.children) {
    const { start, end } = spanOf(node, piece, text);
    const row: Row = {
      type: "row",
      start,
      end,
      quoted,
      item,
      header,
      cells: node.children.map((cell) => contentOf(cell, piece, text)),
    };
    header ??= row;
    outline.blocks.push(row);
    for (const cell of row.cells) markInline(text, cell, outline);
  }
}

function addLeaf(visit: Visit, piece: Piece, text: string, outline: Outline): void {
  const { node, quoted, item } = visit;
  const span = spanOf(node, piece, text);
  const { start, end } = span;
  if (node.type === "table") addTable(node, visit, piece, text, outline);
  if (node.type === "code") {
    outline.blocks.push({
      type: "code",
      start,
      end,
      quoted,
      item,
      language: node.lang ?? undefined,
      content: node.value.trimEnd(),
    });
  }
  if (node.type === "paragraph" || node.type === "html" || node.type === "definition") {
    outline.blocks.push({ type: node.type, start, end, quoted, item });
    if (node.type !== "definition") (node.type === "html" ? markHtml : markInline)(text, span, outline);
  }
  if (node.type === "heading") {
    const content = contentOf(node, piece, text);
    markInline(text, content, outline);
    outline.blocks.push(
      isProseAboveRule(text, span, content)
        ? { type: "paragraph", start, end: content.end, quoted, item }
        : { type: "heading", start, end, quoted, item, depth: node.depth, title: visibleText(text, content) },
    );
  }
}

/** Flattens syntax trees, without recursion: thousands of nested quotes do parse. */
export function outlineOf(text: string, pieces: readonly Piece[]): Outline {
  const outline: Outline = { blocks: [], codeSpans: [], comments: [] };
  for (const piece of pieces) {
    const pending = piece.nodes.toReversed().map((node): Visit => ({ node, quoted: false, item: undefined }));
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
      const { node } = visit;
      if (node.type !== "blockquote" && node.type !== "list" && node.type !== "listItem") {
        addLeaf(visit, piece, text, outline);
        continue;
      }
      const quoted = visit.quoted || node.type === "blockquote";
      const { start, end } = spanOf(node, piece, text);
      const item = node.type === "listItem" ? { start, end, parent: visit.item } : visit.item;
      for (const child of node.children.toReversed()) pending.push({ node: child, quoted, item });
    }
  }
  return outline;
}
