import * as z from "zod";
import { type Sentence, sentencesOutside, splitSentences } from "../../../analysis/document/sentences.js";
import type { Block } from "../../../core/document.js";
import { count, quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { writtenSection } from "../../contract/sections.js";
import { proseIn, section } from "./summary.js";

const SHOWN_SENTENCES = 6;
/** A few words in bold, on their own and with no stop, stand for a heading. */
const LABEL = /^\*\*[^*\n.!?。]{1,30}\*\*:?$/;
/** With no stop, this or a table's row may be a sentence, and may be none. */
const FIELD = /^[^:：]{1,30}[:：]/;

export const abbreviationsOption = z
  .strictObject({
    inner: z
      .array(z.string())
      .default([])
      .describe("Never end a sentence. Lower case, without the last full stop."),
    final: z.array(z.string()).default([]).describe("May end one."),
  })
  .prefault({});

export function showSplit(sentences: readonly Sentence[]): string {
  const shown = sentences
    .slice(0, SHOWN_SENTENCES)
    .map(({ text }, index) => `(${index + 1}) ${quote(text, 48)}`);
  return shown.join(" ") + (sentences.length > SHOWN_SENTENCES ? " …" : "");
}

export const summarySentences = defineRule({
  id: "summary-sentences",
  category: "content",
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
