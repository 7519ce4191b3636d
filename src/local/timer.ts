import { createContext, Script } from "node:vm";
import { type Timer, TOO_BUSY } from "../core/timer.js";
import type { Guard } from "../core/work.js";
import { computedSeconds, ownSeconds, wallSeconds, watchLoad } from "./load.js";

/** On a busy machine the wall clock runs out first, so the task starts again with more of it. */
const MAX_TRIES = 4;
const MAX_WALL_CLOCK_FACTOR = 32;
/** Even on an idle machine, a thread does not compute for quite all of the time. */
const FAIR_SHARE = 0.85;

const call = new Script("stretch()");
let sandbox: { stretch?: () => unknown } | undefined;

class OutOfTime extends Error {}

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

/** The timer for a machine with these measures of load and of computing time. `own` counts a thread's helpers too. */
export const timerFor = ({ now, watchLoad }: Omit<Timer, "within">, own = () => 0): Timer => ({
  now,
  watchLoad,
  async within(seconds, task) {
    let wallAllowed = seconds;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const slowdown = watchLoad();
      let [wallSpent, computed, withHelpers] = [0, 0, 0];
      const guard: Guard = (stretch) => {
        if (wallSpent >= wallAllowed) throw new OutOfTime();
        const [wall, processor, ownBefore] = [wallSeconds(), now(), own()];
        try {
          return runInterruptibly(stretch, wallAllowed - wallSpent);
        } finally {
          wallSpent += wallSeconds() - wall;
          computed += now() - processor;
          withHelpers += own() - ownBefore;
        }
      };
      try {
        return await task(guard);
      } catch (error) {
        if (!(error instanceof OutOfTime)) throw error;
      }
      const needed = seconds * slowdown();
      const share = Math.min(1, computed / wallSpent);
      // On an idle machine, a thread that waits is waiting for its own garbage to be collected.
      const charged =
        needed === seconds ? Math.min(wallSpent, Math.max(computed, withHelpers)) : share * wallSpent;
      if (charged >= needed * FAIR_SHARE) return undefined;
      if (wallAllowed >= seconds * MAX_WALL_CLOCK_FACTOR) break;
      wallAllowed = Math.min(seconds * MAX_WALL_CLOCK_FACTOR, Math.max(2 * wallAllowed, needed / share));
    }
    throw new Error(TOO_BUSY);
  },
});

export const timer = timerFor({ now: computedSeconds, watchLoad }, ownSeconds);
