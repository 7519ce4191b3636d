import { fileLists } from "virtual:citations";
import { matchesIn } from "../../../core/matches.js";
import { lastStartingBy } from "../../../core/source.js";
import { hasKnownExtension } from "../file-names.js";
import type { Passage } from "./passages.js";

/** Only a word with a digit can cite a line, and only these characters can disguise it. */
const DISGUISE = /[\\&<*\p{Cf}０-９]/u;
const DIGIT = /[\d０-９]/;
const WORD_WITH_DIGIT = /(?<!\S)[^\s\d０-９]*[\d０-９]\S*/g;
const MAX_WORD_LENGTH = 600;
const ENTITIES = new Map(Object.entries(fileLists.entities));
const MARKUP =
  /&#(x[\da-f]{1,4}|\d{1,5});|&([a-z]{3,14});|\\([!-/:-@[\]~])|<\/?(?:[biu]|em|strong|code|span|kbd|wbr|mark|ins|tt|samp|su[bp]) ?\/?>|\*{1,3}|\p{Cf}|[０-９]/giu;

/** In `src\[id]\.env` the backslashes part folders. In `src/\[id\]/a\.ts` they escape. */
function isEscape(word: string, at: number, character: string): boolean {
  if (":#/])".includes(character) || word.includes("/")) return true;
  if (character === "-") return DIGIT.test(word.charAt(at - 1)) && DIGIT.test(word.charAt(at + 2));
  if (character === ".")
    return hasKnownExtension(`a${/^\.\w+(?![\w.]|\\[^:#])/.exec(word.slice(at + 1))?.[0]}`);
  return character === "[" && word.includes("\\]");
}

/** Emphasis inside a path or a number shows as nothing. Around one it means something, and a glob has no pair. */
function isInnerEmphasis(word: string, at: number, mark: string): boolean {
  const [before, after] = [word.slice(0, at), word.slice(at + mark.length)];
  const pair = /[\w/.-](\*{1,3})\w[\w./-]*(?<=\w)$/.exec(before.slice(-120));
  const opens = /[\w/.-]$/.test(before) && /^\w[\w./-]*(?<=\w)(\*{1,3})/.exec(after)?.[1] === mark;
  return opens || pair?.[1] === mark;
}

function shown(word: string, { 0: whole, 1: code, 2: name, 3: escaped, index }: RegExpExecArray): string {
  if (code) return String.fromCharCode(Number(`0${code}`)).replace(/\p{Cf}/u, "");
  if (name) return ENTITIES.get(name) ?? whole;
  if (escaped) return isEscape(word, index, escaped) ? escaped : whole;
  if (whole.startsWith("*")) return isInnerEmphasis(word, index, whole) ? "" : whole;
  if (DIGIT.test(whole)) return whole.normalize("NFKC");
  // `</code><code>` keeps two things apart.
  return whole.startsWith("</") && /^<[a-z]/i.test(word.slice(index + whole.length)) ? " " : "";
}

/** A passage as a reader sees it, so that markup inside a citation does not hide it. */
export function asRead(passage: Passage): Passage {
  const { text } = passage;
  if (!DISGUISE.test(text)) return passage;
  const pieces: string[] = [];
  /** From `start` in the new text on, an index is `shift` short of the old one. */
  const shifts = [{ start: 0, shift: 0 }];
  let [from, shift] = [0, 0];
  for (const { 0: word, index } of matchesIn(text, WORD_WITH_DIGIT)) {
    if (word.length > MAX_WORD_LENGTH || !DISGUISE.test(word)) continue;
    for (const match of word.matchAll(MARKUP)) {
      const replacement = shown(word, match);
      if (replacement === match[0]) continue;
      pieces.push(text.slice(from, index + match.index), replacement);
      from = index + match.index + match[0].length;
      shift += match[0].length - replacement.length;
      shifts.push({ start: from - shift, shift });
    }
  }
  if (pieces.length === 0) return passage;
  const shiftAt = (index: number) =>
    shifts[lastStartingBy(shifts.length, (at) => shifts[at]?.start ?? 0, index)]?.shift ?? 0;
  return {
    ...passage,
    text: pieces.join("") + text.slice(from),
    offset: (index) => passage.offset(index + shiftAt(index)),
  };
}
