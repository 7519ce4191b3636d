import { distance } from "fastest-levenshtein";

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/** One line with nothing that moves a cursor, reorders text or hides in it. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, " ");

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/**
 * Puts a user's text into a message. Messages are plain text in which backticks mark quotations,
 * and every renderer keeps what is between them inert.
 */
export function quote(text: string, length = 120): string {
  const line = printable(text).replace(/\s+/g, " ").replaceAll("`", "'").trim();
  return `\`${clip(line, length) || "(empty)"}\``;
}

export const figure = (value: number): string =>
  String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");

/** Rounds down, so that a rate under a target never reads as the target. */
export const percent = (share: number): string =>
  Number.isNaN(share) ? "–" : `${Math.floor(share * 1000 + 1e-9) / 10}%`;

export const count = (value: number, noun: string, plural = `${noun}s`): string =>
  `${figure(value)} ${value === 1 ? noun : plural}`;

const TYPE_NAMES: Record<string, string> = {
  object: "a map",
  record: "a map",
  array: "a list",
  string: "text",
  number: "a number",
  integer: "a whole number",
  int: "a whole number",
  boolean: "true or false",
};

/** A type of JSON Schema's or zod's, in plain words. */
export const typeName = (type: string): string => TYPE_NAMES[type] ?? type;

export function series(items: readonly string[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function nearMiss(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.slice(0, 200).toLowerCase();
  let best: string | undefined;
  let bound = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const gap = distance(typed, candidate.toLowerCase());
    if (gap < bound && gap < candidate.length) [best, bound] = [candidate, gap];
  }
  return best;
}

export function didYouMean(word: string, candidates: Iterable<string>): string {
  const candidate = nearMiss(word, candidates);
  return candidate === undefined ? "" : ` Did you mean ${quote(candidate)}?`;
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** A group that matches any one of a list's patterns. */
export const anyOf = (patterns: readonly string[]): string => `(?:${patterns.join("|")})`;

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
