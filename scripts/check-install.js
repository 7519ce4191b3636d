// Installs the package outside the checkout, as users do, and uses the CLI, the library, its types and `serve`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const MAX_DIST_BYTES = 12e6;
const BIN = "node_modules/.bin/handoff-gate";
const TSC = resolve("node_modules/typescript/bin/tsc");

const CONSUMER = `import { checkText, type Verdict } from "handoff-gate";

const result: Verdict = await checkText("See src/gone.ts:1.");
const rule: string | undefined = result.files[0]?.findings[0]?.rule;
if (rule !== "citation-file") throw new Error(JSON.stringify(result));
// @ts-expect-error The types are real, and not \`any\`.
void result.nothing;
`;

/**
 * @param {string} cwd
 * @param {string} command
 * @param {string[]} args
 */
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** @param {import("node:http").RequestListener} [handler] */
async function listening(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { port, close: () => server.close() };
}

/** @param {string} cwd */
async function checkServe(cwd) {
  // All that the app asks of GitHub on start is the list of missed deliveries.
  const github = await listening((_, response) =>
    response.setHeader("content-type", "application/json").end("[]"),
  );
  const spare = await listening();
  const { port } = spare;
  spare.close();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const env = {
    PATH: process.env.PATH,
    APP_ID: "1",
    PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }).toString(),
    WEBHOOK_SECRET: "for-this-check-only",
    HOST: "127.0.0.1",
    PORT: String(port),
    GITHUB_API_URL: `http://127.0.0.1:${github.port}`,
    DATA_DIR: join(cwd, "data"),
  };
  const app = spawn(BIN, ["serve"], { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
  const exit = once(app, "exit");
  try {
    let reply;
    for (let tries = 0; !reply && app.exitCode === null && tries < 300; tries++) {
      reply = await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => sleep(100));
    }
    assert.equal(reply?.status, 200, "serve answers /healthz");
  } finally {
    app.kill("SIGTERM");
    await exit;
    github.close();
  }
  assert.equal(app.exitCode, 0, "serve stops cleanly");
}

/**
 * @param {string} cwd
 * @param {string} source
 */
async function checkInstall(cwd, source) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(cwd, "HANDOFF.md"), "The package is private (`package.json:1`).\n");
  writeFileSync(join(cwd, "consumer.ts"), CONSUMER);
  run(cwd, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", source);
  assert.match(run(cwd, BIN, "check"), /Accepted: 1 file/);
  run(cwd, process.execPath, TSC, "--strict", "--module", "nodenext", "--target", "es2023", "consumer.ts");
  run(cwd, process.execPath, "consumer.js");
  await checkServe(cwd);
  console.log(`The CLI, the library, its types and serve work from ${source}`);
}

const distBytes = readdirSync("dist", { recursive: true, encoding: "utf8" }).reduce(
  (sum, file) => sum + statSync(join("dist", file)).size,
  0,
);
assert.ok(distBytes < MAX_DIST_BYTES, `dist/ has ${distBytes} bytes`);

const scratch = mkdtempSync(join(tmpdir(), "handoff-gate-install-"));
try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim();
  await checkInstall(join(scratch, "from-tarball"), join(scratch, tarball));
  const commit = run(".", "git", "rev-parse", "HEAD").trim();
  await checkInstall(
    join(scratch, "from-git"),
    `git+${pathToFileURL(".").href.replace(/\/$/, "")}#${commit}`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
