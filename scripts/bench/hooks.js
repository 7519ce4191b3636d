import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeRepository } from "./fixtures.js";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const RUNS = 41;
const COMMANDS = 5000;

/** @type {(tool_name: string, tool_input: object) => object} */
const afterTool = (tool_name, tool_input) => ({
  hook_event_name: "PostToolUse",
  tool_name,
  tool_input,
  tool_response: { stdout: "A line of output.\n".repeat(50), interrupted: false },
});

/** @type {{ name: string, payload: object, bar: number }[]} */
const EVENTS = [
  { name: "A write of code", payload: afterTool("Write", { file_path: "src/module-0.ts" }), bar: 2 },
  { name: "An ordinary shell command", payload: afterTool("Bash", { command: "git status | head" }), bar: 2 },
  {
    name: "A stop with changed code, and no changed document",
    payload: { hook_event_name: "Stop", last_assistant_message: "I renamed the function." },
    bar: 3.5,
  },
];

/**
 * A branch with a changed source file, whose base has reports, a config and the hooks.
 * @param {string} root
 */
function makeProject(root) {
  makeRepository(root, { reports: 20 });
  const git = (/** @type {string[]} */ ...args) =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], {
      cwd: root,
    });
  execFileSync(process.execPath, [CLI, "init", "--hooks", "claude"], { cwd: root, stdio: "ignore" });
  git("add", "--all");
  git("commit", "--quiet", "--message", "Start");
  git("branch", "--move", "main");
  git("switch", "--quiet", "--create", "work");
  appendFileSync(join(root, "src/module-0.ts"), "export {};\n");
}

/**
 * Plays a long conversation, in which every tenth command is a test run. Returns whether its state stopped growing.
 * @param {string} cwd
 */
async function measureState(cwd) {
  /** @type {typeof import("../../src/cli/hook-entry.js")} */
  const { replyTo } = createRequire(import.meta.url)("../../dist/chunks/hook-entry.js");
  const send = (/** @type {object} */ payload) =>
    replyTo("claude", JSON.stringify({ session_id: "bench", cwd, ...payload }));
  const folder = join(cwd, ".git/handoff-gate");
  const kilobytes = () =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .reduce((all, { parentPath, name }) => all + statSync(join(parentPath, name)).size / 1000, 0);
  const testRun = {
    ...afterTool("Bash", { command: "npm test | tail" }),
    tool_response: { stdout: "FAIL  cart.test.ts > adds tax\nTests  1 failed | 11 passed (12)" },
  };
  await send({ hook_event_name: "SessionStart", source: "startup" });
  let halfway = 0;
  for (let count = 1; count <= COMMANDS; count++) {
    await send(count % 10 === 0 ? testRun : afterTool("Bash", { command: `grep -n item${count} src/*.ts` }));
    if (count === COMMANDS / 2) halfway = kilobytes();
  }
  console.log(
    `State: ${halfway.toFixed(0)} kB after ${COMMANDS / 2} commands, and ${kilobytes().toFixed(0)} kB after ${COMMANDS}.`,
  );
  return kilobytes() <= halfway;
}

/**
 * Prints each idle event's median time as a multiple of that of `node -e 0`. Returns whether all met their bars.
 * @param {string} cwd @param {string} cache
 */
function measureHooks(cwd, cache) {
  // Extra certificates would add a fixed time to both, and flatter the ratio.
  const env = { PATH: process.env.PATH, XDG_CACHE_HOME: cache };
  /** @param {object} [payload] */
  function timeOf(payload) {
    const args = payload ? [CLI, "hook", "claude"] : ["-e", "0"];
    const input = JSON.stringify({ session_id: "bench", cwd, ...payload });
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, args, { cwd, env, input, encoding: "utf8" });
    if (payload && stdout !== "{}\n") throw new Error(`The hook answered: ${stdout}`);
    return performance.now() - start;
  }
  // They take turns, so that a slow spell hits all.
  const rounds = Array.from({ length: RUNS }, () => [
    timeOf(),
    ...EVENTS.map(({ payload }) => timeOf(payload)),
  ]);
  const median = (/** @type {number} */ index) =>
    rounds.map((round) => round[index] ?? 0).toSorted((a, b) => a - b)[RUNS >> 1] ?? 0;
  console.log(
    `\n| Hook | Multiple of \`node -e 0\` (${median(0).toFixed(0)} ms) | Bar | |\n|---|---|---|---|`,
  );
  const results = EVENTS.map(({ name, bar }, index) => {
    const ratio = median(index + 1) / median(0);
    console.log(`| ${name} | ${ratio.toFixed(2)}× | ${bar}× | ${ratio <= bar ? "met" : "missed"} |`);
    return ratio <= bar;
  });
  return results.every(Boolean);
}

const scratch = mkdtempSync(join(tmpdir(), "handoff-gate-bench-"));
try {
  const project = join(scratch, "project");
  makeProject(project);
  const results = [await measureState(project), measureHooks(project, join(scratch, "cache"))];
  if (results.includes(false)) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
