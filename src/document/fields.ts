import type { Block, Document, Field, Markdown, Row } from "./document.js";
import type { Span } from "./source.js";

const BOLD_KEY = /(\*\*|__)([^\s*_:：][^\n*:：]{0,59}?)(?:[ \t]?[:：]\1|\1[ \t]?[:：])/g;
const PLAIN_KEY = /^([ \t>]*)(\p{L}[\p{L}\p{N} _/-]{0,39})(?::(?=\s|$)|：)/u;
const METADATA_TITLE =
  /^[^\p{L}]*(?:(?:report|document) )?(?:meta(?:data)?|header|info(?:rmation)?|details)$/iu;

/** `From Agent`, `from_agent` and `from-agent` are one key. */
export const normalKey = (key: string): string =>
  key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

/** The first field that has one of these names and a value or, failing that, one of these names. */
export function findField(document: Document, names: readonly string[]): Field | undefined {
  const keys = new Set(names.map(normalKey));
  const named = document.fields.filter((field) => keys.has(normalKey(field.key)));
  return named.find((field) => field.value !== "") ?? named[0];
}

/** Drops the padding, separators and emphasis around a value. */
function toField(text: string, key: string, keyStart: number, raw: Span): Field {
  let { start, end } = raw;
  while (start < end && /[\s*`]/.test(text.charAt(start))) start++;
  while (end > start && /[\s*`|·•\\]/.test(text.charAt(end - 1))) end--;
  if (text.slice(start, end).toLowerCase().endsWith("<br>"))
    return toField(text, key, keyStart, { start, end: end - 4 });
  return { key: key.trim(), keyStart, start, end, value: text.slice(start, end) };
}

function lineFields(text: string, line: string, offset: number): Field[] {
  const keys = /\*\*|__/.test(line) ? Array.from(line.matchAll(BOLD_KEY)) : [];
  const plain = keys.length === 0 && PLAIN_KEY.exec(line);
  if (plain) {
    const value = { start: offset + plain[0].length, end: offset + line.length };
    return [toField(text, plain[2] ?? "", offset + (plain[1]?.length ?? 0), value)];
  }
  return keys.map((key, index) => {
    const value = {
      start: offset + key.index + key[0].length,
      end: offset + (keys[index + 1]?.index ?? line.length),
    };
    return toField(text, key[2] ?? "", offset + key.index, value);
  });
}

/** A table holds fields as key and value side by side, or as keys over values. */
function rowFields(text: string, row: Row, isFirstBodyRow: boolean): Field[] {
  const pair = (key: Span | undefined, value: Span | undefined) =>
    key && value
      ? [toField(text, text.slice(key.start, key.end).replace(/[*`:]/g, ""), key.start, value)]
      : [];
  const across = row.cells.length === 2 ? pair(row.cells[0], row.cells[1]) : [];
  const down = isFirstBodyRow ? row.cells.flatMap((cell, index) => pair(row.header?.cells[index], cell)) : [];
  return [...across, ...down];
}

/** The `Key: value` lines of a paragraph. */
export function paragraphFields(text: string, block: Block): Field[] {
  if (block.type !== "paragraph") return [];
  const lines = Array.from(text.slice(block.start, block.end).matchAll(/(?<=^|\n)[^\n:：]*[:：][^\n]*/g));
  return lines.flatMap((line) => lineFields(text, line[0], block.start + line.index));
}

/** Where the header ends: at the first section that is neither the title nor named like "Metadata". */
export function headerEnd({ sections }: Markdown): number {
  const body = sections.find(
    ({ heading }, index) => !(index === 0 && heading.depth === 1) && !METADATA_TITLE.test(heading.title),
  );
  return body?.start ?? Number.POSITIVE_INFINITY;
}

export function headerFields(text: string, markdown: Markdown): Field[] {
  // A title at the wrong level is one mistake: it should not hide the fields under it too.
  const [first, second] = markdown.sections;
  const mayBeTitle = first && first.heading === markdown.blocks[0];
  const end = Math.max(headerEnd(markdown), mayBeTitle ? (second?.start ?? text.length) : 0);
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
