import * as z from "zod";
import { blanked } from "../../document/prose.js";
import type { Block } from "../../document/document.js";
import { type Sentence, sentencesOutside, splitSentences } from "../../document/sentences.js";
import { count, figure, quote } from "../../support/words.js";
import { defineRule, type RuleContext } from "../rule.js";
import { type WrittenSection, writtenSection } from "../sections.js";

const SHOWN_SENTENCES = 6;
/** A few words in bold, on their own and with no stop, stand for a heading. */
const LABEL = /^\*\*[^*\n.!?。]{1,30}\*\*:?$/;
/** With no stop, this or a table's row may be a sentence, and may be none. */
const FIELD = /^[^:：]{1,30}[:：]/;
const section = z.string().default("Summary");

export const abbreviationsOption = z
  .strictObject({
    inner: z
      .array(z.string())
      .default([])
      .describe("Never end a sentence. Lower case, without the last full stop."),
    final: z.array(z.string()).default([]).describe("May end one."),
  })
  .prefault({});

/** Undefined for a block that is not prose, such as code. */
function proseIn({ document }: RuleContext, { markdown }: WrittenSection, block: Block): string | undefined {
  if (block.type === "paragraph") return markdown.visibleText(block);
  if (block.type === "row") return block.cells.map((cell) => markdown.visibleText(cell)).join(" ");
  if (block.type !== "html") return undefined;
  return blanked(document, block, markdown.comments)
    .replace(/<[^<>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

export function showSplit(sentences: readonly Sentence[]): string {
  const shown = sentences
    .slice(0, SHOWN_SENTENCES)
    .map(({ text }, index) => `(${index + 1}) ${quote(text, 48)}`);
  return shown.join(" ") + (sentences.length > SHOWN_SENTENCES ? " …" : "");
}

export const summarySentences = defineRule({
  id: "summary-sentences",
  summary: "The summary has the set number of sentences.",
  severity: "error",
  options: z
    .strictObject({
      section,
      min: z.int().min(0),
      max: z.int().positive(),
      abbreviations: abbreviationsOption,
    })
    .refine(({ min, max }) => min <= max, "Make `min` at most `max`."),
  check(context, { section: name, min, max, abbreviations }) {
    const written = writtenSection(context, name);
    if (!written) return [];
    const isLabel = (block: Block) => !block.item && LABEL.test(context.document.source.slice(block));
    const sentences = written.blocks.flatMap((block) => {
      const text = proseIn(context, written, block);
      if (text === undefined || isLabel(block)) return [];
      const isDatum = (block.type === "row" || (!block.item && FIELD.test(text))) && !/[.!?。]/.test(text);
      return isDatum ? [{ text, endIsDoubtful: true }] : splitSentences(text, abbreviations);
    });
    const distance = sentencesOutside(sentences, min, max);
    if (distance === 0) return [];
    const isShort = sentences.length < min;
    const wanted = min === max ? String(min) : `${min} ${max - min === 1 ? "or" : "to"} ${max}`;
    return [
      {
        at: written.blocks[0],
        message: `The ${name} has ${count(sentences.length, "sentence")}, and needs ${wanted}${sentences.length > 0 ? `: ${showSplit(sentences)}` : "."}`,
        fix: isShort
          ? `Add ${count(distance, "sentence")}, so that it says both what was done and what came of it.`
          : `Merge or remove ${count(distance, "sentence")}. Move detail to a main section.`,
        subject: isShort ? "too few" : "too many",
        measure: distance,
      },
    ];
  },
});

export const summaryLength = defineRule({
  id: "summary-length",
  summary: "The summary's visible text is within the set number of characters.",
  severity: "error",
  options: z.strictObject({ section, max: z.int().positive() }),
  check(context, { section: name, max }) {
    const written = writtenSection(context, name);
    if (!written) return [];
    const paragraphs = written.blocks.flatMap((block) => proseIn(context, written, block) ?? []);
    const { length } = Array.from(paragraphs.join(" ").replaceAll("`", "").normalize());
    if (length <= max) return [];
    return [
      {
        at: written.blocks[0],
        message: `The ${name} has ${count(length, "character")} of visible text, and the maximum is ${figure(max)}.`,
        fix: `Cut at least ${count(length - max, "character")}. Move detail to a main section.`,
        subject: name,
        measure: length - max,
      },
    ];
  },
});

export const summaryCode = defineRule({
  id: "summary-code",
  summary: "The summary holds no code block.",
  severity: "warning",
  options: z.strictObject({ section }),
  check: (context, { section: name }) =>
    (writtenSection(context, name)?.blocks ?? [])
      .filter(({ type }) => type === "code")
      .map((at) => ({
        at,
        message: `The ${name} holds a code block.`,
        fix: "Move the code to a later section.",
        subject: name,
      })),
});
