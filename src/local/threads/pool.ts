import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CheckOptions } from "../../core/options.js";
import type { FileResult } from "../../core/verdict.js";
import type { Gate, GateOptions } from "../../engine/gate/gate.js";
import type { Target } from "../../engine/gate/request.js";
import { BATCH_SIZE, type Batches, batchesOf, takeBatches } from "./batches.js";

export interface Assignment {
  options: CheckOptions;
  batches: Batches;
}

export interface Share {
  results: Map<number, FileResult[]>;
  usedWaivers: ReadonlySet<number>;
}

/** None where the system refuses a thread. */
function start(workerData: Assignment): Worker[] {
  try {
    // The name is that of an entry point of the bundle.
    return [new Worker(new URL("./check-worker.js", import.meta.url), { workerData })];
  } catch {
    return [];
  }
}

/** Undefined if the worker fails. */
const shareOf = (worker: Worker): Promise<Share | undefined> =>
  once(worker, "message").then(
    ([share]) => share as Share,
    () => undefined,
  );

/** Gives what `gate.check` would, from this thread and others, each of which opens the repository for itself. */
export async function checkOnThreads(
  threads: number,
  gate: Gate,
  targets: readonly Target[],
  { cwd, config, head, paths, testResults, onProgress }: CheckOptions & GateOptions,
): Promise<FileResult[]> {
  const batches = batchesOf(targets);
  const workerData: Assignment = { options: { cwd, config, head, paths, testResults }, batches };
  const workers = Array.from({ length: threads - 1 }, () => start(workerData)).flat();
  try {
    const shares = Promise.all(workers.map(shareOf));
    const results = await takeBatches(gate, batches, (index) =>
      onProgress?.(index * BATCH_SIZE, targets.length),
    );
    for (const share of await shares) {
      for (const [index, files] of share?.results ?? []) results.set(index, files);
      for (const index of share?.usedWaivers ?? []) gate.waivers.used.add(index);
    }
    const files: FileResult[] = [];
    // What a failed worker took is checked here, where the same fault gives its usual message.
    for (const [index, batch] of batches.all.entries())
      files.push(...(results.get(index) ?? (await gate.check(batch))));
    return files;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
