import { expect, test } from "vitest";
import { TOO_BUSY } from "../../src/core/timer.js";
import { Stopwatch, TotalTimeSpent } from "../../src/engine/gate/stopwatch.js";
import { timer, timerFor } from "../../src/local/timer.js";

const LIMIT = 0.02;

const sleep = (seconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000);

/** A machine that gives the thread this share of a processor, while load slows it by so much. */
const machine = (share, slowdown) =>
  timerFor({ now: () => (share * performance.now()) / 1000, watchLoad: () => () => slowdown });

const run = (clock, seconds) => clock.within(LIMIT, async (guard) => guard(() => sleep(seconds)) && "done");

test("a thread that was kept waiting is not charged for it", async () => {
  expect(await run(timer, 3 * LIMIT)).toBe("done");
});

test("work past the limit is refused at once on an idle machine, and gets twice the time on a busy one", async () => {
  const tries = async (clock) => {
    let count = 0;
    const result = await clock.within(10 * LIMIT, async (guard) => ++count && guard(() => sleep(60)));
    return [result, count];
  };
  expect(await tries(machine(1, 1))).toEqual([undefined, 1]);
  expect(await tries(machine(1, 2))).toEqual([undefined, 2]);
});

test("where the time stays in doubt, it is no verdict", async () => {
  await expect(run(machine(0.001, 2), 60)).rejects.toThrow(TOO_BUSY);
});

test.each([
  [1, 11],
  [2, 21],
])(
  "slowed %i times, a limit of 10 seconds in all stops after %i works of a second",
  async (slowdown, done) => {
    let computed = 0;
    const within = (_, task) => task((stretch) => stretch());
    const stopwatch = new Stopwatch({ now: () => computed, watchLoad: () => () => slowdown, within }, 10);
    const work = () => ({ next: () => ({ done: true, value: ++computed }) });
    const results = await Promise.allSettled(Array.from({ length: 30 }, () => stopwatch.run(2, work)));
    expect(results.findIndex(({ reason }) => reason instanceof TotalTimeSpent)).toBe(done);
  },
);

test("a try that load cut short does not count toward the time for all", async () => {
  let computed = 0;
  const thrice = async (_, task) => {
    const attempt = () => task((stretch) => stretch());
    return (await attempt()) && (await attempt()) && attempt();
  };
  const stopwatch = new Stopwatch({ now: () => computed, watchLoad: () => () => 1, within: thrice }, 1.5);
  const work = () => ({ next: () => ({ done: true, value: ++computed }) });
  expect(await stopwatch.run(2, work)).toEqual({ value: 3 });
});
