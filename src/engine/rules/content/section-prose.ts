import * as z from "zod";
import { blanked } from "../../../analysis/document/prose.js";
import type { Heading } from "../../../core/document.js";
import { count, quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";

export const sectionProse = defineRule({
  id: "section-prose",
  category: "content",
  summary: "A section has only so many lines of prose. Tables, lists and code do not count.",
  severity: "error",
  options: z.strictObject({
    max: z.int().positive().default(20).describe("Lines between one heading and the next."),
  }),
  check({ document }, { max }) {
    const { blocks = [], comments = [] } = document.markdown ?? {};
    const lines = new Map<Heading | undefined, number>();
    let heading: Heading | undefined;
    for (const block of blocks) {
      if (block.type === "heading") heading = block;
      if (block.type !== "paragraph" || block.item) continue;
      const written = blanked(document, block, comments)
        .split("\n")
        .filter((line) => /\S/.test(line));
      lines.set(heading, (lines.get(heading) ?? 0) + written.length);
    }
    return [...lines]
      .filter(([, total]) => total > max)
      .map(([at, total]) => ({
        at,
        message: `${at ? `The section ${quote(at.title)}` : "The opening"} has ${count(total, "line")} of prose, over the limit of ${max}.`,
        fix: "Cut it, or put it in a table.",
        subject: at?.title ?? "",
        measure: total - max,
      }));
  },
});
