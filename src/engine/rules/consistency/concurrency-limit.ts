import * as z from "zod";
import { defineRule } from "../../contract/rule.js";
import { expression } from "../../expressions/cases.js";
import type { Scope } from "../../expressions/scope.js";
import { verifying } from "../../expressions/verify.js";
import { commonOptions, crowding, timeAt } from "./crowding.js";

export const concurrencyLimit = defineRule({
  id: "concurrency-limit",
  category: "consistency",
  summary: "Only so many of a folder's documents run at once.",
  severity: "warning",
  options: z.strictObject({
    ...commonOptions,
    end: z.string().describe("The key that holds the finishing time."),
    running: expression.optional().describe("Whether one with no finishing time still counts."),
  }),
  verify: verifying(["running"]),
  check(context, options) {
    const runOf = (scope: Scope) => {
      const start = timeAt(scope, options.start);
      if (start === undefined) return undefined;
      const end = timeAt(scope, options.end) ?? (scope.holds(options.running ?? "false") ? Infinity : start);
      return end > start ? { start, end } : undefined;
    };
    return crowding(context, options, runOf, "that run at once");
  },
});
