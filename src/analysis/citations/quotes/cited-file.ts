import { remember } from "../../../core/objects.js";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { LineRange } from "../citation.js";

/** Longer files are generated or data, and searching them for every quotation is slow. */
const MAX_SEARCHED_CHARACTERS = 1_000_000;
const MAX_PLACES = 200;
const MAX_BLOCK_LINES = 1500;

/** Code without what formatters and quoters change: spacing, separators and the kind of quotation mark. */
export const squeeze = (code: string): string => code.replace(/[^\S\n]+|[,;]/g, "").replace(/['`‘’“”]/g, '"');

const STRING_FENCE = /"""|'''|`/;
const DIRECTIVE = /^#(?:if|el(?:se|if)|endif|pragma)/;

const isWordCharacter = (character: string) => /[\w$]/.test(character);
const indentOf = (line: string) => line.search(/\S/);

/** The offset at which each line starts once the lines are joined by `separator` characters. */
function startsOf(lines: readonly string[], separator: number): number[] {
  let offset = 0;
  return lines.map((line) => {
    offset += line.length + separator;
    return offset - line.length - separator;
  });
}

function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((starts[middle] as number) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A cited file, ready to be searched. */
export class CitedFile {
  readonly lines: readonly string[];
  readonly #text: string;
  readonly #starts: number[];
  #squeezed: { text: string; starts: number[] } | undefined;
  readonly #words = new Map<string, LineRange[]>();

  constructor(text: string) {
    this.#text = text;
    this.lines = text.split("\n");
    this.#starts = startsOf(this.lines, 1);
  }

  has(text: string): boolean {
    return this.#text.includes(text);
  }

  /** The lines that hold a whole word. */
  findWord(word: string): LineRange[] {
    return remember(this.#words, word, () => {
      const places: LineRange[] = [];
      const text = this.#text;
      for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length)) {
        if (isWordCharacter(text.charAt(at - 1)) || isWordCharacter(text.charAt(at + word.length))) continue;
        const line = lineAt(this.#starts, at);
        if (places.at(-1)?.[0] !== line) places.push([line, line]);
      }
      return places;
    });
  }

  /** The lines over which a piece of code runs, however it is wrapped. Undefined if it is everywhere. */
  findCode(code: string): LineRange[] | undefined {
    if (!this.#squeezed) {
      const lines = squeeze(this.#text).split("\n");
      this.#squeezed = { text: lines.join(""), starts: startsOf(lines, 0) };
    }
    const { text, starts } = this.#squeezed;
    const wanted = squeeze(code).replaceAll("\n", "");
    const places: LineRange[] = [];
    for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + wanted.length)) {
      if (places.push([lineAt(starts, at), lineAt(starts, at + wanted.length - 1)]) > MAX_PLACES)
        return undefined;
    }
    // `save(x)` is not in `autosave(x)`, nor `max = 3` in `max = 30`.
    const [first, last] = [/^\s*([\w$]+)/.exec(code)?.[1], /(?<![\w$])([\w$]+)[\s,;]*$/.exec(code)?.[1]];
    const isWhole = (word: string | undefined, line: number) =>
      word === undefined || this.findWord(word).some(([found]) => found === line);
    return places.filter(([from, to]) => isWhole(first, from) && isWhole(last, to));
  }

  slice([start, end]: LineRange): string {
    return this.#text.slice(this.#starts[Math.max(0, start - 1)] ?? this.#text.length, this.#starts[end]);
  }

  /** A line with the comments and decorators over it and, going by indentation, the body under it. */
  blockAt(line: number): LineRange {
    const indent = indentOf(this.lines[line - 1] ?? "");
    const limit = Math.min(this.lines.length, line + MAX_BLOCK_LINES);
    let [start, end] = [line, line];
    while (line - start < 60 && /^\s*(?:\/\/|\/?\*|#|@|\[)/.test(this.lines[start - 2] ?? "")) start--;
    let [isInString, isBraced] = [false, false];
    for (; end < limit; end++) {
      const [current = "", next = ""] = [this.lines[end - 1], this.lines[end]];
      if (current.split(STRING_FENCE).length % 2 === 0) isInString = !isInString;
      isBraced ||= current.trimEnd().endsWith("{");
      const depth = indentOf(next);
      const continues =
        depth === indent && /^[)\]{>]|^where\b|^}.*[{(]$|^(?:public|private|protected):/.test(next.trim());
      const keepsNoIndent = isInString || DIRECTIVE.test(next) || (isBraced && /^\w+:\s*$/.test(next));
      if (depth !== -1 && depth <= indent && !continues && !keepsNoIndent) break;
    }
    while (end > line && indentOf(this.lines[end - 1] ?? "") === -1) end--;
    return [start, end];
  }
}

const files = new WeakMap<object, CitedFile>();

export function* openCited(tree: Tree, path: string): Work<CitedFile | undefined> {
  const file = (yield* tree.read([path])).get(path);
  if (file?.type !== "text" || file.text.length > MAX_SEARCHED_CHARACTERS) return undefined;
  return remember(files, file, () => new CitedFile(file.text));
}
