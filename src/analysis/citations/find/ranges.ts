import { wordLists } from "virtual:citations";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import type { LineRange } from "../citation.js";
import { matchAt } from "./passages.js";

export interface Ranges extends Span {
  ranges: LineRange[];
  isRough: boolean;
}

const MAX_RANGES = 50;
const NUMBER = String.raw`(\d{1,9})(?:C\d{1,4}|:\d{1,4}(?=-\d+:\d))?`;
const DASH = String.raw`(?:[-–—‑−~～至到]|\.\.=?)`;
const NOT_A_LINE = String.raw`(?![\dA-Za-z%]|_[A-Za-z\d]|\.\d)`;
const RANGE = new RegExp(
  String.raw`[~≈]?L?${NUMBER}(?:([*\x60]{0,2}${DASH}[*\x60]{0,2}| ${DASH} | ${anyOf(wordLists.rangeJoiners)} )~?L?${NUMBER})?${NOT_A_LINE}(\+|-(?:end|EOF)\b)?`,
  "y",
);
const SEPARATOR = new RegExp(`[,/、] ?:?|,? ${anyOf(wordLists.listJoiners)} `, "y");
const ENDS_A_LIST = new RegExp(
  String.raw`$|[^ \w-]| [^\p{L}\d\x60*"]| ${anyOf(wordLists.listEnders)}(?!\p{L})`,
  "uy",
);
const COLUMN = /:\d{1,4}(?:-\d{1,4})?(?![\d\w])/y;

function readRange(text: string, index: number): { range: LineRange; end: number } | undefined {
  const match = matchAt(RANGE, text, index);
  if (!match) return undefined;
  const [whole, first = "", dash = "", last = first] = match;
  const end = index + whole.length;
  const range: LineRange = [Number(first), Number(last)];
  // "a.ts:40 - 3 callers" is one line and a remark.
  if (dash.startsWith(" ") && (range[1] < range[0] || !matchAt(ENDS_A_LIST, text, end)))
    return { range: [range[0], range[0]], end: index + whole.indexOf(" ") };
  return { range, end };
}

/** Reads `12`, `12-20`, `L12-L20`, `~12`, `12+` or a list of them at `start`. */
export function readRanges(text: string, start: number): Ranges | undefined {
  const first = readRange(text, start);
  if (!first) return undefined;
  const ranges = [first.range];
  let { end } = first;
  while (ranges.length < MAX_RANGES) {
    const separator = matchAt(SEPARATOR, text, end)?.[0];
    const next = separator && readRange(text, end + separator.length);
    if (!next || (separator.includes(" ") && !matchAt(ENDS_A_LIST, text, next.end))) break;
    // "line 1,200" is one number.
    if (/^,0\d\d$/.test(text.slice(end, next.end))) break;
    ranges.push(next.range);
    end = next.end;
  }
  const isRough = /^[~≈]|[+dF]$/.test(text.slice(start, end));
  return { start, end: end + (matchAt(COLUMN, text, end)?.[0].length ?? 0), ranges, isRough };
}

export const LINE_WORD = anyOf(wordLists.line);
