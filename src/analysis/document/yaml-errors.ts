import type { YAMLError } from "yaml";
import type { Span } from "../../core/source.js";
import { quote } from "../../core/words.js";
import { DataFault, strayText, tooDeep } from "./data.js";

const LONGEST_LINE = 2000;
const QUOTE_IT = "Put the whole value in double quotes.";
const LINE_UP = "Line up the keys of one map, and the items of one list.";

interface Clues {
  error: YAMLError;
  line: string;
  /** What follows the line's key or dash. */
  value: string;
}

/** The usual causes, tried in order. The parser's own messages name its states, not the author's mistake. */
const CAUSES: [matches: (clues: Clues) => boolean, message: string, fix: string][] = [
  [
    ({ error, line }) => error.code === "TAB_AS_INDENT" || /^ *\t/.test(line),
    "A tab indents this line, and YAML allows only spaces.",
    "Indent with spaces.",
  ],
  [
    ({ line }) => /^[^:]*:\u00a0|^[ -]*\u00a0/.test(line),
    "This line has a no-break space where YAML needs a plain one.",
    "Use a plain space.",
  ],
  [
    ({ error }) => error.code === "MULTIPLE_DOCS",
    "The file holds more than one YAML document.",
    "Remove the `---` line, or split the file.",
  ],
  [
    ({ error }) => error.code === "BAD_DQ_ESCAPE",
    "In double quotes, a backslash starts an escape.",
    "Write it twice, or use single quotes.",
  ],
  [
    ({ error }) => /^Missing closing .quote/.test(error.message),
    "This quotation mark is never closed.",
    "Close it at the end of the value.",
  ],
  [
    ({ error }) => /^Flow (?:map|sequence).* end with a/.test(error.message),
    "A `[` or `{` before this place is never closed.",
    "Close it or, if it is text, put the whole value in double quotes.",
  ],
  [
    ({ error, value }) => error.code === "BLOCK_AS_IMPLICIT_KEY" && /^[^"'].*:( |$)/.test(value),
    "An unquoted value holds a colon, which YAML reads as a new key.",
    QUOTE_IT,
  ],
  [
    ({ error, value }) => error.code === "UNEXPECTED_TOKEN" && /^["']/.test(value),
    "The value goes on after its closing quotation mark.",
    'Put the whole value in double quotes, and write `\\"` for one inside it.',
  ],
  [
    ({ error, value }) =>
      error.code === "BAD_SCALAR_START" || (error.code === "UNEXPECTED_TOKEN" && /^[-*&[{>|]/.test(value)),
    "An unquoted value starts with a character that YAML reserves.",
    QUOTE_IT,
  ],
  [
    ({ error, line }) => error.code === "BLOCK_AS_IMPLICIT_KEY" && line.includes(": "),
    "The next line is indented as if it were part of this value.",
    LINE_UP,
  ],
  [
    ({ error }) => error.code === "BAD_INDENT" || error.code === "BLOCK_AS_IMPLICIT_KEY",
    "This line's indentation matches no line above it.",
    LINE_UP,
  ],
  [
    ({ error, line }) => error.message.startsWith("Implicit") && /^[\s-]*[\w-]+:\S/.test(line),
    "There is no space after this key's colon.",
    "Write `key: value`.",
  ],
  [
    ({ error }) => error.message.startsWith("Implicit"),
    "This line is neither a `key: value` nor a list item.",
    "Give it a key or, if it continues the value above, indent it further.",
  ],
];

/** An unclosed string runs to the end of the file, which is where the parser reports it. */
function placeOf(error: YAMLError, text: string): Span {
  const mark = /^Missing closing (.)quote/.exec(error.message)?.[1];
  const opening =
    mark === undefined
      ? -1
      : text
          .slice(0, error.pos[0])
          .replaceAll(mark === '"' ? '\\"' : "''", "__")
          .lastIndexOf(mark);
  return opening === -1 ? { start: error.pos[0], end: error.pos[1] } : { start: opening, end: opening + 1 };
}

export function explainYamlError(error: YAMLError, text: string): DataFault {
  const at = placeOf(error, text);
  if (error.code === "RESOURCE_EXHAUSTION") return tooDeep(at);
  const lineStart = at.start === 0 ? 0 : text.lastIndexOf("\n", at.start - 1) + 1;
  const line = /.*/.exec(text.slice(lineStart, lineStart + LONGEST_LINE))?.[0] ?? "";
  const value = line.replace(/^ *(?:- +)*(?:[^:]*: +)?/, "");
  const [, message, fix] = CAUSES.find(([matches]) => matches({ error, line, value })) ?? [];
  return (
    strayText(text, at) ??
    new DataFault(
      at,
      message ?? `The YAML does not parse: ${quote(error.message)}.`,
      fix ?? "Correct the syntax here. Quote any value that holds `:`, `#` or a quotation mark.",
    )
  );
}
