import * as z from "zod";
import { remember } from "../../support/objects.js";
import { count, figure, quote, series } from "../../support/words.js";
import { compile, patternOption } from "../patterns.js";
import { anyOf } from "../phrases.js";
import { defineRule, type Problem, type RuleContext } from "../rule.js";
import { type Recommendation, recommendationsIn } from "./recommendation-items.js";

const section = z.string().default("Recommendations");
const wordList = z.array(z.string().min(1));
const VAGUE_WORD_LIMIT = 8;
/** English does not go on for this many words without one of its commonest. */
const TELLING_WORDS = 12;
const PASSIVE_DEMAND =
  /\b(?:should|must|needs? to|ha(?:s|ve) to)\s+be\s+(?:\w+ed|\w*written|made|kept|set|split|run|sent)\b/i;

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const withoutCode = (text: string) => text.replace(/`[^`]*`/g, " ");
const label = ({ text }: Recommendation) => text.split("\n", 1)[0] ?? "";

/** The items to judge one by one: none where the section says that there are none. */
function itemsIn(context: RuleContext, name: string): Recommendation[] {
  const found = recommendationsIn(context, name);
  return found && !found.none ? found.items : [];
}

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
          fix: "Say why, as in `None: every check passed.`",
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

export const recommendationPriority = defineRule({
  id: "recommendation-priority",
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

export const recommendationLength = defineRule({
  id: "recommendation-length",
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

export const recommendationVague = defineRule({
  id: "recommendation-vague",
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

export const recommendationEffort = defineRule({
  id: "recommendation-effort",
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
