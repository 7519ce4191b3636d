import * as z from "zod";
import { normalKey } from "../../../analysis/document/fields.js";
import { choices, labelOf } from "../../../analysis/schema/wording.js";
import { didYouMean, quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import {
  about,
  because,
  caseOptions,
  caseProblems,
  expanded,
  expression,
  group,
  pointedAt,
  templates,
  withReason,
} from "../../expressions/cases.js";
import { locate } from "../../expressions/locate.js";
import { textOf } from "../../expressions/values.js";
import { verifying } from "../../expressions/verify.js";

export const oneOf = defineRule({
  id: "one-of",
  category: "consistency",
  summary: "A value is one of a list of names, in any letter case.",
  severity: "error",
  options: z.strictObject({
    ...caseOptions,
    group,
    value: expression.describe("The expression that gives the value."),
    values: templates.describe("The names, or `{{ an expression }}` that gives them."),
    loose: z.boolean().default(false).describe("Whether spaces and punctuation are ignored too."),
    at: expression.optional().describe("The value to point at, if not `value`."),
    because,
  }),
  verify: verifying(["value", "at"], ["values", "because"]),
  check: (context, options) =>
    caseProblems(context, options, (scope) => {
      const fold = options.loose ? normalKey : (text: string) => text.normalize().toLowerCase();
      const value = textOf(scope.evaluate(options.value));
      const allowed = expanded(scope, options.values);
      const folded = fold(value);
      if (allowed.some((name) => fold(name) === folded)) return [];
      const origin = locate(scope, options.value);
      const fault = value === "" ? "has no value" : `cannot be ${quote(value)}`;
      const found = origin ? `${labelOf(origin.path)} ${fault}.` : `${quote(value)} is not allowed.`;
      return [
        {
          ...about(scope, pointedAt(scope, options.at, options.value)),
          message: withReason(scope, found, options.because) + didYouMean(value, allowed),
          fix: allowed.length > 0 ? `Use ${choices(allowed)}.` : "Remove it: no value is allowed here.",
        },
      ];
    }),
});
