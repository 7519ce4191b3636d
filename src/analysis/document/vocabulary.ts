import FlatQueue from "flatqueue";

const ABSENT = -1;
/** A merge's priority is its rank, then its offset, in one number. */
const OFFSETS_PER_RANK = 2 ** 32;

/**
 * A byte-pair vocabulary, read in place from its packed form: two lengths, a hash table of
 * rank + 1 with linear probing, each rank's offset into the token bytes, then those bytes.
 */
export class Vocabulary {
  readonly #slots: Uint32Array;
  readonly #offsets: Uint32Array;
  readonly #tokens: Uint8Array;

  constructor({ buffer, byteOffset }: Uint8Array) {
    const [slotCount = 0, offsetCount = 0] = new Uint32Array(buffer, byteOffset, 2);
    this.#slots = new Uint32Array(buffer, byteOffset + 8, slotCount);
    this.#offsets = new Uint32Array(buffer, byteOffset + 8 + slotCount * 4, offsetCount);
    this.#tokens = new Uint8Array(buffer, byteOffset + 8 + (slotCount + offsetCount) * 4);
  }

  #rank(bytes: Uint8Array, start: number, end: number): number {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
    for (let slot = (hash >>> 0) % this.#slots.length; ; slot = (slot + 1) % this.#slots.length) {
      const rank = (this.#slots[slot] as number) - 1;
      if (rank === ABSENT) return ABSENT;
      const offset = this.#offsets[rank] as number;
      if ((this.#offsets[rank + 1] as number) - offset !== end - start) continue;
      let at = start;
      while (at < end && bytes[at] === this.#tokens[offset + at - start]) at++;
      if (at === end) return rank;
    }
  }

  /** The number of tokens in one piece of split text: the lowest-ranked pair merges until none can. */
  count(bytes: Uint8Array): number {
    const { length } = bytes;
    if (this.#rank(bytes, 0, length) !== ABSENT) return 1;
    const next = Array.from({ length }, (_, at) => at + 1);
    const previous = Array.from({ length }, (_, at) => at - 1);
    const pairRank = Array.from({ length }, () => ABSENT);
    const merges = new FlatQueue<number>();
    const offer = (start: number) => {
      const end = next[next[start] as number];
      const rank = end === undefined ? ABSENT : this.#rank(bytes, start, end);
      pairRank[start] = rank;
      if (rank !== ABSENT) merges.push(start, rank * OFFSETS_PER_RANK + start);
    };
    for (let start = 0; start < length; start++) offer(start);
    let parts = length;
    while (merges.length > 0) {
      const rank = Math.floor((merges.peekValue() as number) / OFFSETS_PER_RANK);
      const start = merges.pop() as number;
      if (pairRank[start] !== rank) continue;
      const absorbed = next[start] as number;
      const after = next[absorbed] as number;
      pairRank[absorbed] = ABSENT;
      next[start] = after;
      if (after < length) previous[after] = start;
      parts--;
      offer(start);
      if (start > 0) offer(previous[start] as number);
    }
    return parts;
  }
}
