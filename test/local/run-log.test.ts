import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RunLog } from "../../src/local/run-log.js";
import { ran, vitestOutput } from "../analysis/test-output/support.js";
import { temporaryFolder } from "../support/cli.js";

const run = ran("npm test", vitestOutput(3));

test("only the latest runs are kept, however many are added side by side", async () => {
  const { root } = temporaryFolder({ "runs/1000-old.json": "{}" });
  const log = new RunLog(root, root);
  for (let batch = 0; batch < 25; batch++)
    await Promise.all(Array.from({ length: 10 }, () => log.add(run, "early", "")));
  await log.add(run, "last", "");
  const { runs, isFull } = await log.read();
  expect(readdirSync(join(root, "runs"))).toHaveLength(200);
  expect({ isFull, hasLast: runs.some(({ conversation }) => conversation === "last") }).toEqual({
    isFull: true,
    hasLast: true,
  });
});

test("a file that a crash cut short is passed over", async () => {
  const { root } = temporaryFolder({ [`runs/${Date.now()}-cut.json`]: '{"version":1,"ru' });
  const log = new RunLog(root, root);
  await log.add(run, "one", "");
  expect((await log.read()).runs).toMatchObject([{ run: { outcome: "passed" } }]);
});
