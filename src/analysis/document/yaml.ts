import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type YAMLMap,
} from "yaml";
import type { Span } from "../../core/source.js";
import { quote, reasonOf } from "../../core/words.js";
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
import { explainYamlError } from "./yaml-errors.js";

/** What aliases may add to a file, counting each value as ten characters and its text. */
const MAX_ALIASED_SIZE = 1_000_000;
const VALUE_SIZE = 10;

/** A line that is more than a document marker or a comment. A file may end in `---`, as front matter does. */
const HOLDS_DATA = /^(?!(?:---|\.\.\.)?[ \t]*(?:#.*)?$)/m;

const spanOf = (node: ParsedNode): Span => ({ start: node.range[0], end: node.range[1] });

interface Anchor {
  place: Place;
  size: number;
  height: number;
}

/** Finds each value's place, and measures the data as it would be with its aliases written out. */
class Layout {
  readonly #anchors = new Map<string, Anchor>();
  #size = 0;
  #aliasedSize = 0;
  #deepest = 0;

  of(node: ParsedNode, depth: number): Place {
    const place: Place = spanOf(node);
    if (depth > MAX_DATA_DEPTH) throw tooDeep(place);
    if (isAlias(node)) return { ...place, borrowed: [this.#follow(node.source, place, depth)] };
    // An anchor is unusable until its value ends, so no value can contain itself.
    if (node.anchor) this.#anchors.delete(node.anchor);
    const [sizeBefore, deepestBefore] = [this.#size, this.#deepest];
    this.#deepest = depth;
    if (isScalar(node) && typeof node.value === "string") place.string = node.value;
    this.#size += VALUE_SIZE + (place.string?.length ?? 0);
    if (isSeq(node))
      place.children = new Map(node.items.map((item, index) => [index, this.of(item, depth + 1)]));
    if (isMap(node)) this.#addKeys(node, place, depth);
    if (node.anchor)
      this.#anchors.set(node.anchor, { place, size: this.#size - sizeBefore, height: this.#deepest - depth });
    this.#deepest = Math.max(this.#deepest, deepestBefore);
    return place;
  }

  #follow(name: string, at: Span, depth: number): Place {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      const message = `The alias ${quote(`*${name}`)} names no earlier, finished anchor.`;
      throw new DataFault(at, message, "Define the anchor first or, if this is text, put it in quotes.");
    }
    this.#size += anchor.size;
    this.#aliasedSize += anchor.size;
    this.#deepest = Math.max(this.#deepest, depth + anchor.height);
    if (this.#deepest > MAX_DATA_DEPTH) throw tooDeep(at);
    if (this.#aliasedSize > MAX_ALIASED_SIZE)
      throw new DataFault(
        at,
        "The aliases expand to too much data.",
        "Use fewer aliases, and no aliases of aliases.",
      );
    return anchor.place;
  }

  #addKeys(node: YAMLMap.Parsed, place: Place, depth: number): void {
    place.children = new Map();
    for (const pair of node.items) {
      const key = this.of(pair.key, depth + 1);
      const name = nameOf(pair.key);
      if (place.children.has(name)) throw repeatedKey(key, name);
      if (isScalar(pair.key) && pair.key.type === "PLAIN" && /^\s/.test(name))
        throw new DataFault(
          key,
          "A no-break space indents this line, and YAML reads it as part of the key.",
          "Indent with plain spaces.",
        );
      const child = pair.value ? this.of(pair.value, depth + 1) : spanOf(pair.key);
      place.children.set(name, { ...child, key });
    }
    const merged = place.children.get("<<");
    if (merged)
      place.borrowed = [merged, ...(merged.children?.values() ?? [])].flatMap((from) => from.borrowed ?? []);
  }
}

/** The name that a key has in the parsed value, where `1` and `0x1` are the same. */
function nameOf(key: ParsedNode): string {
  if (!isScalar(key)) return String(key);
  if (key.value === null) return "";
  return typeof key.value === "number" || typeof key.value === "boolean" ? String(key.value) : key.source;
}

function toValue(document: Document, at: Span): unknown {
  try {
    // `Layout` has measured the aliases; the library's own count misses those of empty lists.
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new DataFault(
      at,
      `The YAML cannot be read: ${quote(reasonOf(error))}.`,
      "Give `<<` a map, or an alias of one.",
    );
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
    const error = document.errors.find(
      ({ code, pos }) => code !== "MULTIPLE_DOCS" || HOLDS_DATA.test(padded.slice(pos[0])),
    );
    if (error) throw explainYamlError(error, padded);
    if (!document.contents) throw emptyData();
    const root = new Layout().of(document.contents, 0);
    const value = toValue(document, root);
    if (value === null) throw emptyData();
    return { value, root };
  });
}
