import { remember } from "../support/objects.js";
import { escapeRegExp } from "../support/words.js";

const patterns = new WeakMap<readonly string[], RegExp>();

export const anyOf = (phrases: readonly string[]): string =>
  phrases.length === 0
    ? "(?!)"
    : `(?:${phrases.map((phrase) => escapeRegExp(phrase).replace(/ +/g, "\\s+")).join("|")})`;

/** Finds the first of some phrases as whole words, in any letter case and across wrapped lines. */
export const findPhrase = (text: string, phrases: readonly string[]): RegExpExecArray | null =>
  remember(
    patterns,
    phrases,
    () => new RegExp(`(?<![\\p{L}\\p{N}])${anyOf(phrases)}(?![\\p{L}\\p{N}])`, "iu"),
  ).exec(text);
