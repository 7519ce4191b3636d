import * as z from "zod";
import { anyOf } from "../../../analysis/document/phrases.js";
import { quote, series } from "../../../core/words.js";
import { compile } from "../../contract/patterns.js";
import { defineRule } from "../../contract/rule.js";
import { itemsIn, label, section, wordList, wordsOf } from "./recommendations.js";

export const recommendationPriority = defineRule({
  id: "recommendation-priority",
  category: "content",
  summary: "Where there are two or more recommendations, each has a priority, on it or on a heading over it.",
  severity: "error",
  options: z.strictObject({ section, priorities: wordList.min(1) }),
  check(context, { section: name, priorities }) {
    const items = itemsIn(context, name);
    if (items.length < 2) return [];
    // Only Latin letters continue a word here: Chinese and Japanese put no space around "P1".
    const mark = compile(`(?<![a-z\\d])${anyOf(priorities)}(?![a-z\\d])`);
    return items
      .filter(({ text, over }) => !mark.test(text) && !mark.test(over))
      .map((item) => ({
        at: item.at,
        message: `This recommendation has no priority, and there are ${items.length}.`,
        fix: `Start it with ${series(
          priorities.map((priority) => quote(`[${priority}]`)),
          "or",
        )}.`,
        subject: wordsOf(label(item)).slice(0, 8).join(" "),
      }));
  },
});
