import type { Lane } from "./tasks.js";

export const LANES_AT_ONCE = 8;
/** Fewer than all, so that one installation's backlog never holds up another's work. */
export const LANES_PER_INSTALLATION = 4;
/** For a shutdown: Docker kills after 10. A job that is cut short is still in the inbox. */
export const GRACE_SECONDS = 8;

/** Works through a lane's letters. It never rejects. */
export type Drain = (lane: Lane) => Promise<void>;

/** Runs each lane that is woken, and never twice at once. A lost wake-up does no harm: the inbox is polled. */
export interface Queue {
  wake(lanes: Lane[]): Promise<void>;
  /** Starts nothing more, and waits for what is running. */
  stop(): Promise<void>;
}
