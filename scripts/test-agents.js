import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const VERSIONS = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@openai/codex": "0.177.3",
  "@google/gemini-cli": "0.72.0",
};
const WORK = resolve(process.env.WORK ?? join(tmpdir(), "handoff-gate-agents"));
const CLIS = join(WORK, "clis");

/** @param {string} command @param {string[]} args */
const run = (command, args) =>
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, WORK } }).status ?? 1;

/** The arguments of `unshare` that run a command in a new network namespace, with its loopback up. */
const isolated = (/** @type {string[]} */ ...command) => [
  "-rn",
  "sh",
  "-c",
  'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"',
  "sh",
  ...command,
];

/** @param {[string, string]} pin */
function isInstalled([name, version]) {
  const manifest = join(CLIS, "node_modules", name, "package.json");
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
}

if (run("unshare", isolated("true")) !== 0) {
  console.error(
    "The agents run only in a network namespace, and `unshare -rn` with `ip` cannot make one here.",
  );
  process.exit(2);
}

const pins = Object.entries(VERSIONS);
if (!pins.every(isInstalled)) {
  console.error(`Installing the agents in ${CLIS} (1.3 GB).`);
  if (run("npm", ["install", "--prefix", CLIS, ...pins.map((pin) => pin.join("@"))]) !== 0) process.exit(2);
}

const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/agents/vitest.config.js"];
process.exitCode = run("unshare", isolated(process.execPath, ...vitest, ...process.argv.slice(2)));
