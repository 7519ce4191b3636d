import { remember } from "../support/objects.js";
import { once } from "../support/work.js";
import { Vocabulary } from "./vocabulary.js";

export type CountTokens = (text: string) => number;

const MAX_CACHED_PIECES = 50_000;

async function bytePairCounter(
  packed: Promise<{ default: Uint8Array }>,
  splitter: "O200K_TOKEN_SPLIT_REGEX" | "CL100K_TOKEN_SPLIT_REGEX",
): Promise<CountTokens> {
  const [{ default: bytes }, patterns] = await Promise.all([
    packed,
    import("gpt-tokenizer/encodingParams/constants"),
  ]);
  const vocabulary = new Vocabulary(bytes);
  const counts = new Map<string, number>();
  return (text) => {
    if (counts.size > MAX_CACHED_PIECES) counts.clear();
    let total = 0;
    for (const piece of text.match(patterns[splitter]) ?? []) {
      total += remember(counts, piece, () => vocabulary.count(Buffer.from(piece)));
    }
    return total;
  };
}

/** Special tokens such as `<|endoftext|>` count as the ordinary text that they are in a document. */
export const tokenizers = {
  o200k_base: once(() => bytePairCounter(import("virtual:vocabulary/o200k_base"), "O200K_TOKEN_SPLIT_REGEX")),
  cl100k_base: once(() =>
    bytePairCounter(import("virtual:vocabulary/cl100k_base"), "CL100K_TOKEN_SPLIT_REGEX"),
  ),
  characters: once(async (): Promise<CountTokens> => (text) => Math.ceil(Array.from(text).length / 4)),
};
