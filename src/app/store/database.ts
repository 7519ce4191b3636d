import { mkdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { Kysely, Migrator, PostgresDialect, SqliteDialect, sql } from "kysely";
import { reasonOf } from "../../core/words.js";
import type { Environment } from "../platform/environment.js";
import { type Database, type Engine, migrations, type Tables } from "./schema.js";

const CONNECTIONS = 10;

interface Storage {
  database: Database;
  /** Resolves once what was committed would outlast a power cut. */
  flush: () => Promise<void>;
  /** Leaves no copy of deleted rows in the files, where the engine lets us see to that. */
  scrub: () => Promise<void>;
}

async function sqlite(folder: string): Promise<Storage> {
  const { default: Sqlite } = await import("libsql");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The lock is on a file of its own, so that a backup can read the database. It dies with the process.
  const lock = new Sqlite(join(folder, "serve.lock"));
  try {
    lock.exec("BEGIN EXCLUSIVE");
  } catch (cause) {
    throw new Error("another server is using it, and replicas need DATABASE_URL", { cause });
  }
  const file = join(folder, "handoff-gate.db");
  const connection = new Sqlite(file, { timeout: 2000 });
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
  const dialect = new SqliteDialect({ database: { prepare: (text) => connection.prepare(text), close } });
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
    min: CONNECTIONS,
    max: CONNECTIONS,
  });
  // Unheard, a connection that breaks would end the process.
  pool.on("error", onError).on("connect", (client) => client.on("error", () => {}));
  // Each takes a new process on the database's side, which no webhook should wait for.
  await Promise.all(Array.from({ length: CONNECTIONS }, () => pool.query("select 1")));
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return { database, flush: async () => {}, scrub: async () => {} };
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

/** Opens the database, and brings its schema up to date. */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Pick<Environment, "DATABASE_URL" | "DATA_DIR">,
  onError: (error: Error) => void,
): Promise<Storage> {
  try {
    const storage = await (DATABASE_URL ? postgres(DATABASE_URL, onError) : sqlite(DATA_DIR));
    await migrate(storage.database, DATABASE_URL ? "postgres" : "sqlite");
    return storage;
  } catch (cause) {
    const place = DATABASE_URL ? "at DATABASE_URL" : `in ${DATA_DIR}`;
    throw new Error(`The database ${place} cannot be opened: ${reasonOf(cause)}.`, { cause });
  }
}
