import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import {
  DataFault,
  emptyData,
  MAX_DATA_DEPTH,
  type ParsedData,
  type Place,
  readData,
  repeatedKey,
  tooDeep,
} from "./data.js";
import type { Span } from "./source.js";

const spanOf = ({ offset, length }: Node | ParseError): Span => ({ start: offset, end: offset + length });

function explain(error: ParseError, text: string): DataFault {
  const at = spanOf(error);
  const before = text.slice(0, at.start).trimEnd();
  const code = printParseErrorCode(error.error);
  if (before.endsWith(",") && /[\]}]/.test(text.charAt(at.start))) {
    const comma = { start: before.length - 1, end: before.length };
    return new DataFault(comma, "JSON allows no trailing comma.", "Remove this comma.");
  }
  if (code === "InvalidCommentToken")
    return new DataFault(at, "JSON allows no comments.", "Remove this comment.");
  if (code === "InvalidSymbol") {
    return new DataFault(
      at,
      "This text is not in double quotes.",
      "Put every key and string in straight double quotes. The only bare words are `true`, `false` and `null`.",
    );
  }
  if (code === "UnexpectedEndOfString" || code === "InvalidCharacter") {
    return new DataFault(
      at,
      "This string is not closed, or holds a raw tab or line break.",
      "Close it on the same line, and write `\\t` and `\\n`.",
    );
  }
  const cause = code.replace(/\B[A-Z]/g, " $&").toLowerCase();
  return new DataFault(at, `The JSON does not parse: ${cause}.`, "Correct the syntax here.");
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
