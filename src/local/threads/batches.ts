import type { FileResult } from "../../core/verdict.js";
import type { Gate } from "../../engine/gate/gate.js";
import type { Target } from "../../engine/gate/request.js";

export const BATCH_SIZE = 16;

/** Work that threads take from until none is left, so a slow one holds up no other. */
export interface Batches {
  all: Target[][];
  /** How many are taken. Its memory is shared. */
  taken: Int32Array;
}

export function batchesOf(targets: readonly Target[]): Batches {
  return {
    all: Array.from({ length: Math.ceil(targets.length / BATCH_SIZE) }, (_, index) =>
      targets.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
    ),
    taken: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
}

/** The results of the batches that this thread gets to first, by their numbers. */
export async function takeBatches(
  gate: Gate,
  { all, taken }: Batches,
  onTaking?: (index: number) => void,
): Promise<Map<number, FileResult[]>> {
  const results = new Map<number, FileResult[]>();
  for (;;) {
    const index = Atomics.add(taken, 0, 1);
    const batch = all[index];
    if (!batch) return results;
    onTaking?.(index);
    results.set(index, await gate.check(batch));
  }
}
