import type { Guard } from "./work.js";

/** What the gate needs of a clock. */
export interface Timer {
  /** Runs a task whose guarded stretches may take `seconds` in all. Undefined if they took longer. */
  within<T>(seconds: number, task: (guard: Guard) => Promise<T>): Promise<T | undefined>;
  /** Seconds since some fixed moment. */
  now(): number;
}
