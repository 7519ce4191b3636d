import { expect, test } from "vitest";
import { summarise } from "../../../src/app/dashboard/summary.js";

const attempt = (minute, path, rules, changes = {}) => ({
  type: "attempt",
  time: new Date(Date.UTC(2026, 2, 2, 10, minute)).toISOString(),
  result: rules.length > 0 ? "rejected" : "accepted",
  agent: "qa",
  path,
  kind: "report",
  contentHash: String(minute),
  rules,
  retry: 0,
  latencyMs: 100 * (minute + 1),
  ...changes,
});

test("each try counts once, and commands and outages are no tries", async () => {
  const summary = await summarise([
    attempt(0, "a.md", ["token-budget", "title"]),
    attempt(0, "b.md", []),
    attempt(1, "a.md", ["token-budget"], { retry: 1 }),
    attempt(1, "b.md", [], { retry: 1, contentHash: "0" }),
    { type: "command" },
    { type: "error" },
    attempt(2, "a.md", [], { retry: 12 }),
    attempt(3, "c.md", ["prompt-injection"], { agent: undefined, actor: "bot" }),
  ]);
  expect(summary).toMatchObject({
    tries: 5,
    firstPass: { accepted: 1, rejected: 2 },
    overBudget: 2,
    injections: 1,
    unchecked: 1,
    p50: 200,
    p95: 400,
    latestFailures: [{ path: "c.md" }, { retry: 1 }, { retry: 0 }],
    latestInjections: [{ path: "c.md" }],
  });
  expect(Object.fromEntries(summary.firstPassByAgent)).toEqual({
    qa: { accepted: 1, rejected: 1 },
    bot: { accepted: 0, rejected: 1 },
  });
  expect(Object.fromEntries(summary.failuresByRule)).toEqual({
    "token-budget": 2,
    title: 1,
    "prompt-injection": 1,
  });
  expect(summary.retries.map(({ accepted, rejected }) => `${accepted}/${rejected}`).join(" ")).toBe(
    "0/1 0/0 0/0 0/0 0/0 0/0 1/0",
  );
});

test.each([0, 1, 59, 60 * 24, 60 * 24 * 90])(
  "a timeline over %i minutes holds every try in few points",
  async (minutes) => {
    const { timeline } = await summarise([
      attempt(0, "a.md", []),
      attempt(minutes, "b.md", ["token-budget"]),
    ]);
    expect(timeline.times.length).toBeLessThanOrEqual(33);
    expect(timeline.tries.reduce((a, b) => a + b)).toBe(2);
    expect([timeline.overBudget.at(-1), timeline.p95.at(-1)]).toEqual([1, 100 * (minutes + 1)]);
  },
);
