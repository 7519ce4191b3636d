import { lookAlikes } from "virtual:screening";
import { rewrite, type View } from "./view.js";

const BACKSLASH_ESCAPE = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|\n[ \t]*|[nrtfvNLP -/:-@[-`{-~])/;
const ENTITY = /&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|nbsp|ensp|emsp|thinsp|shy|zwn?j|quot);/;
const INLINE_TAG = /<\/?(?:b|i|u|s|em|strong|span|mark|small|sub|sup|wbr|br) ?\/?>|<!--[^<>\n]{0,20}-->/;
// In pasted terminal output, the `m` that ends a colour code would join the next word.
const COLOUR_CODE = /(?:\x1B|\\(?:u001[bB]|x1[bB]|033|e))\[[\d;]{0,30}m/;
const ESCAPE = new RegExp(
  [COLOUR_CODE, BACKSLASH_ESCAPE, ENTITY, INLINE_TAG].map(({ source }) => source).join("|"),
  "g",
);

const character = (code: number) => (code <= 0x10ffff ? String.fromCodePoint(code) : "");

function resolveEscape(found: string): string {
  if (COLOUR_CODE.test(found)) return "";
  if (/^(?:\\[uUx]|&#[xX])/.test(found)) return character(Number.parseInt(found.replace(/^\W+./, ""), 16));
  if (found.startsWith("&#")) return character(Number.parseInt(found.slice(2), 10));
  if (/^(?:\\[nrLNP]|<br)/.test(found)) return "\n";
  if (/^\\[tfv]|sp;$/.test(found)) return " ";
  if (found === "&quot;") return '"';
  return /^\\[^\n]/.test(found) ? found.slice(1) : "";
}

/**
 * Resolves the escapes of JSON, YAML, Markdown and HTML. It works on the raw text, so that keys,
 * comments and files that do not parse are covered, and every place is exact.
 */
export const unescaped = (view: View): View => rewrite(view, ESCAPE, resolveEscape);

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Mn}\p{Me}\p{Cc}]/gu;
// Typography, arrows, box drawing, ticks and CJK are common, and imitate no letter.
const FOLDABLE =
  /[^\t\n -~\u2013-\u2023\u2026\u2190-\u2194\u2500-\u27BF\u4E00-\u9FFF\uAC00-\uD7AF](?<![\u2600-\u27BF]\uFE0F)(?:(?<=[\uD800-\uDBFF])[\uDC00-\uDFFF])?/g;

function foldCharacter(found: string): string {
  if (/[\s\x85\u2800]/.test(found) && found !== "\uFEFF") return " ";
  const plain = found.normalize("NFKD").replace(INVISIBLE, "");
  // Some ligatures expand to a whole phrase, and none of those spells English.
  if (plain.length > 4) return found;
  return lookAlikes[found] ?? lookAlikes[plain] ?? plain;
}

/** Drops invisible characters and accents, and spells look-alike letters in ASCII. */
export const folded = (view: View): View => rewrite(view, FOLDABLE, foldCharacter);
