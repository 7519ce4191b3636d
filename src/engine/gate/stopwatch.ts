import type { Timer } from "../../core/timer.js";
import { drive, type Guard, type Work } from "../../core/work.js";

export class TotalTimeSpent extends Error {}

/** Holds each work to its own computing time, and all of them together to theirs. */
export class Stopwatch {
  readonly #timer: Timer;
  readonly #totalSeconds: number;
  readonly #slowdown: () => number;
  #allowed: number;
  #spent = 0;
  #isOver = false;

  constructor(timer: Timer, totalSeconds = Number.POSITIVE_INFINITY) {
    this.#timer = timer;
    this.#totalSeconds = totalSeconds;
    this.#allowed = totalSeconds;
    this.#slowdown = timer.watchLoad();
  }

  /** Undefined if the work takes longer than `seconds`. */
  run<T>(seconds: number, work: () => Work<T>): Promise<{ value: T } | undefined> {
    let own = 0;
    return this.#timer.within(seconds, async (guard) => {
      // If load cut an earlier try short, that is not the document's doing.
      this.#spent -= own;
      own = 0;
      const metered: Guard = (stretch) => {
        this.#checkTotal();
        const start = this.#timer.now();
        try {
          return guard(stretch);
        } finally {
          const taken = this.#timer.now() - start;
          own += taken;
          this.#spent += taken;
        }
      };
      return { value: await drive(work(), Number.isFinite(this.#totalSeconds) ? metered : guard) };
    });
  }

  #checkTotal(): void {
    if (!this.#isOver && this.#spent > this.#allowed) {
      this.#allowed = this.#totalSeconds * this.#slowdown();
      this.#isOver = this.#spent > this.#allowed;
    }
    if (this.#isOver) throw new TotalTimeSpent();
  }
}
