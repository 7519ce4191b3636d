import type { Guard } from "./work.js";

/** Why a check gives up when load leaves its time in doubt. */
export const TOO_BUSY = "This machine is too busy to finish the check. Run it again.";

/** What the gate needs of a clock. Only computing counts, never waiting for a file or for a processor. */
export interface Timer {
  /**
   * Runs a task whose guarded stretches may take `seconds` in all. Undefined if they took longer.
   * Under load it may start the task again, and rejects with `TOO_BUSY` if it still cannot tell.
   */
  within<T>(seconds: number, task: (guard: Guard) => Promise<T>): Promise<T | undefined>;
  /** The seconds that this thread has computed for. */
  now(): number;
  /** Gives a function that says how many times slower load may have made computing since: 1 if there was none. */
  watchLoad(): () => number;
}
