import { fileLists, wordLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import type { LineRange, Quote } from "../citation.js";
import { looksLikeFile, nameOf } from "../file-names.js";
import { type CitedFile, squeeze } from "./cited-file.js";

export type Match =
  | { result: "matches" | "not-found" | "unsure"; isSymbol?: boolean; isCommon?: boolean }
  | { result: "elsewhere"; places: LineRange[]; isSymbol?: boolean; isWhole: boolean; excerpt?: string };

/** Authors cite the comment over a statement, or the `if` around it. */
const NEAR = 3;
const MAX_BLOCK_LINES = 40;
const MAX_WINDOW_CHARACTERS = 20_000;
/** A word that is on more lines than this is near most citations by chance. */
const MAX_TELLING_PLACES = 5;
const MAX_LOOSE_PLACES = 20;
const MIN_CODE_LENGTH = 6;

const UNSURE: Match = { result: "unsure" };
const SYMBOL = /^[@#.<]?(?:[\w$]+(?:\.|::|#|->))*([A-Za-z_$][\w$]*)[!?]?(?:\((?:\.{3}|…)?\)| ?\/?>)?$/;
/** Markup spells `#order-list` as `id="order-list"`. */
const SELECTOR = /^[#.]([a-z]\w*-[\w-]+)$/i;
/** A plain word such as `refund` is a symbol only if the file declares it. */
const DECLARATION = new RegExp(
  String.raw`^\s*(?:${anyOf(fileLists.modifiers)} )*${anyOf(fileLists.declarers)} ([\w$]+)`,
);
const CALLED = /(?<![\w$])[A-Za-z_$][\w$]{2,}(?=\()/g;
const ELLIPSIS = /\.{3}(?![\w$])|…/;
const STATEMENT = new RegExp(String.raw`;$|^${anyOf(fileLists.statements)}\b.*[^\w\s]|^[\w.$[\]]+ [+:-]?= `);
/** A formula in words, or a message about the code. */
const PROSE = new RegExp(
  String.raw` [a-z]+ [a-z]+$|(?:^| )[a-z]+ [a-z]+ [a-z]+ |= [\d.,]+ ?${anyOf(wordLists.units)}$`,
);
/** A comment, or carets that point into the line above. */
const COMMENT = /^\s*(?:\/\/|#(?![[\w!])|\/?\*|--|<!--|"""|'''|\^)/;

const isDistinctive = (word: string) =>
  word.length >= 4 && /[a-z][A-Z]|[A-Za-z\d]_[A-Za-z]|^_[a-z]/.test(word);

const namesIn = (code: string) => (code.match(/[A-Za-z_$][\w$]*/g) ?? []).filter(isDistinctive);

const touches = (places: readonly LineRange[], ranges: readonly LineRange[], slack = NEAR) =>
  places.some(([from, to]) => ranges.some(([start, end]) => from <= end + slack && to >= start - slack));

const tokensOf = (code: string) =>
  squeeze(code.replace(/[\s,;]+/g, "\n")).match(/[\w$]+|[^\s\w$"(){}[\]]/g) ?? [];

function matchSymbol(
  text: string,
  name: string,
  file: CitedFile,
  ranges: readonly LineRange[],
  path: string,
): Match {
  const places = file.findWord(name);
  const isSymbol = true;
  const matches: Match = { result: "matches", isSymbol, isCommon: places.length > MAX_TELLING_PLACES };
  if (touches(places, ranges)) return matches;
  // A citation inside a function is often labelled with the function's name.
  const above = places.filter(([line]) => ranges.some(([start]) => line <= start + 60)).slice(-40);
  if (
    touches(
      above.map(([line]) => file.blockAt(line)),
      ranges,
      1,
    )
  )
    return matches;
  const plain = (word: string) => word.toLowerCase().replace(/[_-]/g, "");
  const namesFile = plain(path).split(/[/.]/).includes(plain(name));
  const isDeclared = () =>
    places.length <= MAX_TELLING_PLACES &&
    places.some((place) => DECLARATION.exec(file.slice(place).slice(0, 200))?.[1] === name);
  if (namesFile || !(isDistinctive(name) || text.endsWith(")") || isDeclared())) return UNSURE;
  const around = ranges.map(([start, end]) =>
    file.slice([start - NEAR, end + NEAR]).slice(0, MAX_WINDOW_CHARACTERS),
  );
  const spellings = [name, ...namesIn(text)].map(plain);
  if (spellings.some((spelling) => plain(around.join(" ")).includes(spelling))) return UNSURE;
  const [place] = places;
  // Prose shortens `RPC_CREATE_SNAPSHOT` to `CREATE_SNAPSHOT`.
  if (!place)
    return file.has(`_${name}`) || file.has(`${name}_`) ? UNSURE : { result: "not-found", isSymbol };
  // `store.load()` is not the `cache.load()` that the file has.
  return {
    result: "elsewhere",
    places,
    isSymbol,
    isWhole: file.slice(place).includes(text.replace(/\([^()]*\)$/, "")),
  };
}

function isAbridged(text: string, code: string): boolean {
  const wanted = tokensOf(text.split(ELLIPSIS).join(" "));
  let found = 0;
  for (const token of tokensOf(code.slice(0, MAX_WINDOW_CHARACTERS))) if (token === wanted[found]) found++;
  return found === wanted.length;
}

function matchCode(text: string, file: CitedFile, ranges: readonly LineRange[]): Match {
  const [longest = ""] = text.split(ELLIPSIS).toSorted((a, b) => b.length - a.length);
  const places = squeeze(longest).length < MIN_CODE_LENGTH ? undefined : file.findCode(longest);
  if (!places) return UNSURE;
  if (touches(places, ranges)) return { result: "matches" };
  // Abridged code may run on past the cited lines, but the very code further down has drifted.
  const past = touches(places, ranges, NEAR * 2) ? NEAR : NEAR * 2;
  const windows = ranges.slice(0, 5).map(([start, end]) => file.slice([start - NEAR, end + past]));
  if (windows.some((window) => isAbridged(text, window))) return UNSURE;
  const names = namesIn(text);
  const isProse = PROSE.test(text) && !text.endsWith(";");
  const isStatement = STATEMENT.test(text) && !isProse;
  // An expression may be a use of what the cited lines define.
  if (
    !isStatement &&
    names.length > 0 &&
    names.every((name) => touches(file.findWord(name), ranges, NEAR * 2))
  )
    return UNSURE;
  if (places.length > 0) {
    const encloses = touches(
      places.slice(0, 20).map(([line]) => file.blockAt(line)),
      ranges,
      0,
    );
    return encloses ? { result: "matches" } : { result: "elsewhere", places, isWhole: longest === text };
  }

  const telling = [...names, ...(text.match(CALLED) ?? [])];
  const isInvented =
    !isProse && telling.length > 0 && telling.every((name) => file.findWord(name).length === 0);
  // `min(rows.length)` for `min(a.rows.length)` is loosely copied, and so is not "nowhere".
  const isLooselyCopied = () =>
    file
      .findWord(telling[0] ?? text)
      .slice(0, MAX_LOOSE_PLACES)
      .some((place) => isAbridged(text, file.slice(place)));
  const isVerbatim = isStatement && !ELLIPSIS.test(text) && !isLooselyCopied();
  return isInvented || isVerbatim ? { result: "not-found" } : UNSURE;
}

/** A block's lines that say something, without the quoter's line numbers and remarks. */
function significantLines(block: string): string[] {
  return block
    .split("\n", MAX_BLOCK_LINES * 4)
    .map((line) =>
      line
        .slice(0, 300)
        .replace(/^\s*\d+(?:[:|→\t]| [| ])/, "")
        .replace(/\s(?:\/\/|# |←|<--).*/, ""),
    )
    .filter(
      (line) => !COMMENT.test(line) && !ELLIPSIS.test(line) && squeeze(line).replace(/\W/g, "").length >= 8,
    )
    .slice(0, MAX_BLOCK_LINES);
}

function matchBlock(block: string, file: CitedFile, ranges: readonly LineRange[]): Match {
  const lines = significantLines(block);
  const [only] = lines;
  if (only === undefined) return UNSURE;
  const height = block.split("\n").length;
  if (height === 1) return matchCode(only.trim(), file, ranges);
  const searched = lines.map((line) => file.findCode(line));
  const found = searched.filter((places) => places?.length !== 0);
  const share = found.length / lines.length;
  // A block may start at the cited line, or show what surrounds it.
  const reach = ranges.map(([start, end]): LineRange => [start, start === end ? end + height - 1 : end]);
  // Agents often reword a line or two of a block that they cite rightly. That is no match, and no fault.
  if (found.some((places) => places && touches(places, reach)))
    return share === 1 ? { result: "matches" } : UNSURE;
  const unique = found.flatMap((places) => (places?.length === 1 ? places : []));
  if (share >= 0.6 && unique[0]) {
    if (
      touches(
        unique.map(([line]) => file.blockAt(line)),
        ranges,
        0,
      )
    )
      return UNSURE;
    const whole = file.findCode(
      block
        .split("\n")
        .filter((line, at) => at > 0 || !COMMENT.test(line))
        .join("\n"),
    );
    if (whole?.length) return { result: "elsewhere", places: whole, isWhole: true };
    // One telling line in a long block is as likely a coincidence.
    if (unique.length < Math.min(2, lines.length)) return UNSURE;
    const excerpt = lines[searched.findIndex((places) => places?.length === 1)]?.trim();
    return { result: "elsewhere", places: [unique[0]], isWhole: false, excerpt };
  }
  const names = new Set((lines.join(" ").match(/[A-Za-z_$][\w$]{3,}/g) ?? []).slice(0, 100));
  const known = Array.from(names).filter((name) => touches(file.findWord(name), reach));
  // With the same names at the cited lines, the block is a paraphrase of them.
  return share < 0.2 && known.length < names.size / 2 ? { result: "not-found" } : UNSURE;
}

const isPathLike = (text: string) =>
  looksLikeFile(text.replace(/[:#]L?\d[\d,L–-]*$/, "")) ||
  /^[\w.@~*-]*\/[\w./*[\]{}:-]*$|^:?L?[\d,–-]+$|^[\da-f]{7,40}$/.test(text);

/** What stands for a quotation in a message. */
export const excerptOf = ({ text, isBlock }: Quote): string =>
  isBlock ? (significantLines(text)[0]?.trim() ?? text) : text;

/** Compares one quotation with the cited lines of the file at `path`. */
export function matchQuote(
  { text, isBlock }: Quote,
  file: CitedFile,
  ranges: readonly LineRange[],
  path: string,
): Match {
  if (isBlock) return matchBlock(text, file, ranges);
  if ((!/\s/.test(text) && isPathLike(text)) || text === nameOf(path)) return UNSURE;
  const name = SYMBOL.exec(text)?.[1];
  if (name) return name.length < 3 ? UNSURE : matchSymbol(text, name, file, ranges, path);
  const selected = SELECTOR.exec(text)?.[1];
  if (selected && touches(file.findCode(selected) ?? [], ranges)) return { result: "matches" };
  return matchCode(text, file, ranges);
}
