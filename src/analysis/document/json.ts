import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Span } from "../../core/source.js";
import {
  DataFault,
  emptyData,
  MAX_DATA_DEPTH,
  type ParsedData,
  type Place,
  readData,
  repeatedKey,
  strayText,
  tooDeep,
} from "./data.js";

const spanOf = ({ offset, length }: Node | ParseError): Span => ({ start: offset, end: offset + length });

const BAD_NUMBER = [
  "This number is not written as JSON allows.",
  "Write it like `0.5` or `7`, or put it in double quotes.",
] as const;

const CAUSES: Record<string, readonly [message: string, fix: string]> = {
  InvalidCommentToken: ["JSON allows no comments.", "Remove this comment."],
  InvalidSymbol: [
    "This text is not in double quotes.",
    "Put every key and string in straight double quotes. The only bare words are `true`, `false` and `null`.",
  ],
  UnexpectedEndOfString: [
    "This string is not closed on its line.",
    "Close it, and write a line break as `\\n`.",
  ],
  InvalidCharacter: ["This string holds a raw tab or control character.", "Write a tab as `\\t`."],
  InvalidEscapeCharacter: [
    "In this string, a backslash starts no valid escape.",
    "Write the backslash twice.",
  ],
  UnexpectedEndOfNumber: BAD_NUMBER,
  CommaExpected: ["A comma is missing before this.", "Add it after the previous value."],
  ColonExpected: ["A colon is missing before this.", "Add it after the key."],
  ValueExpected: ["A value is missing here.", "Write one, or `null`."],
  CloseBraceExpected: ["A `{` is never closed.", "Add the missing `}`."],
  CloseBracketExpected: ["A `[` is never closed.", "Add the missing `]`."],
  EndOfFileExpected: [
    "The file goes on after its value has ended.",
    "Keep one top-level value, and check that its brackets pair up.",
  ],
};

/** Where the text around the fault says more than the parser's code does. */
function causeAt(text: string, at: Span, code: string): readonly [string, string] | undefined {
  const [previous, token] = [text.charAt(at.start - 1), text.slice(at.start, at.end)];
  if (/^\s/.test(token)) return ["JSON allows no no-break space.", "Use a plain space."];
  if (/^[.+]\d/.test(token) || (previous === "0" && /^\d/.test(token))) return BAD_NUMBER;
  if (code === "InvalidSymbol" && previous === '"')
    return ["A quotation mark ends the string early.", 'Write `\\"` for one inside a string.'];
  if (code === "CommaExpected" && (token === "}" || token === "]"))
    return [`This \`${token}\` closes the wrong sort of bracket.`, "Close the inner list or map first."];
  return CAUSES[code];
}

function explain(error: ParseError, text: string): DataFault {
  const at = spanOf(error);
  const before = text.slice(0, at.start).trimEnd();
  if (before.endsWith(",") && /[\]}]/.test(text.charAt(at.start))) {
    const comma = { start: before.length - 1, end: before.length };
    return new DataFault(comma, "JSON allows no trailing comma.", "Remove this comma.");
  }
  const code = printParseErrorCode(error.error);
  const [message, fix] = causeAt(text, at, code) ?? [
    `The JSON does not parse: ${code.replace(/\B[A-Z]/g, " $&").toLowerCase()}.`,
    "Correct the syntax here.",
  ];
  return strayText(text, at) ?? new DataFault(at, message, fix);
}

/** The parser recurses, so depth is measured first. */
function refuseDeepNesting(text: string): void {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const first = text.charAt(start);
    if (first === "}" || first === "]") depth = Math.max(0, depth - 1);
    if ((first === "{" || first === "[") && ++depth > MAX_DATA_DEPTH)
      throw tooDeep({ start, end: start + 1 });
  }
}

function layOut(node: Node): Place {
  const place: Place = spanOf(node);
  if (node.type === "string") place.string = String(node.value);
  if (node.type === "array")
    place.children = new Map(node.children?.map((item, index) => [index, layOut(item)]));
  if (node.type === "object") {
    place.children = new Map();
    for (const property of node.children ?? []) {
      const [key, value] = property.children as [Node, Node];
      const name = String(key.value);
      if (place.children.has(name)) throw repeatedKey(spanOf(key), name);
      place.children.set(name, { ...layOut(value), key: spanOf(key) });
    }
  }
  return place;
}

export function parseJson(text: string): ParsedData {
  return readData(() => {
    if (text.trim() === "") throw emptyData();
    refuseDeepNesting(text);
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { disallowComments: true });
    if (errors[0]) throw explain(errors[0], text);
    if (!tree || tree.type === "null") throw emptyData();
    return { root: layOut(tree), value: JSON.parse(text) };
  });
}
