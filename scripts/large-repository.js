// What one pull request costs in a repository of 100,000 files, against the fake GitHub.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onStage, report, SOURCE_FILES } from "./demo/stage.js";

/** @import { Readable } from "node:stream" */
/** @import { Fake, Stage } from "./demo/stage.js" */

const FILES = 100_000;
const BARS = { megabytes: 200, requests: 25 };

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {number} file */
const pathOf = (file) => `packages/p${file % 100}/lib/d${file % 2000}/file-${file}.ts`;

/** @param {string[]} places */
const citing = (...places) => ({
  "reports/cache.md": report({
    Findings: `Memory grows at ${places.map((place) => `\`${place}\``).join(" and ")}.`,
  }),
});

const CASES = [
  { name: "A report with exact paths", files: citing(`${pathOf(7)}:1`, `${pathOf(58)}:1`), isHeld: true },
  { name: "Nothing to check", files: { [pathOf(7)]: "Edited\n" }, isHeld: true },
  { name: "A report that cites a missing file", files: citing("src/gone.ts:1"), isHeld: false },
];

/**
 * @param {Stage} stage
 * @param {Fake} pull
 */
async function runAction({ github }, pull) {
  const { env } = github.startRun(pull.event());
  const args = ["--require", here("bench/peak-memory.cjs"), here("../dist/action.js")];
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit", "pipe"] });
  const [kilobytes] = await Promise.all([
    text(/** @type {Readable} */ (child.stdio[3])),
    once(child, "close"),
  ]);
  return Number(kilobytes) * 1024;
}

/**
 * @param {Stage} stage
 * @param {Fake} pull
 */
async function runApp({ app, server }, pull) {
  await app.deliver(pull.event());
  // The fake can hold up this process for so long that an idle connection is closed under it.
  await server.idle().catch(() => server.idle());
  return Number(await server.metric("handoff_gate_peak_memory_bytes"));
}

/**
 * Prints a row. The app's memory is its peak since it started, so the cheap cases go first.
 * @param {Stage} stage
 * @param {Fake} pull
 * @param {(typeof CASES)[number]} example
 * @param {"Action" | "app"} runner
 */
async function measure(stage, pull, { name, isHeld }, runner) {
  const { github } = stage;
  github.requests.length = 0;
  const megabytes = Math.round((await (runner === "app" ? runApp : runAction)(stage, pull)) / 1e6);
  const { conclusion, output } = pull.checkRuns.at(-1);
  if ((conclusion === "success") !== isHeld) throw new Error(`${name}: ${output.summary}`);
  const requests = github.requests.length;
  const { objects } = pull.repo;
  const nearlyAll = objects.entry(pull.headSha, "packages").sha;
  const wholeTrees = github.requestsTo(
    (/** @type {Fake} */ { path, query }) =>
      query.recursive && (objects.commits.has(path.split("/").at(-1)) || path.endsWith(nearlyAll)),
  ).length;
  const isMet =
    wholeTrees === 0 && requests <= BARS.requests && (runner === "app" || megabytes <= BARS.megabytes);
  if (isHeld && !isMet) process.exitCode = 1;
  const bar = isHeld ? (isMet ? "met" : "missed") : "";
  console.log(
    `| ${name} | ${runner} | ${megabytes} MB | ${requests} | ${wholeTrees > 0 ? "yes" : "no"} | ${bar} |`,
  );
}

await onStage({}, async (stage) => {
  const others = Array.from({ length: FILES }, (_, file) => [pathOf(file), "export {};\n"]);
  const repo = stage.github.createRepo("acme/shop", {
    files: { ...SOURCE_FILES, ...Object.fromEntries(others) },
  });
  stage.app.install(repo);
  const idle = Math.round((await stage.server.metric("handoff_gate_peak_memory_bytes")) / 1e6);
  console.log(`Node ${process.version}. The app takes ${idle} MB before any webhook.\n`);
  console.log(
    "| Pull request | Runner | Peak memory | Requests | Lists the whole tree | Bar |\n|---|---|---|---|---|---|",
  );
  for (const example of CASES) {
    const pull = repo.openPull({ files: example.files });
    await measure(stage, pull, example, "Action");
    await measure(stage, pull, example, "app");
  }
});
