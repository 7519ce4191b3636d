import { parentPort, workerData } from "node:worker_threads";
import { openGate } from "./check.js";
import { takeBatches } from "./threads/batches.js";
import type { Assignment, Share } from "./threads/pool.js";

async function work({ options, batches }: Assignment): Promise<void> {
  const gate = await openGate(options);
  const results = await takeBatches(gate, batches);
  parentPort?.postMessage({ results, usedWaivers: gate.waivers.used } satisfies Share);
}

void work(workerData as Assignment);
