import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

/** @typedef {any} Fake Part of the tests' fake GitHub or their server helper, which carry no types. */
/**
 * @typedef {object} Stage
 * @property {Fake} github
 * @property {Fake} app
 * @property {Fake} server
 * @property {Record<string, string>} variables The server's.
 * @property {(more?: Record<string, string>) => Promise<void>} start Starts the server, again once it has stopped.
 */

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** The tests' fake GitHub and helpers are TypeScript, which Node 20 cannot import. */
async function loadTestKit() {
  const files = ["support/fake-github/index", "app/server", "support/report"];
  const outfile = join(ROOT, ".cache/test-kit.js");
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  await build({
    stdin: {
      contents: files.map((file) => `export * from "./test/${file}.ts";`).join("\n"),
      resolveDir: ROOT,
    },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return import(pathToFileURL(outfile).href);
}

const { startGitHub, startServer, ...fixtures } = await loadTestKit();
export const { report, SOURCE_FILES } = fixtures;

/**
 * Runs a play with the real server against a fake GitHub, all on loopback, and then removes every trace.
 * @param {Record<string, string>} variables
 * @param {(stage: Stage) => Promise<void>} play
 */
export async function onStage(variables, play) {
  const github = await startGitHub({ hourlyLimit: 1_000_000 });
  const app = github.createApp();
  const DATA_DIR = mkdtempSync(join(tmpdir(), "handoff-gate-data-"));
  const interrupted = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  /** @type {Stage} */
  const stage = {
    github,
    app,
    server: undefined,
    variables: { ...variables, ...app.env, DATA_DIR },
    async start(more) {
      stage.server = await startServer(join(ROOT, "dist/cli.js"), { ...stage.variables, ...more });
      app.webhookUrl = stage.server.webhookUrl;
    },
  };
  try {
    await stage.start();
    await Promise.race([play(stage), interrupted]);
  } finally {
    await stage.server?.stop();
    await github.close();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}
