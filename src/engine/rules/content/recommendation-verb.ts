import * as z from "zod";
import { anyOf } from "../../../analysis/document/phrases.js";
import { remember } from "../../../core/objects.js";
import { series } from "../../../core/words.js";
import { defineRule, type Problem } from "../../contract/rule.js";
import { recommendationsIn } from "./recommendation-items.js";
import { section, wordList, wordsOf } from "./recommendations.js";

/** English does not go on for this many words without one of its commonest. */
const TELLING_WORDS = 12;
const PASSIVE_DEMAND =
  /\b(?:should|must|needs? to|ha(?:s|ve) to)\s+be\s+(?:\w+ed|\w*written|made|kept|set|split|run|sent)\b/i;

const withoutCode = (text: string) => text.replace(/`[^`]*`/g, " ");

const verbOptions = z.strictObject({
  section,
  verbs: wordList.describe("Count anywhere, as whole words or with -ing."),
  "leading-verbs": wordList.describe(
    "Are nouns too, so they count only where a clause starts or after a word such as `should`.",
  ),
  "english-words": wordList.describe("With `foreign-words`, tells English from other languages."),
  "foreign-words": wordList,
});

const clauseOpeners = new WeakMap<object, RegExp>();

function hasVerb(text: string, options: z.output<typeof verbOptions>): boolean {
  const verbs = new Set(options.verbs.map((verb) => verb.toLowerCase()));
  const isVerb = (word: string) => {
    const stem = word.replace(/ing$/, "");
    return (
      verbs.has(word) ||
      (stem !== word && [stem, `${stem}e`, stem.slice(0, -1)].some((form) => verbs.has(form)))
    );
  };
  const opener = remember(clauseOpeners, options, () => {
    const before =
      "(?:^[^\\w\\n]{0,4}|[.:;,|\\])*–—-][^\\w\\n]{0,4}|\\b(?:p[0-3]|\\w{3,12}ly|should|must|to|please|and|then|also|first|always|never|not|we))";
    return new RegExp(
      `${before}[ *_]{0,4}\\b${anyOf(options["leading-verbs"])}\\b(?! (?:is|are|was|were|of)\\b)`,
      "im",
    );
  });
  return wordsOf(text).some(isVerb) || opener.test(text) || PASSIVE_DEMAND.test(text);
}

function isEnglish(text: string, options: z.output<typeof verbOptions>): boolean {
  const words = wordsOf(text.normalize());
  const foreign = words.filter((word) => /[^a-z]/.test(word) || options["foreign-words"].includes(word));
  const english = words.filter((word) => options["english-words"].includes(word));
  return foreign.length <= english.length && (english.length > 0 || words.length < TELLING_WORDS);
}

export const recommendationVerb = defineRule({
  id: "recommendation-verb",
  category: "content",
  summary: 'At least one recommendation has an action verb, or the section says "None" with a reason.',
  severity: "error",
  options: verbOptions,
  check(context, options): Problem[] {
    const found = recommendationsIn(context, options.section);
    if (!found || found.none === "reasoned") return [];
    const { at, none } = found;
    if (none) {
      return [
        {
          at,
          message: "There are no recommendations, and no reason is given.",
          fix: "After `None:`, say in your own words why nothing is needed. If something is, recommend it.",
          subject: "reason",
        },
      ];
    }
    const text = withoutCode(found.text);
    if (hasVerb(text, options)) return [];
    return [
      {
        at,
        message: "No recommendation has an action verb.",
        fix: `Start each with what to do, such as ${series(options.verbs.slice(0, 6), "or")}. If nothing is needed, write "None" and the reason.`,
        subject: "verb",
        atMost: isEnglish(text, options) ? "error" : "warning",
      },
    ];
  },
});
