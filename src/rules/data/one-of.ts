import * as z from "zod";
import { normalKey } from "../../document/fields.js";
import { choices, labelOf } from "../../schema/wording.js";
import { didYouMean, quote } from "../../support/words.js";
import { defineRule } from "../rule.js";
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
} from "./cases.js";
import { locate } from "./locate.js";
import { textOf } from "./values.js";
import { verifying } from "./verify.js";

export const oneOf = defineRule({
  id: "one-of",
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
