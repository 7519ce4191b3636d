import { together, type Work } from "../../core/work.js";

class NotLoaded extends Error {}

/** What one rule has loaded so far. CEL is synchronous, so it is run again once what it lacked is here. */
export class Loads {
  readonly #loaded = new Map<string, unknown>();
  readonly #wanted = new Map<string, () => Work<unknown>>();
  readsBase = false;

  need<T>(key: string, load: () => Work<T>): T {
    if (this.#loaded.has(key)) return this.#loaded.get(key) as T;
    this.#wanted.set(key, load);
    throw new NotLoaded();
  }

  *run<T>(compute: () => T): Work<T> {
    for (;;) {
      try {
        const result = compute();
        if (this.#wanted.size === 0) return result;
      } catch (error) {
        if (this.#wanted.size === 0) throw error;
      }
      const wanted = [...this.#wanted];
      this.#wanted.clear();
      const results = yield* together(wanted.map(([, load]) => load()));
      for (const [index, [key]] of wanted.entries()) this.#loaded.set(key, results[index]);
    }
  }
}
