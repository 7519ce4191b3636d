import * as z from "zod";
import { compile, patternOption } from "../../contract/patterns.js";
import { defineRule } from "../../contract/rule.js";
import { itemsIn, label, section, wordsOf } from "./recommendations.js";

export const recommendationEffort = defineRule({
  id: "recommendation-effort",
  category: "content",
  summary: "Each recommendation has an effort estimate.",
  severity: "warning",
  options: z.strictObject({ section, pattern: patternOption }),
  check: (context, { section: name, pattern }) =>
    itemsIn(context, name)
      .filter(({ text, over }) => !compile(pattern).test(`${over}\n${text}`))
      .map((item) => ({
        at: item.at,
        message: "This recommendation has no effort estimate.",
        fix: "Add one, such as `(2 hours)` or `Effort: small`.",
        subject: wordsOf(label(item)).slice(0, 8).join(" "),
      })),
});
