import * as z from "zod";
import { sentencesOutside, splitSentences } from "../../../analysis/document/sentences.js";
import { labelOf } from "../../../analysis/schema/wording.js";
import { count } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { about, caseOptions, caseProblems, expression, pointedAt } from "../../expressions/cases.js";
import { textOf } from "../../expressions/values.js";
import { verifying } from "../../expressions/verify.js";
import { abbreviationsOption, showSplit } from "./summary-sentences.js";

export const sentenceCount = defineRule({
  id: "sentence-count",
  category: "content",
  summary: "A text value has the set number of sentences.",
  severity: "error",
  options: z.strictObject({
    ...caseOptions,
    value: expression.describe("The expression that gives the text."),
    min: z.int().nonnegative().default(1),
    max: z.int().positive(),
    abbreviations: abbreviationsOption,
  }),
  verify: verifying(["value"]),
  check: (context, options) =>
    caseProblems(context, options, (scope) => {
      const { value, min, max, abbreviations } = options;
      const sentences = splitSentences(textOf(scope.evaluate(value)).replace(/\s+/g, " "), abbreviations);
      const measure = sentencesOutside(sentences, min, max);
      if (measure === 0) return [];
      const origin = pointedAt(scope, value);
      return [
        {
          ...about(scope, origin),
          message:
            `${labelOf(origin?.path ?? [])} has ${count(sentences.length, "sentence")}. ${showSplit(sentences)}`.trim(),
          fix: `Write ${min === max ? "" : `${min} to `}${count(max, "sentence")}.`,
          measure,
        },
      ];
    }),
});
