import { createContext, Script } from "node:vm";
import type { Timer } from "../core/timer.js";
import type { Guard } from "../core/work.js";

/** On a busy machine the wall clock runs out first, so the task starts again with more of it. */
const WALL_CLOCK_FACTORS = [1, 4, 16];
const FAIR_SHARE = 0.6;

const call = new Script("stretch()");
let sandbox: { stretch?: () => unknown } | undefined;

class OutOfTime extends Error {}

/** This thread's, where Node can tell (22.19 and later): the app's other threads are not the file's fault. */
function processorSeconds(): number {
  const { threadCpuUsage } = process as { threadCpuUsage?: typeof process.cpuUsage };
  const { user, system } = (threadCpuUsage ?? process.cpuUsage)();
  return (user + system) / 1e6;
}

const now = () => performance.now() / 1000;

/** Only `vm` can interrupt synchronous code, such as a parser or a regular expression. */
function runInterruptibly<T>(stretch: () => T, seconds: number): T {
  sandbox ??= createContext();
  sandbox.stretch = stretch;
  try {
    return call.runInContext(sandbox, { timeout: Math.ceil(seconds * 1000), displayErrors: false }) as T;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new OutOfTime() : error;
  } finally {
    sandbox.stretch = undefined;
  }
}

export const timer: Timer = {
  now,
  async within(seconds, task) {
    for (const factor of WALL_CLOCK_FACTORS) {
      let wallLeft = seconds * factor;
      let computed = 0;
      const guard: Guard = (stretch) => {
        if (wallLeft <= 0) throw new OutOfTime();
        const [wall, processor] = [now(), processorSeconds()];
        try {
          return runInterruptibly(stretch, wallLeft);
        } finally {
          wallLeft -= now() - wall;
          computed += processorSeconds() - processor;
        }
      };
      try {
        return await task(guard);
      } catch (error) {
        if (!(error instanceof OutOfTime)) throw error;
        if (computed >= seconds * FAIR_SHARE) return undefined;
      }
    }
    throw new Error("This machine is too busy to finish the check.");
  },
};
