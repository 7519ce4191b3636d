import type { Data, DataPath, DataString, SyntaxFault } from "../../core/document.js";
import type { Span } from "../../core/source.js";
import { quote } from "../../core/words.js";

export const MAX_DATA_DEPTH = 64;

export type ParsedData = { data: Data; syntaxFault?: never } | { data?: never; syntaxFault: SyntaxFault };

/** The layout of one YAML or JSON value. */
export interface Place extends Span {
  key?: Span;
  string?: string;
  children?: Map<string | number, Place>;
  /** What an alias or a merge key stands for. */
  borrowed?: Place[];
}

export class DataFault extends Error {
  readonly fault: SyntaxFault;

  constructor(at: Span, message: string, fix: string) {
    super(message);
    this.fault = { start: at.start, end: at.end, message, fix };
  }
}

export const emptyData = () =>
  new DataFault({ start: 0, end: 0 }, "The file holds no data.", "Write its content, or delete it.");

export const tooDeep = (at: Span) =>
  new DataFault(at, `The data is nested more than ${MAX_DATA_DEPTH} levels deep.`, "Flatten it.");

export const repeatedKey = (at: Span, key: string) =>
  new DataFault(at, `The key ${quote(key)} is repeated.`, "Keep one of the two, or rename one.");

export const MERGE_CONFLICT = {
  message: "The file holds a merge conflict.",
  fix: "Resolve it, and remove the markers.",
};

/** Text that is no part of the data, and that each parser would report as something else. */
export function strayText(text: string, at: Span): DataFault | undefined {
  const stray = /^(?:(```|~~~).*|<{7} .*)/m.exec(text);
  // After an earlier fault, it may be inside a string.
  if (!stray || stray.index > Math.max(at.end, text.indexOf("\n", at.start) + 1)) return undefined;
  const line = { start: stray.index, end: stray.index + stray[0].length };
  return stray[1]
    ? new DataFault(line, "The data is wrapped in a Markdown code fence.", "Remove both fence lines.")
    : new DataFault(line, MERGE_CONFLICT.message, MERGE_CONFLICT.fix);
}

function childOf(place: Place, key: string | number): Place | undefined {
  const own = place.children?.get(key);
  if (own) return own;
  for (const source of place.borrowed ?? []) {
    const child = source.children?.get(key);
    if (child) return child;
  }
  return undefined;
}

function descend(root: Place, path: DataPath): { place: Place; exact: boolean } {
  let place = root;
  for (const key of path) {
    const child = childOf(place, key);
    if (!child) return { place, exact: false };
    place = child;
  }
  return { place, exact: true };
}

function collectStrings(place: Place, path: DataPath, found: DataString[]): DataString[] {
  if (place.string !== undefined)
    found.push({ start: place.start, end: place.end, path, value: place.string });
  for (const [key, child] of place.children ?? []) collectStrings(child, [...path, key], found);
  return found;
}

const bare = ({ start, end }: Span): Span => ({ start, end });

/** Runs a parser that throws `DataFault`, and gives its result the shape that rules use. */
export function readData(parse: () => { value: unknown; root: Place }): ParsedData {
  try {
    const { value, root } = parse();
    const locate = (path: DataPath, wantKey: boolean) => {
      const { place, exact } = descend(root, path);
      return bare(exact && !wantKey ? place : (place.key ?? place));
    };
    return {
      data: {
        value,
        locate: (path) => locate(path, false),
        locateKey: (path) => locate(path, true),
        strings: collectStrings(root, [], []),
      },
    };
  } catch (error) {
    if (error instanceof DataFault) return { syntaxFault: error.fault };
    throw error;
  }
}
