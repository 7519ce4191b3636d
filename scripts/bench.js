import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeRepository } from "./bench/fixtures.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const OURS = [here("../dist/cli.js"), "check"];
const LINTER = [here("../node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs")];
const ONE = "reports/review-0.md";

function runOnce(cwd, args) {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--require", here("bench/peak-memory.cjs"), ...args],
    {
      cwd,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0)
    throw new Error(`${args.join(" ")} exited with ${status}:\n${output.join("").slice(0, 2000)}`);
  return { seconds, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/** The median time and the highest memory of each command. They take turns, so that a slow spell hits all. */
function measure(cwd, runs, ...commands) {
  const rounds = Array.from({ length: runs }, () => commands.map((args) => runOnce(cwd, args)));
  return commands.map((_, index) => ({
    seconds: rounds.map((round) => round[index].seconds).toSorted((a, b) => a - b)[Math.floor(runs / 2)],
    megabytes: Math.max(...rounds.map((round) => round[index].megabytes)),
  }));
}

const show = (result) => (result ? `${result.seconds.toFixed(2)} s, ${Math.round(result.megabytes)} MB` : "");

function row(work, ours, linter, bar, isMet) {
  const ratio = linter ? ` (${(ours.seconds / linter.seconds).toFixed(2)}×)` : "";
  console.log(`| ${work} | ${show(ours)}${ratio} | ${show(linter)} | ${bar} | ${isMet ? "met" : "missed"} |`);
  if (!isMet) process.exitCode = 1;
}

const scratch = mkdtempSync(join(tmpdir(), "handoff-gate-bench-"));
const repository = (name, size) => makeRepository(join(scratch, name), size);
try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log("| Work | handoff-gate | markdownlint-cli2 | Bar | |\n|---|---|---|---|---|");

  const [one, linterOne] = measure(repository("one", { reports: 1 }), 21, [...OURS, ONE], [...LINTER, ONE]);
  row(
    "one 6 KB report",
    one,
    linterOne,
    "0.5×, 80 MB",
    one.seconds <= 0.5 * linterOne.seconds && one.megabytes < 80,
  );

  const [many, linterMany] = measure(repository("many", { reports: 1000 }), 3, OURS, [
    ...LINTER,
    "reports/*.md",
  ]);
  row(
    "1,000 reports",
    many,
    linterMany,
    "0.6×, 400 MB",
    many.seconds <= 0.6 * linterMany.seconds && many.megabytes < 400,
  );

  const [most] = measure(repository("most", { reports: 10_000 }), 1, OURS);
  row(
    "10,000 reports",
    most,
    undefined,
    "11× our 1,000, 600 MB",
    most.seconds <= 11 * many.seconds && most.megabytes < 600,
  );

  const [named, found] = measure(
    repository("wide", { reports: 1, otherFiles: 100_000 }),
    7,
    [...OURS, ONE],
    OURS,
  );
  row("one report among 100,000 files, named", named, undefined, "1 s", named.seconds < 1);
  row("the same, found by its path", found, undefined, "1 s", found.seconds < 1);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
