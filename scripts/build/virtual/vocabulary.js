const SLOTS_PER_TOKEN = 1.5;

// FNV-1a, as in src/analysis/document/vocabulary.ts, which also describes the layout.
const hash = (/** @type {Buffer} */ bytes) =>
  bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/**
 * gpt-tokenizer's ranks as a ready hash table: building its Map takes a quarter of a second.
 * @param {string} encoding
 * @param {import("../virtual-modules.js").Emit} emit
 */
export async function generate(encoding, emit) {
  const { default: ranks } = await import(`gpt-tokenizer/bpeRanks/${encoding}`);
  const tokens = Array.from(ranks, (token) => Buffer.from(token ?? ""));
  const slots = new Uint32Array(Math.ceil(tokens.length * SLOTS_PER_TOKEN));
  const offsets = new Uint32Array(tokens.length + 1);
  for (const [rank, token] of tokens.entries()) {
    offsets[rank + 1] = (offsets[rank] ?? 0) + token.length;
    let slot = hash(token) % slots.length;
    while (slots[slot] !== 0) slot = (slot + 1) % slots.length;
    slots[slot] = rank + 1;
  }
  const tables = [Uint32Array.of(slots.length, offsets.length), slots, offsets];
  const url = emit(
    `${encoding}.bin`,
    Buffer.concat([...tables.map((table) => Buffer.from(table.buffer)), ...tokens]),
  );
  return `import { readFileSync } from "node:fs"; export default readFileSync(${url});`;
}
