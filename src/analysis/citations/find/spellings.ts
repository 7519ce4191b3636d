import { wordLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import type { LineRange, Mention } from "../citation.js";
import { lineBefore, matchAt } from "./passages.js";
import { LINE_WORD, type Ranges, readRanges } from "./ranges.js";
import type { Token } from "./tokens.js";

/** The lines that go with a path. */
export interface Locator {
  form: Mention["form"];
  lines: Ranges;
  /** Words or punctuation stand between the two, so the number may belong to something else. */
  isLoose?: boolean;
}

const CLOSERS = String.raw`[\x60*_"'”»]{0,4}(?:\]\([^\s()]{1,300}\))?`;
/** Emphasis, a code span or a link may end before the colon, or start after it. */
const COLON =
  /[`*_]{0,3}(?:\]\([^\s()#]{1,300}\))?[:：∶꞉﹕](?:[`*_[]{0,4}|~~|==|[:#(])(?=[~≈]?L?\d)| :(?=\d)|(?<=`[^\s`]{1,200}) ?: (?=\d[\d,–-]{0,20}`)/y;
/** Codex writes `【F:a.ts†L7-L9】`. */
const ANCHOR = /(?:\?plain=1|[`*]{1,3})?[#†][`*]{0,3}(?=L\d)/y;
/** Cursor opens a fence with `7:9:a.ts`. */
const FENCE_INFO = /(?<=^ *`{3,})(\d{1,9}):(\d{1,9}):$/;
const COMPILER = /\((\d{1,9})(?:, ?\d{1,4}){1,3}\)|\((\d{1,9})\)(?= ?: ?(?:error|warning))/y;
/** `a.ts:650 lines` gives a length. */
const LENGTH_UNIT = / (?:lines|LOC)\b(?! ?[\dA-Za-z])/y;
/** Chinese and Japanese put no space after a colon, so `a.md：12 周` goes on with "12 weeks". */
const COUNTED_THING = / ?(?!行)[%\u3040-\u9FFF\uAC00-\uD7AF]/y;
const HEDGE = anyOf(wordLists.hedges);
const LINK_WORD = anyOf(wordLists.pathToLine);
const PROSE_AFTER = new RegExp(
  String.raw`${CLOSERS}(?<gap>(?:[,:]? (?:function |method |class )?\x60[\w$]{1,60}(?:\(\))?\x60)?\)?[,:，]?\s{0,8}(?:[-–—@] )?[(（[]?(?:${LINK_WORD} ?)?(?<hedge>${HEDGE} )?)[*\x60~]{0,2}` +
    String.raw`(?:${LINE_WORD}[*\x60]{0,2}[ \u00a0\n]?(?:#|[*_\x60]{0,3})|(?=L\d)|(?<counter>第 ?|(?=\d[\d~～–-]{0,12} ?(?:行目|번째 줄|행)))|(?<=\()\x60?:)`,
  "iuy",
);
const PROSE_BEFORE = new RegExp(
  String.raw`(?<![a-zà-ÿа-я])(?:${LINE_WORD} ?|(?=L\d))(?<lines>[~L\d][\d\s,L~–—+-]{0,60}?(?:(?:and|to) \d[\d–-]{0,12})?)[*\x60)]{0,2} (?:${anyOf(wordLists.lineToPath)}(?: the)?(?: file| Datei)? |\()[\x60*"[]{0,3}$`,
  "diu",
);

function attached(text: string, token: Token): Locator | undefined {
  const colon = matchAt(COLON, text, token.end);
  const mark = colon ?? matchAt(ANCHOR, text, token.end);
  const lines = mark && readRanges(text, token.end + mark[0].length);
  if (lines) {
    const isWide = mark[0].endsWith("：");
    if (matchAt(LENGTH_UNIT, text, lines.end) || (isWide && matchAt(COUNTED_THING, text, lines.end)))
      return undefined;
    if (isWide && mark[0].length > 1) return { form: "prose", lines, isLoose: true };
    return { form: colon ? "colon" : "anchor", lines };
  }
  const compiler = matchAt(COMPILER, text, token.end);
  if (!compiler) return undefined;
  const line = Number(compiler[1] ?? compiler[2]);
  const at = { start: token.end + 1, end: token.end + compiler[0].length };
  return { form: "colon", lines: { ...at, ranges: [[line, line]], isRough: false } };
}

/** In "`config: a.json` (line 3)" the line is where that code is. */
const endsLongerCode = (text: string, token: Token) =>
  /^["']?`/.test(text.slice(token.end, token.end + 2)) &&
  /[:=(] ?["']?$/.test(lineBefore(text, token.start, 3));

function proseAfter(text: string, token: Token): Locator | undefined {
  const match = matchAt(PROSE_AFTER, text, token.end);
  const lines = match && readRanges(text, token.end + match[0].length);
  if (!lines) return undefined;
  // The line after an import's target is the importer's.
  if (
    /\b(?:from|import|require\() ?["'`]{0,2}$/.test(lineBefore(text, token.start, 12)) &&
    /^\.\.?\//.test(token.text)
  )
    return undefined;
  // In "`src="logo.svg"` on line 3" the path is a string in the code at that line.
  if (endsLongerCode(text, token) && /["']/.test(text.charAt(token.end))) return undefined;
  const { gap = "", hedge, counter } = match.groups ?? {};
  if (counter !== undefined && !matchAt(/ ?(?:行|번째|행)/y, text, lines.end)) return undefined;
  // In "a.ts, line 3 of b.ts" the line is b's.
  if (matchAt(/ (?:of|in) [`*]{0,2}[\w./-]{1,200}\.[a-z]/y, text, lines.end)) return undefined;
  const isRough = lines.isRough || hedge !== undefined;
  return {
    form: "prose",
    lines: { ...lines, isRough },
    isLoose: /[)\n`]/.test(gap) || match[0].endsWith(":") || endsLongerCode(text, token),
  };
}

function proseBefore(text: string, token: Token): Locator | undefined {
  const before = lineBefore(text, token.start).slice(-100);
  const start = /\d/.test(before) ? PROSE_BEFORE.exec(before)?.indices?.groups?.lines?.[0] : undefined;
  const lines = start === undefined ? undefined : readRanges(text, token.start - before.length + start);
  // In "L341 (`a.md` lock)" the brackets say what is at the line.
  const isRemark = /\([`*"[]{0,3}$/.test(before) && !matchAt(/[`*"\]]{0,3}[),;]/y, text, token.end);
  return lines && !isRemark ? { form: "prose", lines } : undefined;
}

function inFenceInfo(text: string, { start }: Token): Locator | undefined {
  const info = text.charAt(start - 1) === ":" && FENCE_INFO.exec(lineBefore(text, start, 40));
  if (!info) return undefined;
  const ranges: LineRange[] = [[Number(info[1]), Number(info[2])]];
  return { form: "colon", lines: { start: start - info[0].length, end: start - 1, ranges, isRough: false } };
}

export function locatorOf(text: string, token: Token): Locator | undefined {
  return (
    attached(text, token) ?? inFenceInfo(text, token) ?? proseAfter(text, token) ?? proseBefore(text, token)
  );
}

const PERMALINK =
  /^https?:\/\/[^/]+\/([^/]+\/[^#?]+?)(?:\/-)?\/(?:blob|blame|tree)\/([^/#?]+)\/([^#?]+)(?:\?[^#]*)?#(?=L\d)/;

/** A URL of lines on a code host. */
export function readPermalink(text: string, token: Token) {
  const match = PERMALINK.exec(token.text.slice(0, 1000));
  const lines = match && readRanges(text, token.start + match[0].length);
  if (!lines) return undefined;
  const [, repository = "", ref = "", path = ""] = match;
  return { permalink: { repository, ref }, path, lines };
}
