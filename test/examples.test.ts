import { expect, test } from "vitest";
import { memorySnapshot } from "../src/core/memory-snapshot.js";
import { catalogue } from "../src/engine/policy/catalogue.js";
import { Policy } from "../src/engine/policy/policy.js";
import { timer } from "../src/local/timer.js";
import { ran } from "./analysis/test-output/support.js";
import { attempts } from "./support/attempts.js";
import { check } from "./support/check.js";

const entries = catalogue(await Policy.load(memorySnapshot({}), timer)).filter(
  ({ isConfigurable }) => isConfigurable,
);

test.each(entries)("$id has an example that shows it", async ({ id, example }) => {
  expect(example).toBeDefined();
  const { bad, good, commits, run, rejected, ...options } = example;
  // A history in which only the example's `commits` exist.
  const history = commits && {
    commit: async (commit) => (commits.includes(commit) ? memorySnapshot({}) : "missing"),
  };
  const tests = run && { evidence: async () => ({ runs: [ran(run.command, run.output)], code: "now" }) };
  const breaks = async (text) => {
    const { findings } = rejected
      ? (await attempts([rejected, text], options)).file
      : await check(text, { ...options, history, tests });
    // An example with a config may show a general rule through its own named instance.
    return findings.some(({ rule }) => rule === (example.rule ?? id));
  };
  expect({ bad: await breaks(bad), good: await breaks(good) }).toEqual({ bad: true, good: false });
});
