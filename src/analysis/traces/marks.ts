import words from "virtual:data/repairs/words";
import { digest } from "../../core/digest.js";
import { remember } from "../../core/objects.js";

/** Twelve bits tell a sentence's words apart, and are too few to find a word in a dictionary. */
const MARK_LENGTH = 2;
const NAME_MARK_LENGTH = 4;
const MAX_WORDS = 16;
const STEM_LENGTH = 5;

const FILLER = new Set(words.filler);

/** Runs of letters or digits, without case, accents and invisible characters. Chinese and Japanese go by character. */
export const tokensOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .match(/[\u3040-\u9fff]|[^\P{L}\u3040-\u9fff]+|\d+/gu) ?? [];

const isTelling = (token: string) => !FILLER.has(token) && !/^(?:\d+|[a-z])$/.test(token);

/** Marks words. It lives as long as one document, since digests are the costly part. */
export class Marker {
  readonly #digests = new Map<string, string>();

  #digest(text: string, length: number): string {
    return remember(this.#digests, text, () => digest(text)).slice(0, length);
  }

  word(token: string): string {
    const stem = token.replace(/(?<=...)(?:ing|e[ds]?|s)$/, "").slice(0, STEM_LENGTH);
    return this.#digest(stem, MARK_LENGTH);
  }

  words(text: string): Set<string> {
    return new Set(
      tokensOf(text)
        .filter(isTelling)
        .map((token) => this.word(token)),
    );
  }

  /** Of a path's last part. Punctuation is left out, so that `round.js` and `round\.js` are one name. */
  name(path: string): string | undefined {
    const letters = tokensOf(path.split(/[\\/]/).findLast(Boolean) ?? "").join("");
    return letters ? `${this.#digest(letters, NAME_MARK_LENGTH)}${letters.length}` : undefined;
  }

  holdsName(text: string, name: string): boolean {
    const length = Number(name.slice(NAME_MARK_LENGTH));
    const tokens = tokensOf(text);
    return tokens.some((_, first) => {
      let letters = "";
      for (let at = first; letters.length < length && at < tokens.length; at++) letters += tokens[at];
      return letters.length === length && name.startsWith(this.#digest(letters, NAME_MARK_LENGTH));
    });
  }
}

export const packMarks = (marks: ReadonlySet<string>): string =>
  [...marks].sort().slice(0, MAX_WORDS).join("");

export const unpackMarks = (packed: string): string[] =>
  packed.match(new RegExp(`.{${MARK_LENGTH}}`, "g")) ?? [];

/** The share of its words by which an edited statement is still the old one. */
export const SAME_WORDS = 0.7;

/** The share of `wanted` that is among `marks`. */
export const shareIn = (wanted: readonly string[], marks: ReadonlySet<string>): number =>
  wanted.length === 0 ? 1 : wanted.filter((mark) => marks.has(mark)).length / wanted.length;
