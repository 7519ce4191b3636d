import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { TOO_BUSY } from "../../src/core/timer.js";
import { Stopwatch, TotalTimeSpent } from "../../src/engine/gate/stopwatch.js";
import { timer, timerFor } from "../../src/local/timer.js";

const LIMIT = 0.02;

const sleep = (seconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000);

/** Runs endless work on a machine where its nth try gets `computing(n)` seconds of a processor. */
async function stall(computing, slowdown, withHelpers = computing) {
  let [tries, computed, own] = [0, 0, 0];
  const machine = timerFor(
    { now: () => (computed += computing(tries)), watchLoad: () => () => slowdown },
    () => (own += withHelpers(tries)),
  );
  const result = await machine.within(LIMIT, async (guard) => ++tries && guard(() => sleep(60)));
  return { result, tries };
}

test("a thread that was kept waiting is not charged for it", async () => {
  let tries = 0;
  const result = await timer.within(
    10 * LIMIT,
    async (guard) => ++tries && guard(() => sleep(tries === 1 ? 60 : 0)) && "done",
  );
  expect([result, tries]).toEqual(["done", 2]);
});

test("another thread's computing is not this thread's", async (context) => {
  context.skip(process.platform !== "linux" && !("threadCpuUsage" in process));
  const before = timer.now();
  const busy = "const start = process.cpuUsage(); while (process.cpuUsage(start).user < 300_000);";
  await once(new Worker(busy, { eval: true }), "exit");
  expect(timer.now() - before).toBeLessThan(0.2);
});

test("work past the limit is refused at once on an idle machine, and gets twice the time on a busy one", async () => {
  expect(await stall((nth) => nth * LIMIT, 1)).toEqual({ result: undefined, tries: 1 });
  expect(await stall((nth) => nth * LIMIT, 2)).toEqual({ result: undefined, tries: 2 });
});

test("waiting for the garbage collector is charged on an idle machine alone", async () => {
  const [half, whole] = [() => LIMIT / 2, () => LIMIT];
  expect(await stall(half, 1, whole)).toEqual({ result: undefined, tries: 1 });
  await expect(stall(half, 2, whole)).rejects.toThrow(TOO_BUSY);
});

test("where the time stays in doubt, it is no verdict", async () => {
  await expect(stall(() => LIMIT / 100, 2)).rejects.toThrow(TOO_BUSY);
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
