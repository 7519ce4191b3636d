import { expect, test } from "vitest";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";

const DOCUMENTS = 800;

/** Sets the number of cores, has each worker say how many batches it checked, and can make it fail. */
const PRELOAD = `
const { isMainThread, parentPort } = require("node:worker_threads");
require("node:os").availableParallelism = () => Number(process.env.CORES);
if (isMainThread) {
  // The worker goes first, however busy the machine is.
  const add = Atomics.add;
  Atomics.add = (taken, ...rest) => {
    while (Atomics.load(taken, 0) === 0) Atomics.wait(taken, 0, 0, 20);
    return add(taken, ...rest);
  };
} else {
  const post = parentPort.postMessage.bind(parentPort);
  parentPort.postMessage = (share) => {
    require("node:fs").writeSync(2, "a worker checked " + share.results.size + " batches\\n");
    if (process.env.FAIL) throw new Error("Out of order.");
    post(share);
  };
}`;

const CONFIG = `documents:
  - { files: "notes/*.md", kind: freeform }
waivers:
  - { rule: citation-file, files: notes/000.md, reason: Needed by the first batch alone. }
  - { rule: secret, files: notes/000.md, reason: Not needed. }
`;

test("a large batch gives the same output on two threads as on one, even if a worker fails", async () => {
  const notes = Array.from({ length: DOCUMENTS }, (_, index) => [
    `notes/${String(index).padStart(3, "0")}.md`,
    index % 100 === 0 ? "See `src/gone.js:1`.\n" : "See `src/rate.js:1`.\n",
  ]);
  const repository = temporaryRepository({ "src/rate.js": "export const rate = 3;\n", "own.yml": CONFIG });
  repository.write(Object.fromEntries(notes));
  const NODE_OPTIONS = `--require "${temporaryFolder({ "preload.cjs": PRELOAD }).root}/preload.cjs"`;
  const check = (env: Record<string, string>) =>
    repository.run(["check", "--config", "own.yml", "--format", "json"], {
      bundle: true,
      env: { NODE_OPTIONS, ...env },
    });

  const [alone, shared, failed] = await Promise.all([
    check({ CORES: "1" }),
    check({ CORES: "2" }),
    check({ CORES: "2", FAIL: "1" }),
  ]);

  expect(alone.stdout.match(/"rule": ?"citation-file"/g)).toHaveLength(8);
  expect(alone.stdout.match(/"rule": ?"unused-waiver"/g)).toHaveLength(1);
  expect(alone.stderr).not.toContain("a worker");
  for (const run of [shared, failed]) {
    expect(run.stderr).toMatch(/a worker checked [1-9]/);
    expect([run.code, run.stdout]).toEqual([1, alone.stdout]);
  }
}, 60_000);
