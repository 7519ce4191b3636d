import { availableParallelism } from "node:os";

/** A thread has to load and warm up its own copy of the engine, which fewer documents would not repay. */
const DOCUMENTS_A_THREAD = 400;
/** Each takes over 100 MB. */
const MAX_THREADS = 4;

export function threadsFor(documents: number): number {
  return Math.max(
    1,
    Math.min(MAX_THREADS, availableParallelism(), Math.floor(documents / DOCUMENTS_A_THREAD)),
  );
}
