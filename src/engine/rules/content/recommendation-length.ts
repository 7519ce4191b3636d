import * as z from "zod";
import { count, figure } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { recommendationsIn } from "./recommendation-items.js";
import { section } from "./recommendations.js";

export const recommendationLength = defineRule({
  id: "recommendation-length",
  category: "content",
  summary: "The recommendations are long enough to act on.",
  severity: "warning",
  options: z.strictObject({ section, min: z.int().min(0) }),
  check(context, { section: name, min }) {
    const found = recommendationsIn(context, name);
    if (!found || found.none) return [];
    const { length } = Array.from(found.text.replace(/\s+/g, " ").normalize());
    if (length >= min) return [];
    const message = `The ${name} section has ${count(length, "character")}; under ${figure(min)} is rarely enough to act on.`;
    return [
      {
        at: found.at,
        message,
        fix: "Say what to change, where and why.",
        subject: name,
        measure: min - length,
      },
    ];
  },
});
