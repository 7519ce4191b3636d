import * as z from "zod";
import { blanked } from "../../../analysis/document/prose.js";
import type { Block } from "../../../core/document.js";
import { type RuleContext } from "../../contract/rule.js";
import { type WrittenSection } from "../../contract/sections.js";

export const section = z.string().default("Summary");

const FOOTNOTE = /^\[\^[^\]\s]+\]:/;

/** Undefined for a block that is not the section's prose, such as code or a footnote. */
export function proseIn(
  { document }: RuleContext,
  { markdown }: WrittenSection,
  block: Block,
): string | undefined {
  if (FOOTNOTE.test(document.source.slice(block))) return undefined;
  if (block.type === "paragraph") return markdown.visibleText(block);
  if (block.type === "row") return block.cells.map((cell) => markdown.visibleText(cell)).join(" ");
  if (block.type !== "html") return undefined;
  return blanked(document, block, markdown.comments)
    .replace(/<[^<>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}
