import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Kysely, PostgresDialect, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import pg from "pg";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { CLI } from "../support/cli.js";
import { startGitHub } from "../support/fake-github/index.js";
import { report, SOURCE_FILES } from "../support/report.js";
import { startServer } from "./server.js";

const { TEST_DATABASE_URL } = process.env;

export const ENGINES = TEST_DATABASE_URL ? ["sqlite", "postgres"] : ["sqlite"];
export const TOKEN = "dashboard-token-for-tests";
export const PATH = "reports/cache.md";
export const CONFIG = ".github/handoff-gate.yml";
export const BREAKER = "handoff-gate/breaker";

export const valid = () => ({ [PATH]: report() });
/** Each number gives another error, so that only the count of strikes opens the breaker. */
export const failing = (number = 1) => ({
  [PATH]: report({ Evidence: `See \`src/cache.ts:${100 + number}\`: no expiry → unbounded growth.` }),
});

async function queryPostgres(connectionString, statement) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** The variables that name a new, empty database. */
export async function freshStorage(engine, defer = onTestFinished) {
  if (engine === "sqlite") {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "handoff-gate-data-"));
    defer(() => rmSync(DATA_DIR, { recursive: true, force: true }));
    return { DATA_DIR };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(TEST_DATABASE_URL, `create database ${name}`);
  defer(() => queryPostgres(TEST_DATABASE_URL, `drop database ${name} with (force)`));
  return { DATABASE_URL: Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href };
}

/** A pool's `end` does not wait for its connections to close, so dropping the database may still cut them off. */
const poolFor = (connectionString) => new pg.Pool({ connectionString }).on("error", () => {});

/** Looks into a database, even while a server has it. */
export function connect({ DATABASE_URL, DATA_DIR }) {
  const dialect = DATABASE_URL
    ? new PostgresDialect({ pool: poolFor(DATABASE_URL) })
    : new SqliteDialect({ database: new Sqlite(join(DATA_DIR, "handoff-gate.db"), { timeout: 10_000 }) });
  const database = new Kysely({ dialect });
  onTestFinished(() => database.destroy());
  return database;
}

/** A fake GitHub, an app registered on it, and a server for that app. */
export async function startWorld(engine, variables = {}, defer = onTestFinished) {
  const github = await startGitHub({ hourlyLimit: 1_000_000 });
  defer(() => github.close());
  const app = github.createApp();
  const storage = await freshStorage(engine, defer);
  let repositories = 0;
  const world = {
    github,
    app,
    storage,
    server: undefined,
    /** Starts another server on the same database, and sends the webhooks there. */
    async start() {
      const server = await startServer(CLI, { ...app.env, ...storage, DASHBOARD_TOKEN: TOKEN, ...variables });
      defer(() => server.stop("SIGKILL"));
      app.webhookUrl = server.webhookUrl;
      return (world.server = server);
    },
    /** A repository with an installation of its own, where maria may write and rita may read. */
    install(files = {}) {
      const repo = github.createRepo(`acme/shop-${++repositories}`, { files: { ...SOURCE_FILES, ...files } });
      repo.grant("maria", "write");
      repo.grant("rita", "read");
      app.install(repo);
      return repo;
    },
    /** Delivers an event, and waits until it is answered. */
    async send(event) {
      const delivery = await app.deliver(event);
      if (delivery.status !== 200) throw new Error(`The webhook got ${delivery.status}`);
      await world.server.idle();
      return delivery;
    },
    async open(files, { repo = world.install(), ...options } = {}) {
      const pull = repo.openPull({ files, ...options });
      await world.send(pull.event("opened"));
      return pull;
    },
    push(pull, files) {
      pull.push(files);
      return world.send(pull.event("synchronize"));
    },
    say: (pull, login, text) => world.send(pull.comment(login, text).event()),
    auditOf: async ({ repo, number }) =>
      (await world.server.audit()).filter(
        (each) => each.repository === repo.fullName && each.pullRequest === number,
      ),
  };
  await world.start();
  return world;
}

/** One world for a whole `describe`, since a server takes a second or two to start. Tests share no installation. */
export function sharedWorld(engine, variables = () => ({})) {
  const world = {};
  const cleanups = [];
  beforeAll(async () => {
    Object.assign(world, await startWorld(engine, variables(), (cleanup) => cleanups.unshift(cleanup)));
  });
  afterAll(async () => {
    for (const cleanup of cleanups) await cleanup();
  });
  return world;
}

export const ownComments = (pull) => pull.comments.filter(({ author }) => author === "handoff-gate[bot]");
