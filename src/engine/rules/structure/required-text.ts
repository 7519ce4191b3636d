import * as z from "zod";
import { blanked } from "../../../analysis/document/prose.js";
import { quote } from "../../../core/words.js";
import { compile, patternOption } from "../../contract/patterns.js";
import { defineRule } from "../../contract/rule.js";

export const requiredText = defineRule({
  id: "required-text",
  category: "structure",
  summary: "The document holds text that matches a pattern, outside comments.",
  severity: "error",
  options: z.strictObject({
    pattern: patternOption.describe(
      "A regular expression. Letter case is ignored, and `^` matches at every line.",
    ),
    example: z.string().describe("Text that matches, for the fix."),
  }),
  check({ document }, { pattern, example }) {
    const text = blanked(
      document,
      { start: 0, end: document.source.text.length },
      document.markdown?.comments ?? [],
    );
    if (compile(pattern).test(text)) return [];
    return [
      {
        message: `The document has nothing of the form ${quote(example)}.`,
        fix: `Add ${quote(example)}, in your own words.`,
        subject: "text",
      },
    ];
  },
});
