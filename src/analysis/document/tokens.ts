import { remember } from "../../core/objects.js";
import { once, type Work } from "../../core/work.js";
import { Vocabulary } from "./vocabulary.js";

export type CountTokens = (text: string) => number;

const MAX_CACHED_PIECES = 50_000;

/** Anything but ASCII, dashes, quotation marks, arrows, signs and emoji. */
const MAY_BE_LETTER_OR_SPACE = /[^\0-\x7F\u2010-\u2027\u2190-\u245F\u2500-\u2775\u{1F300}-\u{1FAFF}]/u;
const CONTRACTION = "(?:'(?:[sSdDmMtT]|[lL][lL]|[vV][eE]|[rR][eE]))?";
/** How o200k_base splits text without those. Its full pattern takes 15 ms to compile. */
const ASCII_SPLIT = new RegExp(
  String.raw`[^\r\nA-Za-z\d]?(?:[A-Z]*[a-z]+|[A-Z]+)${CONTRACTION}|\d{1,3}| ?[^\sA-Za-z\d]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+`,
  "gu",
);

function bytePairCounter({ default: packed }: { default: Uint8Array }, split: RegExp): CountTokens {
  const vocabulary = new Vocabulary(packed);
  const counts = new Map<string, number>();
  return (text) => {
    if (counts.size > MAX_CACHED_PIECES) counts.clear();
    let total = 0;
    for (const piece of text.match(split) ?? []) {
      total += counts.get(piece) ?? remember(counts, piece, () => vocabulary.count(Buffer.from(piece)));
    }
    return total;
  };
}

const o200k = () => import("virtual:vocabulary/o200k_base");
const cl100k = () => import("virtual:vocabulary/cl100k_base");
const patterns = () => import("gpt-tokenizer/encodingParams/constants");

/** Special tokens such as `<|endoftext|>` count as the ordinary text that they are in a document. */
export const tokenizers = {
  o200k_base: once(async () => bytePairCounter(await o200k(), (await patterns()).O200K_TOKEN_SPLIT_REGEX)),
  cl100k_base: once(async () => bytePairCounter(await cl100k(), (await patterns()).CL100K_TOKEN_SPLIT_REGEX)),
  characters: once(async (): Promise<CountTokens> => (text) => Math.ceil(Array.from(text).length / 4)),
};

const asciiO200k = once(async () => bytePairCounter(await o200k(), ASCII_SPLIT));

/** The quickest counter that is exact for `text` and its parts. */
export const tokenizerFor = (text: string, name: keyof typeof tokenizers): Work<CountTokens> =>
  name === "o200k_base" && !MAY_BE_LETTER_OR_SPACE.test(text) ? asciiO200k() : tokenizers[name]();
