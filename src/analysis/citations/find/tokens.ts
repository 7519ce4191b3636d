import { matchesIn } from "../../../core/matches.js";
import type { Span } from "../../../core/source.js";
import { lineBefore, matchAt } from "./passages.js";

/** A run of characters that could be a path, or a URL. */
export interface Token extends Span {
  text: string;
  isUrl: boolean;
  label?: string;
}

const URL = String.raw`(?<![a-zA-Z])(?!file:|vscode:)[a-zA-Z]{2,12}:\/\/(?:[^\s<>()[\]"'\x60|]|\([\w.-]{1,60}\)|\[[\w.-]{1,60}\])+`;
/** Route folders such as `(auth)` and `[id]` are part of a path; other brackets end it. */
const ROUTE = String.raw`\([\w.-]{1,60}\)(?=[/\\])|\[\[?[\w.-]{1,60}\]\]?(?=[/\\]|\.\w)`;
const PATH = String.raw`(?:(?<!\w)[a-zA-Z]:(?=[/\\]))?(?:(?![a-zA-Z]{2,12}:\/\/)[\p{L}\p{M}\p{N}\p{Cf}_./\\@$%~+…-]|${ROUTE})+`;
const TOKEN = new RegExp(`(${URL})|(?:file|vscode):/{1,2}(?:file)?(?=/)|(${PATH})`, "gu");

const MAX_PATH_LENGTH = 400;
const MAX_WORDS_IN_PATH = 8;
/** The letters of Thai, Korean, Japanese and Chinese, by block: `\p{sc=…}` is slow to compile. */
const UNSPACED = String.raw`\u0E00-\u0E7F\u1100-\u11FF\u3005-\u9FFF\uAC00-\uD7FF\uF900-\uFAFF\uFF66-\uFFDC\u{20000}-\u{3FFFF}`;
/** In scripts without spaces, words touch the path on both sides. */
const WORDS_BEFORE = new RegExp(String.raw`^[^/]*[${UNSPACED}](?=[A-Za-z]|\.{1,2}/)`, "u");
const WORDS_AFTER = new RegExp(String.raw`(?<=\.[A-Za-z]{1,12})[${UNSPACED}][^/]*$`, "u");
const LABEL = /^([^/@]*)@(?!v?\d)(?=.)/;

function* pathTokens(raw: string, index: number): Generator<Token> {
  const lead = WORDS_BEFORE.exec(raw.slice(0, raw.search(WORDS_AFTER) + 1 || undefined))?.[0] ?? "";
  const label = LABEL.exec(raw.slice(lead.length));
  const isScoped = label?.[1] === "" && raw.includes("/");
  let start = lead.length + (label && !isScoped ? label[0].length : 0);
  start += /^(?:-+|\+(?=.*\/)|~~|(?:\.{3}|…)(?![/\\]))?/.exec(raw.slice(start))?.[0].length ?? 0;
  const tail = raw.slice(start).search(WORDS_AFTER);
  let end = tail === -1 ? raw.length : start + tail;
  while (end > start && ".-~…\\_".includes(raw.charAt(end - 1))) end--;
  if (end > start) {
    const token = { text: raw.slice(start, end), start: index + start, end: index + end, isUrl: false };
    yield label?.[1] ? { ...token, label: label[1] } : token;
  }
}

/** A dot or a slash inside a word, a line number, or a name such as `Makefile` or `README`. */
const SIGN_OF_PATH = /[./\\][^\s.]|[:#：][~≈]?L?\d|file\b|[A-Z]{6}/g;
const REST_OF_WORD = /\S*/y;

/** The runs of non-space characters that could hold a path. Most words cannot, and are never visited. */
function* likelyWords(text: string): Generator<Span> {
  for (let sign = matchAt(SIGN_OF_PATH, text, 0); sign; ) {
    let start = sign.index;
    while (start > 0 && /\S/.test(text.charAt(start - 1))) start--;
    const end = sign.index + (matchAt(REST_OF_WORD, text, sign.index)?.[0].length ?? 1);
    yield { start, end };
    sign = matchAt(SIGN_OF_PATH, text, end);
  }
}

/** Every token with a dot or a slash, or that a line number could follow. */
export function* tokensOf(text: string): Generator<Token> {
  for (const word of likelyWords(text)) {
    for (const match of matchesIn(text.slice(word.start, word.end), TOKEN)) {
      const [, url, raw] = match;
      const index = word.start + match.index;
      if (url) yield { text: url, start: index, end: index + url.length, isUrl: true };
      if (!raw || raw.length > MAX_PATH_LENGTH || !/\p{L}/u.test(raw)) continue;
      if (!/[./\\].|file$|^[A-Z]{6}/.test(raw) && !/[:#]/.test(text.charAt(index + raw.length))) continue;
      // In "a.ts:3/b.ts:4" the 3 is not a folder.
      const skip = (text.charAt(index - 1) === ":" && /^[\d-]+[/-](?=\D)/.exec(raw)?.[0].length) || 0;
      yield* pathTokens(raw.slice(skip), index + skip);
    }
  }
}

/** Where the path could start, longest first, if the words before a token belong to it. */
export function earlierStarts(text: string, token: Token): number[] {
  const before = /^\.{0,2}\//.test(token.text) ? "" : lineBefore(text, token.start);
  const starts: number[] = [];
  for (let at = before.length - 1; at >= 0 && starts.length < MAX_WORDS_IN_PATH; at--) {
    if (/[`"|*:<>]/.test(before.charAt(at)) || before.startsWith("](", at - 1)) break;
    const startsWord = before.charAt(at) !== " " && /^$|[ `"'|*:<>([]/.test(before.charAt(at - 1));
    if (startsWord) starts.push(token.start - before.length + at);
  }
  // A leading underscore can also open emphasis.
  const emphasis = /^_{1,2}/.exec(token.text)?.[0].length;
  return emphasis ? [...starts.reverse(), token.start, token.start + emphasis] : starts.reverse();
}
