import { mkdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { Kysely, Migrator, PostgresDialect, SqliteDialect, sql } from "kysely";
import type { Client, Pool, PoolClient } from "pg";
import { reasonOf } from "../../core/words.js";
import type { Environment } from "../platform/environment.js";
import { catchUp } from "./catch-up.js";
import { type Database, type Engine, migrations, type Tables } from "./schema.js";
import { prepare } from "./sqlite-statements.js";

const CONNECTIONS = 10;
/** The one thread that answers webhooks waits for SQLite's lock, so it must not wait for long. */
const LOCK_MILLISECONDS = 250;
/** A replica that stalls in a transaction would hold its locks against the one that takes over. */
const IDLE_TRANSACTION_MILLISECONDS = 10_000;
/** After a failover, a connection can stay open and never answer. */
const SILENCE_MILLISECONDS = 30_000;

interface Storage {
  database: Database;
  /** Resolves once what was committed would outlast a power cut. */
  flush: () => Promise<void>;
  /** Leaves no copy of deleted rows in the files, where the engine lets us see to that. */
  scrub: () => Promise<void>;
  /** Sets the limits that a long migration must not meet. */
  onMigrated?: () => void;
}

function explainMissingDriver(cause: NodeJS.ErrnoException): never {
  if (!cause.code?.endsWith("MODULE_NOT_FOUND")) throw cause;
  const fix = "Run `npm ci --omit=dev` in handoff-gate's folder, or set DATABASE_URL";
  throw new Error(`the SQLite driver is not installed. ${fix}`, { cause });
}

async function sqlite(folder: string): Promise<Storage> {
  const { default: Sqlite } = await import("libsql").catch(explainMissingDriver);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The lock is on a file of its own, so that a backup can read the database. It dies with the process.
  const lock = new Sqlite(join(folder, "serve.lock"));
  try {
    lock.exec("BEGIN EXCLUSIVE");
  } catch (cause) {
    throw new Error("another server is using it, and replicas need DATABASE_URL", { cause });
  }
  const file = join(folder, "handoff-gate.db");
  const connection = new Sqlite(file, { timeout: LOCK_MILLISECONDS });
  // SQLite would wait for the disk at every commit, on the one thread that answers webhooks. `flush` waits off it.
  connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  connection.exec("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
  // The first read makes the journal, which then stays for as long as the connection.
  connection.exec("PRAGMA schema_version");
  const journal = await open(`${file}-wal`, "r+");
  const close = () => {
    connection.close();
    lock.close();
    void journal.close();
  };
  const dialect = new SqliteDialect({ database: { prepare: (text) => prepare(connection, text), close } });
  const database = new Kysely<Tables>({ dialect });
  const scrub = async () => {
    await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(database);
  };
  return { database, flush: () => journal.datasync(), scrub };
}

async function postgres(connectionString: string, onError: (error: Error) => void): Promise<Storage> {
  const { default: pg } = await import("pg");
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 5000,
    // A pooler may refuse this as a parameter of the connection.
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its type says not.
    onConnect: (client) =>
      client.query(`set idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MILLISECONDS}`),
    min: CONNECTIONS,
    max: CONNECTIONS,
  });
  // Unheard, a connection that breaks would end the process.
  pool.on("error", onError).on("connect", (client) => client.on("error", () => {}));
  // Each takes a new process on the database's side, which no webhook should wait for.
  await Promise.all(Array.from({ length: CONNECTIONS }, () => pool.query("select 1")));
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return { database, flush: async () => {}, scrub: async () => {}, onMigrated: () => limitWaits(pool) };
}

function limitWaits(pool: Pool): void {
  const timers = new WeakMap<PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) => {
    // Ending a client in the middle of a query fails that query, and the pool opens another connection.
    timers.set(
      client,
      setTimeout(() => void (client as unknown as Client).end(), SILENCE_MILLISECONDS).unref(),
    );
  });
  pool.on("release", (_, client) => clearTimeout(timers.get(client)));
}

async function migrate(db: Database, engine: Engine): Promise<void> {
  const provider = { getMigrations: async () => migrations(engine) };
  const { error } = await new Migrator({
    db,
    provider,
    migrationTableName: "schema_version",
  }).migrateToLatest();
  if (!error) return;
  await db.destroy();
  const isNewer = /previously executed migration .* is missing/.test(reasonOf(error));
  throw isNewer ? new Error("a newer handoff-gate wrote it, so update this one") : error;
}

/** Opens the database, and brings its schema and its counts up to date. */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Pick<Environment, "DATABASE_URL" | "DATA_DIR">,
  onError: (error: Error) => void,
  onCatchUp?: (records: number) => void,
): Promise<Storage> {
  try {
    const storage = await (DATABASE_URL ? postgres(DATABASE_URL, onError) : sqlite(DATA_DIR));
    await migrate(storage.database, DATABASE_URL ? "postgres" : "sqlite");
    await catchUp(storage.database, onCatchUp);
    storage.onMigrated?.();
    return storage;
  } catch (cause) {
    const place = DATABASE_URL ? "at DATABASE_URL" : `in ${DATA_DIR}`;
    throw new Error(`The database ${place} cannot be opened: ${reasonOf(cause)}.`, { cause });
  }
}
