import { type Drain, LANES_AT_ONCE, LANES_PER_INSTALLATION, type Queue } from "./queue.js";
import type { Lane } from "./tasks.js";

/** For one process, which needs no leases: after a crash, nothing is running. */
export function embeddedQueue(drain: Drain): Queue {
  const waiting = new Map<string, Lane>();
  const running = new Map<string, { installation: number; done: Promise<void> }>();
  let isStopped = false;

  function advance(): void {
    for (const lane of waiting.values()) {
      if (isStopped || running.size >= LANES_AT_ONCE) return;
      const { name, installation } = lane;
      const siblings = [...running.values()].filter((each) => each.installation === installation);
      if (running.has(name) || siblings.length >= LANES_PER_INSTALLATION) continue;
      waiting.delete(name);
      const done = drain(lane).finally(() => {
        running.delete(name);
        advance();
      });
      running.set(name, { installation, done });
    }
  }

  return {
    async wake(lanes) {
      for (const lane of lanes) waiting.set(lane.name, lane);
      advance();
    },
    async stop() {
      isStopped = true;
      await Promise.all([...running.values()].map(({ done }) => done));
    },
  };
}
