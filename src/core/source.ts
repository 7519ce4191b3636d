import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Offsets into a document's text; the end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Both count from 1. Columns count Unicode code points. */
export interface Position {
  line: number;
  column: number;
}

/** Bytes as text with `\n` line ends: UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes).replace(/\r\n?/g, "\n");

/** The index of the last item that starts at or before `offset`, or -1. */
export function lastStartingBy(length: number, startOf: (index: number) => number, offset: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (startOf(middle) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The span that holds `offset`, among spans that are in order and do not overlap. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[lastStartingBy(spans.length, (index) => (spans[index] as T).start, offset)];
  return span && offset < span.end ? span : undefined;
}

/** The spans that start inside `outer`, among spans that are in order. */
export function spansWithin<T extends Span>(spans: readonly T[], outer: Span): T[] {
  const after = (offset: number) =>
    lastStartingBy(spans.length, (index) => (spans[index] as T).start, offset - 1) + 1;
  return spans.slice(after(outer.start), after(outer.end));
}

const countUpTo = (offsets: readonly number[], offset: number) =>
  lastStartingBy(offsets.length, (index) => offsets[index] as number, offset) + 1;

export class Source {
  readonly text: string;
  readonly #lineStarts = [0];
  readonly #surrogatePairs: number[];

  constructor(text: string) {
    this.text = text;
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) {
      this.#lineStarts.push(at + 1);
    }
    this.#surrogatePairs = Array.from(text.matchAll(/[\uD800-\uDBFF]/g), (match) => match.index);
  }

  slice(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  /** An offset past the last character is placed at the end of the last line. */
  position(offset: number): Position {
    const at = Math.max(0, Math.min(offset, this.text.length - (this.text.endsWith("\n") ? 1 : 0)));
    const line = countUpTo(this.#lineStarts, at);
    const start = this.#lineStarts[line - 1] as number;
    const pairs = countUpTo(this.#surrogatePairs, at - 1) - countUpTo(this.#surrogatePairs, start - 1);
    return { line, column: Math.max(0, at - start - pairs) + 1 };
  }

  /** The line that holds `offset`, without its line end. */
  lineAt(offset: number): Span {
    const { line } = this.position(offset);
    const next = this.#lineStarts[line];
    return { start: this.#lineStarts[line - 1] as number, end: next ? next - 1 : this.text.length };
  }
}
