import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkText } from "handoff-gate";
import { PAST_A_LIMIT, repetitiveReports } from "./bench/crafted.js";
import { makeRepository } from "./bench/fixtures.js";

/** @typedef {{ seconds: number, megabytes: number }} Cost */
/** @typedef {{ exitCode?: number, env?: NodeJS.ProcessEnv }} RunOptions */

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const OURS = [here("../dist/cli.js"), "check"];
const LINTER = [here("../node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs")];
const ONE = "reports/review-0.md";
const scratch = mkdtempSync(join(tmpdir(), "handoff-gate-bench-"));

/**
 * @param {string} cwd
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
function runOnce(cwd, args, { exitCode = 0, env } = {}) {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--require", here("bench/peak-memory.cjs"), ...args],
    {
      cwd,
      // Extra certificates would add a fixed time to the start of both programs.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, XDG_CACHE_HOME: join(scratch, "cache"), ...env },
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== exitCode)
    throw new Error(`${args.join(" ")} exited with ${status}:\n${output.join("").slice(0, 2000)}`);
  return { stdout: output[1] ?? "", seconds, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/**
 * The median time and the highest memory of each command. They take turns, so that a slow spell hits all.
 * @template {[string[], RunOptions?][]} Commands
 * @param {string} cwd
 * @param {number} runs
 * @param {Commands} commands
 */
function measure(cwd, runs, ...commands) {
  const rounds = Array.from({ length: runs }, () =>
    commands.map(([args, options]) => runOnce(cwd, args, options)),
  );
  const costs = commands.map((_, index) => {
    const own = rounds.flatMap((round) => round[index] ?? []);
    return {
      seconds: own.map((run) => run.seconds).toSorted((a, b) => a - b)[Math.floor(runs / 2)],
      megabytes: Math.max(...own.map((run) => run.megabytes)),
    };
  });
  return /** @type {{ [Index in keyof Commands]: Cost }} */ (costs);
}

/** @param {Cost | string} result */
const show = (result = "") =>
  typeof result === "string" ? result : `${result.seconds.toFixed(2)} s, ${Math.round(result.megabytes)} MB`;

/**
 * @param {string} work
 * @param {Cost | string} ours
 * @param {Cost | undefined} linter
 * @param {string} bar
 * @param {boolean} isMet
 */
function row(work, ours, linter, bar, isMet) {
  const ratio = linter && typeof ours !== "string" ? ` (${(ours.seconds / linter.seconds).toFixed(2)}×)` : "";
  console.log(`| ${work} | ${show(ours)}${ratio} | ${show(linter)} | ${bar} | ${isMet ? "met" : "missed"} |`);
  if (!isMet) process.exitCode = 1;
}

/** @param {string} root */
function slowestRefusal(root) {
  const refusals = Object.entries(PAST_A_LIMIT).map(([path, text]) => {
    writeFileSync(join(root, path), text);
    const result = runOnce(root, ["--max-old-space-size=512", ...OURS, path], { exitCode: 1 });
    if (!/\[(?:file-size|time-limit|syntax)\]/.test(result.stdout))
      throw new Error(`${path} was not refused.`);
    return result;
  });
  return refusals.reduce((slowest, each) => (each.seconds > slowest.seconds ? each : slowest));
}

/**
 * The most by which any repetitive report takes longer when it is eight times as long.
 * @param {string} cwd
 */
async function worstGrowth(cwd) {
  writeFileSync(join(cwd, "patient.yml"), "limits: { file-seconds: 60 }");
  /** @param {string} text */
  const timeOf = async (text) => {
    const start = performance.now();
    await checkText(text, { cwd, kind: "report", config: "patient.yml" });
    return performance.now() - start;
  };
  /** @param {string} text */
  const bestTimeOf = async (text) => Math.min(await timeOf(text), await timeOf(text), await timeOf(text));
  const [short, long] = [repetitiveReports(30_000), repetitiveReports(240_000)];
  const ratios = [];
  for (const [index, text] of short.entries()) {
    ratios.push((await bestTimeOf(long[index] ?? "")) / (await bestTimeOf(text)));
  }
  return Math.max(...ratios);
}

/**
 * @param {string} name
 * @param {Parameters<typeof makeRepository>[1]} size
 */
const repository = (name, size) => makeRepository(join(scratch, name), size);
try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log("| Work | handoff-gate | markdownlint-cli2 | Bar | |\n|---|---|---|---|---|");

  const dense = repository("one-dense", { reports: 1, isDense: true });
  const uncached = { env: { NODE_DISABLE_COMPILE_CACHE: "1" } };
  writeFileSync(join(dense, "config.yml"), "kinds: { report: { rules: { token-budget: { max: 3000 } } } }");
  const [one, configured, cold, linterOne] = measure(
    dense,
    41,
    [[...OURS, ONE]],
    [[...OURS, "--config", "config.yml", ONE]],
    [[...OURS, ONE], uncached],
    [[...LINTER, ONE]],
  );
  row("One dense report", one, linterOne, "0.5×", one.seconds <= 0.5 * linterOne.seconds);
  row("The same, with a config", configured, linterOne, "0.5 s", configured.seconds < 0.5);
  row("The same, with no bytecode cache", cold, linterOne, "0.5 s", cold.seconds < 0.5);

  const [many, linterMany] = measure(
    repository("many", { reports: 1000, isDense: true }),
    3,
    [OURS],
    [[...LINTER, "reports/*.md"]],
  );
  row(
    "1,000 dense reports",
    many,
    linterMany,
    "0.5×, 400 MB",
    many.seconds <= 0.5 * linterMany.seconds && many.megabytes < 400,
  );

  const [some] = measure(repository("some", { reports: 1000 }), 3, [OURS]);
  const [most] = measure(repository("most", { reports: 10_000 }), 1, [OURS]);
  row(
    "10,000 light reports",
    most,
    undefined,
    `11× our ${some.seconds.toFixed(1)} s for 1,000; 600 MB`,
    most.seconds <= 11 * some.seconds && most.megabytes < 600,
  );

  const small = repository("one", { reports: 1 });
  const [light, linterLight] = measure(small, 21, [[...OURS, ONE]], [[...LINTER, ONE]]);
  row(
    "One light report",
    light,
    linterLight,
    "0.5×, 80 MB",
    light.seconds <= 0.5 * linterLight.seconds && light.megabytes < 80,
  );

  const [named, found] = measure(
    repository("wide", { reports: 1, otherFiles: 100_000 }),
    7,
    [[...OURS, ONE]],
    [OURS],
  );
  row("The same among 100,000 files, named", named, undefined, "1 s", named.seconds < 1);
  row("The same, found by its path", found, undefined, "1 s", found.seconds < 1);

  const refusal = slowestRefusal(small);
  row(
    "The slowest refusal of a file past a limit",
    refusal,
    undefined,
    "3 s, 512 MB heap",
    refusal.seconds < 3,
  );

  const growth = await worstGrowth(small);
  // Linear time gives at most 8, and quadratic 64.
  row(
    "Crafted text, 8 times as long",
    `${growth.toFixed(1)}× the time, at worst`,
    undefined,
    "12×",
    growth < 12,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

await import("./bench/hooks.js");
