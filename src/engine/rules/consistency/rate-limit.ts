import * as z from "zod";
import { count } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import type { Scope } from "../../expressions/scope.js";
import { verifying } from "../../expressions/verify.js";
import { commonOptions, crowding, timeAt } from "./crowding.js";

export const rateLimit = defineRule({
  id: "rate-limit",
  category: "consistency",
  summary: "Only so many of a folder's documents start within a span of time.",
  severity: "warning",
  options: z.strictObject({ ...commonOptions, seconds: z.number().positive().describe("The span.") }),
  verify: verifying([]),
  check(context, options) {
    const windowOf = (scope: Scope) => {
      const start = timeAt(scope, options.start);
      return start === undefined ? undefined : { start, end: start + options.seconds };
    };
    return crowding(context, options, windowOf, `that start within ${count(options.seconds, "second")}`);
  },
});
