import { remember } from "../../core/objects.js";
import { escapeRegExp } from "../../core/words.js";

const patterns = new WeakMap<readonly string[], RegExp>();

export const anyOf = (phrases: readonly string[]): string =>
  phrases.length === 0
    ? "(?!)"
    : `(?:${phrases.map((phrase) => escapeRegExp(phrase).replace(/ +/g, "\\s+")).join("|")})`;

/** Digits and the letters of scripts that put spaces between words. `\p{L}` takes milliseconds to compile. */
const WORD_PART = "[a-z\\d\\u00C0-\\u052F]";

/** Finds the first of some phrases as whole words, in any letter case and across wrapped lines. */
export const findPhrase = (text: string, phrases: readonly string[]): RegExpExecArray | null =>
  remember(
    patterns,
    phrases,
    () => new RegExp(`(?<!${WORD_PART}_?)${anyOf(phrases)}(?!_?${WORD_PART})`, "i"),
  ).exec(text);
