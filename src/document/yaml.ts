import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type YAMLError,
} from "yaml";
import { quote, reasonOf } from "../support/words.js";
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

const MAX_ALIAS_EXPANSION = 1000;
const QUOTE_IT = "Put the whole value in double quotes.";

function explain(error: YAMLError, text: string): DataFault {
  const at = { start: error.pos[0], end: error.pos[1] };
  const lineStart = text.lastIndexOf("\n", at.start - 1) + 1;
  const line = /.*/.exec(text.slice(lineStart, lineStart + 2000))?.[0] ?? "";
  if (error.code === "RESOURCE_EXHAUSTION") return tooDeep(at);
  if (error.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) {
    return new DataFault(at, "A tab indents this line, and YAML allows only spaces.", "Indent with spaces.");
  }
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" && /: .*:( |$)/.test(line)) {
    return new DataFault(at, "An unquoted value holds a colon, which YAML reads as a new key.", QUOTE_IT);
  }
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" || error.code === "BAD_INDENT") {
    return new DataFault(
      at,
      "The indentation changes here for no reason that YAML knows.",
      "Line up the keys of one map, and the items of one list.",
    );
  }
  if (error.code === "BAD_SCALAR_START") {
    return new DataFault(at, "An unquoted value starts with a character that YAML reserves.", QUOTE_IT);
  }
  if (error.code === "MULTIPLE_DOCS") {
    return new DataFault(
      at,
      "The file holds more than one YAML document.",
      "Remove the `---` line, or split the file.",
    );
  }
  return new DataFault(
    at,
    `The YAML does not parse: ${quote(error.message)}.`,
    "Correct the syntax here. Quote any value that holds `:`, `#` or a quotation mark.",
  );
}

const spanOf = (node: ParsedNode): Span => ({ start: node.range[0], end: node.range[1] });

function layOut(node: ParsedNode, anchors: Map<string, Place>, depth: number): Place {
  const place: Place = spanOf(node);
  if (depth > MAX_DATA_DEPTH) throw tooDeep(place);
  if (isAlias(node)) {
    const target = anchors.get(node.source);
    if (target) return { ...place, borrowed: [target] };
    const message = `The alias ${quote(`*${node.source}`)} names no earlier, finished anchor.`;
    throw new DataFault(place, message, "Define the anchor first or, if this is text, put it in quotes.");
  }
  // An anchor is unusable until its value ends, so no value can contain itself.
  if (node.anchor) anchors.delete(node.anchor);
  if (isScalar(node) && typeof node.value === "string") place.string = node.value;
  if (isSeq(node)) {
    place.children = new Map(node.items.map((item, index) => [index, layOut(item, anchors, depth + 1)]));
  }
  if (isMap(node)) {
    place.children = new Map();
    for (const pair of node.items) {
      const key = layOut(pair.key, anchors, depth + 1);
      const name = isScalar(pair.key) ? (pair.key.source ?? "") : String(pair.key);
      if (place.children.has(name)) throw repeatedKey(key, name);
      const child = pair.value ? layOut(pair.value, anchors, depth + 1) : spanOf(pair.key);
      place.children.set(name, { ...child, key });
    }
    const merged = place.children.get("<<");
    if (merged)
      place.borrowed = [merged, ...(merged.children?.values() ?? [])].flatMap((from) => from.borrowed ?? []);
  }
  if (node.anchor) anchors.set(node.anchor, place);
  return place;
}

function toValue(document: Document, at: Span): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSION });
  } catch (error) {
    const message = `The aliases cannot be expanded: ${quote(reasonOf(error))}.`;
    throw new DataFault(at, message, "Write the values out, and use fewer aliases of aliases.");
  }
}

/** Parses the part of `text` under `span`, as YAML 1.2 with merge keys. */
export function parseYaml(text: string, span: Span): ParsedData {
  // Blank lines in place of what comes before keep every offset true to the whole text.
  const padded = "\n".repeat(span.start) + text.slice(span.start, span.end);
  return readData(() => {
    const document = parseDocument(padded, {
      schema: "core",
      merge: true,
      resolveKnownTags: false,
      // The library's own check is quadratic in the number of keys.
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: "error",
    });
    const [error] = document.errors;
    if (error) throw explain(error, padded);
    if (!document.contents) throw emptyData();
    const root = layOut(document.contents, new Map(), 0);
    const value = toValue(document, root);
    if (value === null) throw emptyData();
    return { value, root };
  });
}
