import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const limited = (options) =>
  withRule("concurrency-limit", { start: "started", end: "ended", max: 1, ...options });
const run = (start, end) => `started: 2026-03-02T${start}:00Z\n${end ? `ended: 2026-03-02T${end}:00Z` : ""}`;
const unfinished = { "jobs/a.yml": run("09:00") };

testRule(
  "concurrency-limit",
  { ...limited(), path: "jobs/new.yml", files: { "jobs/a.yml": run("10:00", "11:00") } },
  [
    {
      name: "an overlap",
      text: run("10:59", "12:00"),
      expected: [{ severity: "warning", line: 1, measure: 1, message: holding("one of 2") }],
    },
    { name: "a start as the other ends", text: run("11:00", "12:00"), expected: [] },
    {
      name: "two others that never meet",
      ...limited({ max: 2 }),
      files: { "jobs/a.yml": run("10:00", "11:00"), "jobs/b.yml": run("11:00", "12:00") },
      text: run("09:00", "13:00"),
      expected: [],
    },
    { name: "another with no end", files: unfinished, text: run("10:00", "11:00"), expected: [] },
    {
      name: "another that is still running",
      ...limited({ running: "true" }),
      files: unfinished,
      text: run("10:00", "11:00"),
      expected: [{ measure: 1 }],
    },
  ],
);
