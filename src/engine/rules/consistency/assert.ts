import * as z from "zod";
import { quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import {
  about,
  caseOptions,
  caseProblems,
  expression,
  group,
  pointedAt,
  worded,
} from "../../expressions/cases.js";
import { verifying } from "../../expressions/verify.js";

export const assert = defineRule({
  id: "assert",
  category: "consistency",
  summary: "An expression over the document, its earlier version and the files around it is true.",
  severity: "error",
  options: z.strictObject({
    ...caseOptions,
    group,
    that: expression.describe("The expression that must be true."),
    at: expression.optional().describe("The value to point at. By default, the first that `that` reads."),
    message: z.string().optional().describe("What is wrong. `{{ expression }}` puts in a value."),
    fix: z.string().optional().describe("What to do about it."),
  }),
  verify: verifying(["that", "at"], ["message", "fix"]),
  check: (context, options) =>
    caseProblems(context, options, (scope) => {
      if (scope.holds(options.that)) return [];
      return [
        {
          ...about(scope, pointedAt(scope, options.at, options.that)),
          message: options.message
            ? worded(scope, options.message)
            : `${quote(options.that, 300)} is not true.`,
          fix: options.fix
            ? worded(scope, options.fix)
            : `Change the document so that ${quote(options.that, 300)}.`,
        },
      ];
    }),
});
