import * as z from "zod";
import { blanked } from "../../../analysis/document/prose.js";
import { quote } from "../../../core/words.js";
import { patternOption } from "../../contract/patterns.js";
import { defineRule } from "../../contract/rule.js";

export const forbiddenText = defineRule({
  id: "forbidden-text",
  category: "content",
  summary: "No text matches a pattern, outside comments and diagrams.",
  severity: "error",
  options: z.strictObject({
    pattern: patternOption.describe(
      "A regular expression. Letter case is ignored, and `^` matches at every line.",
    ),
    fix: z.string().default("Remove it.").describe("What to do about a match."),
  }),
  check({ document }, { pattern, fix }) {
    const { blocks = [], comments = [] } = document.markdown ?? {};
    const diagrams = blocks.filter(
      (block) => block.type === "code" && block.language?.toLowerCase() === "mermaid",
    );
    const text = blanked(document, { start: 0, end: document.source.text.length }, comments, diagrams);
    return Array.from(text.matchAll(new RegExp(pattern, "gim")))
      .filter(([match]) => match !== "")
      .map(({ 0: match, index }) => ({
        at: { start: index, end: index + match.length },
        message: `${quote(match)} does not belong in this document.`,
        fix,
        subject: match,
      }));
  },
});
