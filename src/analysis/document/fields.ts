import type { Block, Document, Field, Markdown, Row } from "../../core/document.js";
import { matchesIn } from "../../core/matches.js";
import { remember, rememberingRecent } from "../../core/objects.js";
import type { Span } from "../../core/source.js";

const BOLD_KEY = /(\*\*|__)([^\s*_:：][^\n*:：]{0,59}?)(?:[ \t]?[:：]\1|\1[ \t]?[:：])/g;
/** After any emoji: `Key:`, `_Key_:`, `` `Key`: ``, or a whole `**Key: value**`. */
const PLAIN_KEY =
  /^([^\p{L}\p{N}*_`"'“([{<]{0,16})([*_`]{0,2})(\p{L}[\p{L}\p{N} _/-]{0,39}?)(\2)?(?::(\2)?(?=\s|$)|：)/u;
const LINE_WITH_COLON = /(?<=^|\n)[^\n:：]*[:：][^\n]*/g;
const SEPARATOR = / [|·•] |<br ?\/?>/gi;
const CODE_OR_COMMENT = /`[^`\n]*`|<!--[^]*?(?:-->|$)/g;
const METADATA_TITLE = /^\P{L}*(?:(?:report|document) )?(?:meta(?:data)?|header|info(?:rmation)?|details)$/u;

/** `From Agent`, `from_agent` and `from-agent` are one key. */
export const normalKey = rememberingRecent((key) =>
  key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ""),
);

/** The first field that has one of these names and a value or, failing that, one of these names. */
export function findField(document: Document, names: readonly string[]): Field | undefined {
  const keys = new Set(names.map(normalKey));
  const named = document.fields.filter((field) => keys.has(normalKey(field.key)));
  return named.find((field) => field.value !== "") ?? named[0];
}

/** Blanks comments and keeps offsets. */
const visible = (text: string) =>
  text.includes("<!--")
    ? text.replace(CODE_OR_COMMENT, (part) => (part.endsWith("-->") ? part.replace(/[^\n]/g, " ") : part))
    : text;

/** Drops the padding, separators and emphasis around a value that starts at `offset`. */
function toField(key: string, keyStart: number, raw: string, offset: number): Field {
  const text = raw.replace(/<br ?\/?>/gi, (tag) => " ".repeat(tag.length));
  let [start, end] = [0, text.length];
  while (start < end && /[\s*`]/.test(text.charAt(start))) start++;
  while (end > start && /[\s*`|·•\\]/.test(text.charAt(end - 1))) end--;
  return {
    key: key.trim(),
    keyStart,
    start: offset + start,
    end: offset + end,
    value: text.slice(start, end),
  };
}

function plainField(part: string, offset: number): Field | undefined {
  const match = PLAIN_KEY.exec(part);
  if (!match) return undefined;
  const [label, lead = "", mark = "", key = "", closedBefore, closedAfter] = match;
  const rest = part.slice(label.length).trimEnd();
  const isWrapped = mark !== "" && !closedBefore && !closedAfter;
  // Code such as `name: value` is quoted, not declared.
  if (isWrapped && (mark.includes("`") || !rest.endsWith(mark))) return undefined;
  return toField(
    key,
    offset + lead.length,
    isWrapped ? rest.slice(0, -mark.length) : rest,
    offset + label.length,
  );
}

/** `A: 1 | B: 2` holds two fields, and `A: 1 | 2` one. */
function plainFields(line: string, offset: number): Field[] {
  const later = matchesIn(line, SEPARATOR).map(({ 0: mark, index }) => index + mark.length);
  const starts = [0, ...later.filter((start) => PLAIN_KEY.test(line.slice(start, start + 64)))];
  return starts.flatMap(
    (start, index) => plainField(line.slice(start, starts[index + 1]), offset + start) ?? [],
  );
}

function lineFields(line: string, offset: number): Field[] {
  const keys = /\*\*|__/.test(line) ? matchesIn(line, BOLD_KEY) : [];
  if (keys.length === 0) return plainFields(line, offset);
  return keys.map((key, index) => {
    const [start, end] = [key.index + key[0].length, keys[index + 1]?.index];
    const raw = line.slice(start, end);
    const value = end === undefined ? raw : raw.trimEnd().replace(/(?:[,;]| [-–—/])$/, "");
    return toField(key[2] ?? "", offset + key.index, value, offset + start);
  });
}

/** A table holds fields as key and value side by side, or as keys over values. */
function rowFields(text: string, row: Row, isFirstBodyRow: boolean): Field[] {
  const pair = (key: Span | undefined, value: Span | undefined) =>
    key && value
      ? [
          toField(
            text.slice(key.start, key.end).replace(/[*`:]/g, ""),
            key.start,
            visible(text.slice(value.start, value.end)),
            value.start,
          ),
        ]
      : [];
  const across = row.cells.length === 2 ? pair(row.cells[0], row.cells[1]) : [];
  const down = isFirstBodyRow ? row.cells.flatMap((cell, index) => pair(row.header?.cells[index], cell)) : [];
  return [...across, ...down];
}

const fieldsOfBlocks = new WeakMap<Block, readonly Field[]>();

/** The `Key: value` lines of a paragraph. */
export function paragraphFields(text: string, block: Block): readonly Field[] {
  if (block.type !== "paragraph") return [];
  return remember(fieldsOfBlocks, block, () =>
    matchesIn(visible(text.slice(block.start, block.end)), LINE_WITH_COLON).flatMap((line) =>
      lineFields(line[0], block.start + line.index),
    ),
  );
}

/** Where the header ends: at the first section that is neither the title nor named like "Metadata". */
export function headerEnd({ sections }: Markdown): number {
  const body = sections.find(
    ({ heading }, index) =>
      !(index === 0 && heading.depth === 1) && !METADATA_TITLE.test(heading.title.toLowerCase()),
  );
  return body?.start ?? Number.POSITIVE_INFINITY;
}

export function headerFields(text: string, markdown: Markdown): Field[] {
  // A title at the wrong level is one mistake: it should not hide the fields under it too.
  const [first, second] = markdown.sections;
  const mayBeTitle = first && first.heading === markdown.blocks[0];
  // Nor should a subtitle.
  const [, subtitle, underSubtitle] = markdown.blocks;
  const hasSubtitle =
    mayBeTitle &&
    subtitle === second?.heading &&
    underSubtitle &&
    paragraphFields(text, underSubtitle).length > 1;
  const end = Math.max(
    headerEnd(markdown),
    mayBeTitle ? (second?.start ?? text.length) : 0,
    hasSubtitle ? underSubtitle.end : 0,
  );
  const blocks = markdown.blocks.filter((block) => block.start < end);
  const inRows = (wantHeader: boolean) =>
    blocks.flatMap((block, index) =>
      block.type === "row" && !block.header === wantHeader
        ? rowFields(text, block, !wantHeader && blocks[index - 1] === block.header)
        : [],
    );
  // A header row comes last, because its two cells may be two keys and not a key and a value.
  return [...blocks.flatMap((block) => paragraphFields(text, block)), ...inRows(false), ...inRows(true)];
}
