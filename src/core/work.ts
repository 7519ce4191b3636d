type Load = () => Promise<unknown>;

/**
 * Synchronous code that pauses for loads. It reads like an async function (`yield*` for `await`),
 * but `drive` runs each stretch between loads in one call, so a deadline can interrupt it.
 */
export type Work<T> = Generator<Load, T, unknown>;

/** Runs one synchronous stretch, and throws if it outlasts its time. */
export type Guard = <T>(stretch: () => T) => T;

export function* wait<T>(load: () => Promise<T>): Work<T> {
  return (yield load) as T;
}

/** Advances several works together, so that their loads overlap. */
export function* together<T>(works: readonly Work<T>[]): Work<T[]> {
  const results: T[] = [];
  let active = works.map((work, index) => ({ work, index, answer: undefined as unknown }));
  while (active.length > 0) {
    const loads: Load[] = [];
    active = active.filter(({ work, index, answer }) => {
      const step = work.next(answer);
      if (step.done) results[index] = step.value;
      else loads.push(step.value);
      return !step.done;
    });
    if (loads.length === 0) break;
    const answers = yield* wait(() => Promise.all(loads.map((load) => load())));
    for (const [index, entry] of active.entries()) entry.answer = answers[index];
  }
  return results;
}

/** Runs a work to its end. A failed load rejects; the work cannot catch it and pass regardless. */
export async function drive<T>(work: Work<T>, guard: Guard = (stretch) => stretch()): Promise<T> {
  let step = guard(() => work.next());
  while (!step.done) {
    const answer = await step.value();
    step = guard(() => work.next(answer));
  }
  return step.value;
}

/** Loads something once; later calls get it without pausing. */
export function once<T>(load: () => Promise<T>): () => Work<T> {
  let loading: Promise<T> | undefined;
  let loaded: { value: T } | undefined;
  return function* () {
    loaded ??= { value: yield* wait(() => (loading ??= load())) };
    return loaded.value;
  };
}
