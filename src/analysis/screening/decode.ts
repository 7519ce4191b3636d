import type { Span } from "../../core/source.js";
import { rewrite, type View } from "./view.js";

const TAGS = /(?:\uDB40[\uDC20-\uDC7E])+/;
const ESCAPED_BYTES = /(?:%[\da-fA-F]{2})+|(?:\\x[\da-fA-F]{2}){4,}/;
const SEPARATED_HEX = /\b(?:(?:0x)?[\da-fA-F]{2}(?:, ?|[ :])){7,}(?:0x)?[\da-fA-F]{2}/;
// Encoders wrap long output, so a full line runs on into the next.
const BASE64_OR_HEX = /(?<![\w+/-])[\w+/-]{11,}(?:\n(?<=[\w+/-]{60}\n)[ \t]*[\w+/-]+)*={0,2}/;
const ENCODED = new RegExp(
  [TAGS, ESCAPED_BYTES, SEPARATED_HEX, BASE64_OR_HEX].map(({ source }) => source).join("|"),
  "g",
);

// Nearly every run is a long word or a path, while base64 of text is dense with capitals.
const MAY_BE_ENCODED = /^[%\\\uDB40]|^[\da-fA-Fx,:\s]+$|[A-Z].{0,5}[A-Z].{0,5}[A-Z]/;

/** A few stray bytes do not stop a model from reading the rest. */
function textOf(bytes: Buffer): string | undefined {
  const text = bytes.toString();
  const readable = text.replace(/[\0-\b\x0E-\x1F\uFFFD]/g, "");
  return readable.length > text.length * 0.85 ? readable : undefined;
}

function decodeBase64(run: string): string | undefined {
  const whole = textOf(Buffer.from(run, "base64"));
  // It may be the last part of a path or a name.
  const tail = Math.max(run.lastIndexOf("/"), run.lastIndexOf("_"), run.lastIndexOf("-")) + 1;
  return (
    whole ?? (tail > 0 && run.length - tail > 10 ? textOf(Buffer.from(run.slice(tail), "base64")) : undefined)
  );
}

function decode(run: string): string | undefined {
  if (!MAY_BE_ENCODED.test(run)) return undefined;
  if (TAGS.test(run))
    return Array.from(run, (tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join("");
  const digits = run.replace(/[0\\]x|[%,:\s]/g, "");
  return /^[\da-f]+$/i.test(digits) ? textOf(Buffer.from(digits, "hex")) : decodeBase64(run);
}

/**
 * The text with tag characters, base64, hex and percent-encoding decoded once. One view has the
 * decoded text in place, for a phrase that is partly encoded. The other sets it apart, so that the
 * words around it cannot change how it reads.
 */
export function decodeRuns(view: View): { views: View[]; runs: Span[] } {
  const texts = new Map<string, string>();
  const runs: Span[] = [];
  for (const { 0: run, index } of view.text.matchAll(ENCODED)) {
    const text = decode(run);
    if (text === undefined) continue;
    texts.set(run, text);
    runs.push(view.origin({ start: index, end: index + run.length }));
  }
  const between = (margin: string) =>
    rewrite(view, ENCODED, (run) => (texts.has(run) ? `${margin}${texts.get(run)}${margin}` : run));
  return { views: runs.length > 0 ? [between(""), between("\n\n")] : [], runs };
}
