import * as z from "zod";
import { count, figure } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { writtenSection } from "../../contract/sections.js";
import { proseIn, section } from "./summary.js";

export const summaryLength = defineRule({
  id: "summary-length",
  category: "content",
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
