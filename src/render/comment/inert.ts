import { clip, printable } from "../../core/words.js";

const MAX_TEXT_LENGTH = 1000;

/** Words that Markdown or GitHub might make something of: markup, a mention, a reference, an address. */
const LIVELY = /[@#<>[\]\\*_~|&$`]|:\S|www\.|gh-\d/i;

/** One line that is safe in a log too, where the runner obeys `##[` wherever it stands. */
export const oneLine = (text: string): string => printable(text).replaceAll("##[", "## [");

const longestTicks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);

/** A code span, in which GitHub makes no mention, link or HTML. */
export function code(text: string): string {
  const line = oneLine(clip(text, MAX_TEXT_LENGTH)).trim() || " ";
  const ticks = "`".repeat(longestTicks(line) + 1);
  return line.includes("`") ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** A message whose backticks mark quotations. Not for the start of a line, where `-` or `1.` is markup. */
export function prose(message: string): string {
  const pieces = oneLine(clip(message, MAX_TEXT_LENGTH)).match(/`[^`]+`|\s+|[^\s`]+|`/g) ?? [];
  let result = "";
  // Two spans that touched would read as one longer run of backticks, so they are joined.
  let quoted = "";
  for (const piece of pieces) {
    if (piece.length > 2 && piece.startsWith("`")) quoted += piece.slice(1, -1);
    else if (LIVELY.test(piece)) quoted += piece;
    else {
      result += (quoted && code(quoted)) + piece;
      quoted = "";
    }
  }
  return result + (quoted && code(quoted));
}

export function fenced(language: string, lines: readonly string[]): string[] {
  const body = lines.map(oneLine);
  const fence = "`".repeat(Math.max(3, longestTicks(body.join(" ")) + 1));
  return [fence + language, ...body, fence];
}

// A round trip through bytes replaces lone surrogates, on which encodeURIComponent throws.
const encodeSegment = (segment: string): string =>
  encodeURIComponent(Buffer.from(segment).toString()).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );

/** Links a label to a file under `root`, or leaves it bare if there is no root. */
export function fileLink(label: string, root: string | undefined, path: string, lines?: [number, number]) {
  const segments = path.split("/");
  if (root === undefined || segments.includes("..")) return label;
  const url = `${root}/${segments.map(encodeSegment).join("/")}`;
  if (!lines) return `[${label}](${url})`;
  const [first, last] = lines;
  // GitHub renders these formats, and a rendered page has no line anchors.
  const plain = /\.(md|mdx|markdown|rst|adoc|csv|tsv)$/i.test(path) ? "?plain=1" : "";
  return `[${label}](${url}${plain}#L${first}${last > first ? `-L${last}` : ""})`;
}

export const folded = (summary: string, lines: readonly string[]): string =>
  `<details><summary>${summary}</summary>\n\n${lines.join("\n")}\n\n</details>`;
