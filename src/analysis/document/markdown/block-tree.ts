import type { Root, RootContent } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";

// Inline constructs are the part of parsing that crafted input stalls, and few blocks need them.
const INLINE_CONSTRUCTS = [
  "attention",
  "autolink",
  "characterEscape",
  "characterReference",
  "codeText",
  "hardBreakEscape",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
];

const parser = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [gfmTable(), { disable: { null: INLINE_CONSTRUCTS } }])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
  .freeze();

export const parseBlocks = (text: string): Root => parser.parse(text);

/** Top-level nodes, and the offset in the parsed text at which their piece began. */
export interface PieceTree {
  nodes: RootContent[];
  start: number;
}

const SEPARATOR = "\n\n___\n\n";

/**
 * Parses pieces of Markdown in one call, since each call has a high fixed cost.
 * Undefined if one of them leaves a block open, and so swallows the rule that separates it from the next.
 */
export function parsePieces(pieces: readonly string[]): PieceTree[] | undefined {
  const nodes = pieces.length === 0 ? [] : parseBlocks(pieces.join(SEPARATOR) + SEPARATOR).children;
  const trees: PieceTree[] = [];
  let [start, first] = [0, 0];
  for (const [index, { type, position }] of nodes.entries()) {
    const end = start + (pieces[trees.length]?.length ?? 0);
    if (type !== "thematicBreak" || position?.start.offset !== end + SEPARATOR.indexOf("_")) continue;
    trees.push({ nodes: nodes.slice(first, index), start });
    [start, first] = [end + SEPARATOR.length, index + 1];
  }
  return trees.length === pieces.length ? trees : undefined;
}
