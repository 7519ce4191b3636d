import { wordLists } from "virtual:citations";
import type { Document, Row } from "../../../core/document.js";
import { groupBy, valueAt } from "../../../core/objects.js";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import { normalKey } from "../../document/fields.js";
import type { Mention, Quote } from "../citation.js";
import { DOUBT, type Doubt } from "../doubts.js";
import { looksLikeFile, plainPath } from "../file-names.js";
import { mentionOf } from "./in-text.js";
import { type Passage, stringPassage, visiblePassage } from "./passages.js";
import { LINE_WORD, type Ranges, readRanges } from "./ranges.js";
import { asRead } from "./respelling.js";
import { locatorOf } from "./spellings.js";
import { tokensOf } from "./tokens.js";

const FILE_KEY = new RegExp(`^(?:source)?${anyOf(wordLists.fileKeys)}(?:name|path)?$`);
const LINE_KEY = new RegExp(`^(?:start)?${LINE_WORD}(?:s|no|nos|numbers?|range|start|番号)?$`, "iu");
const PLURAL_KEY = new RegExp(`^${anyOf(wordLists.pluralLineKeys)}$`);

const MAX_COLUMNS = 12;
const LINES_LEAD = new RegExp(String.raw`^[\s"'\x60*[:]{0,8}(?:${LINE_WORD} )?`, "iu");

/** The one file that a cell or a value names, unless it brings its own lines. */
function soleFile(passage: Passage) {
  const tokens = Array.from(tokensOf(passage.text)).filter((token) => !token.isUrl);
  const files = tokens.filter((token) => looksLikeFile(plainPath(token.text)));
  const isLink = files.length === 2 && passage.text.includes("](");
  const token = files.length === 1 || isLink ? files.at(-1) : tokens.length === 1 ? tokens[0] : undefined;
  return token && !locatorOf(passage.text, token) ? token : undefined;
}

function linesIn({ source }: Document, span: Span): Ranges | undefined {
  const text = source.slice(span);
  const lines = readRanges(text, LINES_LEAD.exec(text)?.[0].length ?? 0);
  if (!lines || !/^(?:["'`*\]\s]*$|[`*]* ?[(（,])/.test(text.slice(lines.end, lines.end + 20)))
    return undefined;
  return { ...lines, start: span.start + lines.start, end: span.start + lines.end };
}

const isOneNumber = ({ ranges }: Ranges) => ranges.length === 1 && ranges[0]?.[0] === ranges[0]?.[1];

function join(file: Passage, lines: Ranges | undefined, form: Mention["form"], doubt?: Doubt): Mention[] {
  const token = lines && soleFile(file);
  if (!token) return [];
  const mention = mentionOf(file, token, form, lines);
  return [{ ...mention, ...mention.pathAt, doubt }];
}

function cellQuote(cell: string, key = ""): Quote[] {
  const text = /^`([^`]{1,400})`$/.exec(cell)?.[1]?.replaceAll("\\|", "|");
  return text ? [{ text, tie: wordLists.quoteKeys.includes(key) ? "firm" : "nearby" }] : [];
}

function inTable(document: Document, header: Row, rows: Row[]): Mention[] {
  const keys = header.cells.map((cell) => normalKey(document.source.slice(cell)));
  const lineColumn = keys.findIndex((key) => LINE_KEY.test(key));
  if (lineColumn === -1) return [];
  const named = keys.findIndex((key) => FILE_KEY.test(key));
  const fileColumn = named === -1 ? Math.max(0, lineColumn - 1) : named;
  const lines = rows.map(({ cells }) => cells[lineColumn] && linesIn(document, cells[lineColumn]));
  // A "Lines" column often holds each file's length, and sometimes an estimate such as "100-150".
  const isPlural = PLURAL_KEY.test(keys[lineColumn] ?? "") && !/\(s\)/.test(document.source.slice(header));
  const hasRanges = lines.some(
    (cell) => cell && !isOneNumber(cell) && !/^\d+,\d{3}\b/.test(document.source.slice(cell)),
  );
  if (isPlural && !hasRanges) return [];
  return rows.flatMap(({ cells }, index) => {
    const [cell, cited] = [cells[fileColumn], lines[index]];
    if (!cell || !cited) return [];
    const isUnsure = isPlural && (isOneNumber(cited) || cited.isRough);
    const quotes = cells
      .slice(0, MAX_COLUMNS)
      .flatMap((other, column) => cellQuote(document.source.slice(other), keys[column]));
    const mentions = join(
      asRead(visiblePassage(document, cell)),
      cited,
      "table",
      isUnsure ? DOUBT.length : undefined,
    );
    return mentions.map((mention) => ({ ...mention, quotes }));
  });
}

const FIELD = /(?:^[ \t>*+-]{0,12}|[|·,] ?\*{0,2}|\*\*)(\p{L}[\p{L} ()]{0,15})\*{0,2}[:：]\*{0,2}[ \t]*/gmu;
const LINE_FIELD = new RegExp(String.raw`${LINE_WORD}[^\n:：]{0,12}[:：]\W{0,8}(?:\w{1,8} )?L?\d`, "iu");
const MAX_FIELD_GAP = 200;

/** A `File:` field, then a `Line:` field. */
function inFields(document: Document, passages: readonly Passage[]): Mention[] {
  if (!LINE_FIELD.test(document.source.text)) return [];
  const mentions: Mention[] = [];
  let file: Span | undefined;
  for (const passage of passages) {
    if (passage.block?.type === "heading") file = undefined;
    if (passage.block?.type !== "paragraph") continue;
    const fields = Array.from(passage.text.matchAll(FIELD));
    for (const [index, field] of fields.entries()) {
      const key = normalKey(field[1] ?? "");
      const start = field.index + field[0].length;
      const [value = ""] = passage.text.slice(start, fields[index + 1]?.index).split("\n", 1);
      const span = { start: passage.offset(start), end: passage.offset(start + value.length) };
      if (FILE_KEY.test(key)) file = span;
      if (!file || !LINE_KEY.test(key) || span.start - file.end > MAX_FIELD_GAP) continue;
      const lines = linesIn(document, span);
      const doubt = lines && PLURAL_KEY.test(key) && isOneNumber(lines) ? DOUBT.length : undefined;
      mentions.push(...join(visiblePassage(document, file), lines, "fields", doubt));
      file = undefined;
    }
  }
  return mentions;
}

/** `{ file: a.ts, line: 12 }`. */
function inData(document: Document): Mention[] {
  const { data } = document;
  return (data?.strings ?? []).flatMap((string) => {
    if (!data || !FILE_KEY.test(normalKey(String(string.path.at(-1))))) return [];
    const parent = string.path.slice(0, -1);
    const sibling = (key: string) => valueAt(data.value, [...parent, key]);
    const key = wordLists.lineProperties.find((name) => sibling(name) !== undefined);
    if (!key) return [];
    const value = sibling(key);
    const at = data.locate([...parent, key]);
    const read = readRanges(Array.isArray(value) ? value.slice(0, 50).join(",") : String(value), 0);
    if (!read || (key === "lines" && !Array.isArray(value) && isOneNumber(read))) return [];
    const end = wordLists.endProperties.map(sibling).find(Number.isSafeInteger);
    if (typeof end === "number" && read.ranges[0]) read.ranges[0][1] = end;
    const quotes = wordLists.quoteKeys.flatMap((name): Quote[] => {
      const quoted = sibling(name);
      if (typeof quoted !== "string" || quoted.length >= 4000) return [];
      const text = quoted.trim();
      // `code` may also be an error's code, which is never in the file.
      return [{ text, tie: name === "code" ? "source" : "firm", isBlock: text.includes("\n") }];
    });
    const lines = { ...read, ...at, isRough: read.isRough || end !== undefined };
    return join(stringPassage(document, string), lines, "fields").map((mention) => ({
      ...mention,
      quotes,
    }));
  });
}

/** Citations whose file and lines stand apart: in two cells, two fields or two properties. */
export function findInParts(document: Document, passages: readonly Passage[]): Mention[] {
  const rows = (document.markdown?.blocks ?? []).filter((block) => block.type === "row");
  const tables = Array.from(groupBy(rows, (row) => row.header));
  return [
    ...tables.flatMap(([header, body]) => (header ? inTable(document, header, body) : [])),
    ...inFields(document, passages),
    ...inData(document),
  ];
}
