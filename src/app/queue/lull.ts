import type { Queue } from "./queue.js";
import type { Lane } from "./tasks.js";

const QUIET_MILLISECONDS = 50;
const MAX_HOLD_MILLISECONDS = 1000;

/**
 * Holds wake-ups until they stop coming, so that a burst is acknowledged before its jobs compete for the thread.
 * A steady stream delays a job by a second at most.
 */
export function afterLull(queue: Queue, onError: (error: unknown) => void): Queue {
  const held = new Map<string, Lane>();
  let heldSince = 0;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  function release(): void {
    const lanes = [...held.values()];
    held.clear();
    queue.wake(lanes).catch(onError);
  }

  return {
    async wake(lanes) {
      if (isStopped || lanes.length === 0) return;
      if (held.size === 0) heldSince = performance.now();
      for (const lane of lanes) held.set(lane.name, lane);
      clearTimeout(timer);
      const left = heldSince + MAX_HOLD_MILLISECONDS - performance.now();
      if (left > 0) timer = setTimeout(release, Math.min(QUIET_MILLISECONDS, left));
      else release();
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      return queue.stop();
    },
  };
}
