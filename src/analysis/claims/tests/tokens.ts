import words from "virtual:tests/wording";
import type { Span } from "../../../core/source.js";

export interface Token extends Span {
  type: "word" | "number" | "code" | "mark" | "quotation";
  /** A word in lower case, or code without its backticks. */
  text: string;
  /** A number's value, and the whole that it is out of, as in "11/12". */
  value?: number;
  outOf?: number;
}

/** No claim is this long, so a longer sentence is read in pieces. */
const MAX_SENTENCE_TOKENS = 120;
const NUMBER = String.raw`\d{1,3}(?:,\d{3}){1,2}|\d{1,7}`;
const TOKEN = new RegExp(
  [
    "`(?<code>[^`]{1,300})`",
    "(?<quotation>[\"“][^\"“”\\n]{1,200}[\"”]|~~[^~]{1,200}~~|(?<!\\w)['‘][^'‘’\\n]{1,200}['’](?!\\w))",
    String.raw`~?(?<number>${NUMBER})(?:(?: ?/ ?| of | out of )(?<outOf>${NUMBER}))?\+?(?![\w%/]|[.-]\w)`,
    String.raw`(?<word>[a-z\d](?:[\w'’/@-]{0,80}[a-z\d%])?(?:(?:\.|::?)\w[\w/-]{0,80}){0,8})`,
    String.raw`(?<mark>[.!?;:,|()—–→=\n❌✗✘]| - )`,
  ].join("|"),
  "gi",
);

const numberOf = (digits?: string) => (digits === undefined ? undefined : Number(digits.replaceAll(",", "")));

function tokenOf({ 0: whole, index, groups = {} }: RegExpExecArray, offset: number): Token {
  const span = { start: offset + index, end: offset + index + whole.length };
  const { code, quotation, number, outOf, word } = groups;
  if (code !== undefined) return { ...span, type: "code", text: code.trim() };
  if (quotation !== undefined) return { ...span, type: "quotation", text: "" };
  if (number !== undefined)
    return { ...span, type: "number", text: whole, value: numberOf(number), outOf: numberOf(outOf) };
  if (word === undefined) return { ...span, type: "mark", text: whole === " - " ? "—" : whole };
  const text = word.toLowerCase().replaceAll("’", "'");
  const value = words["number-words"].indexOf(text);
  return value === -1 ? { ...span, type: "word", text } : { ...span, type: "number", text, value };
}

/** A line break ends a sentence unless the text only wraps there. */
const wraps = (text: string, at: number): boolean => /^\n[ \t]*[a-z`(]/.test(text.slice(at, at + 20));

/** The sentences of a text that starts at `offset`. Emphasis and emoji are left out. */
export function sentencesOf(text: string, offset: number): Token[][] {
  let sentence: Token[] = [];
  const sentences = [sentence];
  for (const match of text.matchAll(TOKEN)) {
    const token = tokenOf(match, offset);
    if (token.text === "\n" && wraps(text, match.index)) continue;
    if (token.text !== "\n") sentence.push(token);
    const isEnd = token.type === "mark" && ".!?\n".includes(token.text) && sentence.at(-2)?.text !== "e.g";
    if (isEnd || sentence.length >= MAX_SENTENCE_TOKENS) {
      sentence = [];
      sentences.push(sentence);
    }
  }
  return sentences;
}

export const isAmong = (token: Token | undefined, list: readonly string[]): boolean =>
  token !== undefined && token.type !== "code" && list.includes(token.text);

/** The words among some tokens, to search for phrases in. */
export const proseOf = (tokens: readonly Token[]): string =>
  tokens.map(({ type, text }) => (type === "code" ? "`" : text)).join(" ");
