import type { Nodes } from "mdast";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Block, Link } from "../../../core/document.js";
import type { Span } from "../../../core/source.js";

// With no block constructs, "1. Summary" stays a heading's text and does not become a list.
const disable = {
  null: [
    "blockQuote",
    "codeFenced",
    "codeIndented",
    "headingAtx",
    "htmlFlow",
    "list",
    "setextUnderline",
    "thematicBreak",
  ],
};

const parser = unified().use(remarkParse).data("micromarkExtensions", [{ disable }]).freeze();

function* inlineNodes(markdown: string): Generator<Nodes> {
  const pending: Nodes[] = [parser.parse(markdown)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if ("children" in node) for (const child of node.children.toReversed()) pending.push(child);
  }
}

function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (node.type === "inlineCode") return `\`${node.value.replaceAll("`", "'")}\``;
  return node.type === "break" || (node.type === "html" && /^<br/i.test(node.value)) ? " " : "";
}

/** The commonest markup, in the forms that need no parser to read. */
const CODE_OR_BOLD =
  /(?<!`)`[^`]+`(?!`)|(?<![^\s(])\*\*([a-z\d](?:[a-z\d ,.'-]*[a-z\d])?)\*\*(?![^\s.,:;)])/gi;

export function visibleText(text: string, span: Span): string {
  const markdown = text.slice(span.start, span.end).replace(/\n[ \t>]+/g, "\n");
  const isPlain = !/[*_[<&\\]|``/.test(markdown.replace(CODE_OR_BOLD, ""));
  const visible = isPlain
    ? markdown.replace(CODE_OR_BOLD, (whole, bold?: string) => bold ?? whole)
    : Array.from(inlineNodes(markdown), textOf).join("");
  return visible.replace(/\s+/g, " ").trim();
}

export function linksIn(text: string, block: Block): Link[] {
  if (block.type === "code" || block.type === "html") return [];
  const markdown = text.slice(block.start, block.end);
  if (block.type !== "definition" && !markdown.includes("](")) return [];
  return Array.from(inlineNodes(markdown)).flatMap((node) => {
    if (node.type !== "link" && node.type !== "image" && node.type !== "definition") return [];
    const start = block.start + (node.position?.start.offset ?? 0);
    const end = block.start + (node.position?.end.offset ?? 0);
    return [{ start, end, url: node.url, isImage: node.type === "image" }];
  });
}
