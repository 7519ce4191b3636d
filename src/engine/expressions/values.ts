import { normalKey } from "../../analysis/document/fields.js";
import type { DataPath, Document } from "../../core/document.js";
import { groupBy, isRecord } from "../../core/objects.js";

/** Where a value was written: in a file's data or, with `isField`, among its header fields. */
export interface Origin {
  file: Document;
  path: DataPath;
  isField?: boolean;
}

/** Thrown on reading a value that another rule has already found wrong. */
export class Faulted extends Error {
  readonly origin: Origin;

  constructor(origin: Origin) {
    super("The value is not valid.");
    this.origin = origin;
  }
}

export const origins = new WeakMap<object, Origin>();

export const originOf = (value: unknown): Origin | undefined =>
  typeof value === "object" && value !== null ? origins.get(value) : undefined;

export const inside = (origin: Origin | undefined, key: string | number): Origin | undefined =>
  origin && { ...origin, path: [...origin.path, key] };

/** A map whose entries are worked out when they are asked for. */
export const lazyMap = (get: (key: string) => unknown): Map<string, unknown> =>
  Object.assign(new Map<string, unknown>(), { get });

/**
 * Data as expressions see it. Maps are real maps, so no key can reach a prototype; their keys are sorted,
 * so the order in the file changes nothing; and a key whose value is null is absent.
 */
export function view(value: unknown, origin?: Origin, faults: readonly DataPath[] = []): unknown {
  if (!Array.isArray(value) && !isRecord(value)) return value;
  const byKey = groupBy(faults, ([key]) => key);
  const below = (key: string | number) => byKey.get(key)?.map((path) => path.slice(1)) ?? [];
  const child = (item: unknown, key: string | number) =>
    typeof item === "object" ? view(item, inside(origin, key), below(key)) : item;
  const seen = Array.isArray(value)
    ? value.map(child)
    : new Map(
        Object.entries(value)
          .filter(([, item]) => item !== null)
          .toSorted(([a], [b]) => (a < b ? -1 : 1))
          .map(([key, item]) => [key, child(item, key)]),
      );
  if (!origin) return seen;
  origins.set(seen, origin);
  if (seen instanceof Map) {
    const get = seen.get.bind(seen);
    seen.get = (key) => {
      // A list cannot guard its items, so a wrong item spoils the list.
      if (below(key).some((path) => path.every((step) => typeof step === "number")))
        throw new Faulted({ ...origin, path: [...origin.path, key] });
      return get(key);
    };
  }
  return seen;
}

/** Header fields as text, by their names in lower case without punctuation. */
export function fieldsOf(file: Document, isBlank: (text: string) => boolean = () => false): unknown {
  const filled = file.fields.filter(({ value }) => value !== "").toReversed();
  const values = Object.fromEntries(filled.map(({ key, value }) => [normalKey(key), value]));
  const blanks = Object.entries(values).flatMap(([key, value]) => (isBlank(value) ? [[key]] : []));
  return view(values, { file, path: [], isField: true }, blanks);
}

/** The body rows of every table, each as a map from column to text. */
export function rowsOf({ markdown }: Document): unknown {
  if (!markdown) return [];
  const rows = markdown.blocks.flatMap((block) => {
    if (block.type !== "row" || !block.header) return [];
    const cells = block.header.cells.map((heading, index) => {
      const cell = block.cells[index];
      return [
        normalKey(markdown.visibleText(heading)),
        cell ? markdown.visibleText(cell).replaceAll("`", "") : "",
      ];
    });
    return [Object.fromEntries(cells)];
  });
  return view(rows);
}

/** CEL makes a plain object of a map that is written in an expression. */
export const withMaps = (value: unknown): unknown =>
  isRecord(value) && Object.getPrototypeOf(value) === Object.prototype
    ? new Map(Object.entries(value))
    : value;

export const textOf = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? JSON.stringify(value, (_, item) =>
        item instanceof Map ? Object.fromEntries(item) : typeof item === "bigint" ? Number(item) : item,
      )
    : String(value);

/** Text in lower case, with one space for each run of punctuation. */
export const wordsOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

/** Whether some text holds another as whole words. */
export const holdsWords = (text: string, words: string): boolean =>
  ` ${wordsOf(text)} `.includes(` ${wordsOf(words)} `);
