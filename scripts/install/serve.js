import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";

/** @param {import("node:stream").Readable} log */
async function addressIn(log) {
  for await (const line of createInterface({ input: log })) {
    const [, address] = /Listening on (http:[^"\s]+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("serve stopped before it listened.");
}

/** @type {(cwd: string, storage: NodeJS.ProcessEnv) => Promise<void>} */
async function startAndStop(cwd, storage) {
  // On start, the app asks GitHub only for its name and for missed deliveries.
  const github = createServer((_, reply) => reply.setHeader("content-type", "application/json").end("[]"));
  await once(github.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (github.address());
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const env = {
    PATH: process.env.PATH,
    APP_ID: "1",
    PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }).toString(),
    WEBHOOK_SECRET: "for-this-check-only",
    PORT: "0",
    GITHUB_API_URL: `http://127.0.0.1:${port}`,
    ...storage,
  };
  const app = spawn(join(cwd, "node_modules/.bin/handoff-gate"), ["serve"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 60_000,
  });
  const exit = once(app, "exit");
  try {
    const address = await addressIn(app.stdout);
    app.stdout.resume();
    assert.equal(await (await fetch(`${address}/healthz`)).text(), "ok\n");
    assert.match(await (await fetch(`${address}/metrics`)).text(), /^handoff_gate_backlog 0$/m);
  } finally {
    app.kill("SIGTERM");
    await exit;
    github.close();
  }
  assert.equal(app.exitCode, 0, "serve stops cleanly");
}

/**
 * Starts an installed `serve` on SQLite, and on PostgreSQL too if `TEST_DATABASE_URL` is set.
 * @param {string} cwd
 */
export async function checkServe(cwd) {
  await startAndStop(cwd, { DATA_DIR: join(cwd, "data") });
  const { TEST_DATABASE_URL } = process.env;
  if (!TEST_DATABASE_URL) return "serve on SQLite";
  const name = `install_${process.pid}`;
  const admin = new pg.Client(TEST_DATABASE_URL);
  await admin.connect();
  await admin.query(`create database ${name}`);
  try {
    await startAndStop(cwd, { DATABASE_URL: new URL(`/${name}`, TEST_DATABASE_URL).href });
  } finally {
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  }
  return "serve on SQLite and PostgreSQL";
}
