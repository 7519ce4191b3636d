import * as z from "zod";
import { findPhrase } from "../../../analysis/document/phrases.js";
import { blanked } from "../../../analysis/document/prose.js";
import type { Block } from "../../../core/document.js";
import { type Span, spansWithin } from "../../../core/source.js";
import { quote } from "../../../core/words.js";
import { defineRule, type Problem, type RuleContext } from "../../contract/rule.js";
import { contentOf, findSection, mainSections } from "../../contract/sections.js";

const QUOTATION_OR_PATH = /"[^"]*"|“[^“”]*”|«[^«»]*»|(?<=[/\\])\w+/g;
const SOURCE = /https?:\/\/\S|\bcommit `?[0-9a-f]{7}/i;

const options = z.strictObject({
  words: z.array(z.string().min(1)).describe("Guesses."),
  "weak-words": z.array(z.string().min(1)).describe("Only ever a warning."),
  "strict-in": z
    .array(z.string())
    .describe("The sections where a guess is an error. In a main section it is a warning."),
  exempt: z.array(z.string()),
});

function guessIn(
  context: RuleContext,
  block: Block,
  where: string,
  isStrict: boolean,
  lists: z.output<typeof options>,
): Problem[] {
  const { document, citations } = context;
  if (!document.markdown || block.quoted || block.type === "code") return [];
  const prose = blanked(document, block, document.markdown.codeSpans, document.markdown.comments).replace(
    QUOTATION_OR_PATH,
    (text) => " ".repeat(text.length),
  );
  const strong = findPhrase(prose, lists.words);
  const match = strong ?? findPhrase(prose, lists["weak-words"]);
  if (!match) return [];
  const cites = (span: Span) =>
    spansWithin(citations, span).length > 0 || SOURCE.test(document.source.slice(span));
  const parent = block.item?.parent;
  // A nested item comments on the line over it.
  if (cites(block.item ?? block) || (parent && cites(document.source.lineAt(parent.start)))) return [];
  const isComparison = /\b(?:more|less|how|equally)\s$/i.test(
    prose.slice(Math.max(0, match.index - 9), match.index),
  );
  const start = block.start + match.index;
  return [
    {
      at: { start, end: start + match[0].length },
      message: `${quote(match[0])} marks a guess, and this ${block.item ? "list item" : "paragraph"} cites nothing.`,
      fix: "Check it and cite the lines (`path/to/file.ts:12`), or say plainly that it was not checked.",
      subject: `${where}: ${match[0].toLowerCase().replace(/\s+/g, " ")}`,
      atMost: strong && isStrict && !isComparison && block.type !== "row" ? "error" : "warning",
    },
  ];
}

export const unsupportedGuess = defineRule({
  id: "unsupported-guess",
  category: "content",
  summary: 'A paragraph or list item that says "probably" or the like cites something.',
  severity: "error",
  options,
  check(context, lists) {
    const scan = (section: Span | undefined, where: string, isStrict: boolean) =>
      section
        ? contentOf(context.document, section).flatMap((block) =>
            guessIn(context, block, where, isStrict, lists),
          )
        : [];
    return [
      ...lists["strict-in"].flatMap((name) => scan(findSection(context, name), name, true)),
      ...mainSections(context, [...lists["strict-in"], ...lists.exempt]).flatMap((section) =>
        scan(section, "main", false),
      ),
    ];
  },
});
