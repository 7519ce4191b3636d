import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { afterLull } from "../../../src/app/queue/lull.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ["one webhook waits only for the lull", 1, [[50, 1]]],
  ["a burst is taken in whole before its jobs start", 20, [[240, 20]]],
  [
    "a steady stream holds no job for more than a second",
    150,
    [
      [1000, 100],
      [1540, 50],
    ],
  ],
])("%s", async (_, webhooks, expected) => {
  const start = performance.now();
  const released = [];
  const wake = async (lanes) => void released.push([performance.now() - start, lanes.length]);
  const queue = afterLull({ wake }, () => {});
  for (let number = 0; number < webhooks; number++) {
    const lane = { name: String(number), installation: 1 };
    await queue.wake([lane, lane]);
    vi.advanceTimersByTime(10);
  }
  vi.runAllTimers();
  expect(released).toEqual(expected);
});
