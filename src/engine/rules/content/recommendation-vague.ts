import * as z from "zod";
import { anyOf } from "../../../analysis/document/phrases.js";
import { quote } from "../../../core/words.js";
import { compile } from "../../contract/patterns.js";
import { defineRule } from "../../contract/rule.js";
import { itemsIn, section, wordList, wordsOf } from "./recommendations.js";

const VAGUE_WORD_LIMIT = 8;

export const recommendationVague = defineRule({
  id: "recommendation-vague",
  category: "content",
  summary: 'A recommendation says more than "improve security".',
  severity: "warning",
  options: z.strictObject({ section, verbs: wordList, objects: wordList }),
  check(context, { section: name, verbs, objects }) {
    const vague = compile(
      `\\b${anyOf(verbs)}\\s+(?:(?:the|overall|general|some|more|our)\\s+){0,2}${anyOf(objects)}\\b`,
    );
    return itemsIn(context, name).flatMap(({ at, text }) => {
      const bare = text.replace(/\([^()]*\)|\bP\d\b/gi, " ");
      const phrase = vague.exec(bare)?.[0];
      const isSpecific = /[`\d/]|\w\.\w/.test(bare) || wordsOf(bare).length > VAGUE_WORD_LIMIT;
      if (phrase === undefined || isSpecific) return [];
      return [
        {
          at,
          message: `${quote(phrase)} does not say what to do.`,
          fix: "Name the change, and the file or component that it goes in.",
          subject: phrase.toLowerCase(),
        },
      ];
    });
  },
});
