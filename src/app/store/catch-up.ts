import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { AuditRecord } from "../../engine/audit/record.js";
import { waitingSince } from "./breakers.js";
import { countRows, placeRows } from "./counting.js";
import { eventsOf } from "./ledger-ids.js";
import { settleByAttempts } from "./lists.js";
import { noteRepositories } from "./repositories.js";
import { type Database, isPostgres } from "./schema.js";

const RECORDS_AT_ONCE = 5000;

type Position = { time: number; id: number };

/** Gives the last record that it counted. */
async function countNext(transaction: Database, after: Position): Promise<Position | undefined> {
  // Replicas that start together take turns.
  await transaction.updateTable("schema_version").set({ name: "0002" }).where("name", "=", "0002").execute();
  const found = await transaction
    .selectFrom("audit")
    .selectAll()
    .where((eb) => eb(eb.refTuple("time", "id"), ">", eb.tuple(after.time, after.id)))
    .where(sql<boolean>`(select id from audit_index where audit_index.id = audit.id) is null`)
    .orderBy("time")
    .orderBy("id")
    .limit(RECORDS_AT_ONCE)
    .execute();
  // The records of one attempt share their time, and are counted together.
  const whole = found.filter(({ time }) => time !== found[RECORDS_AT_ONCE - 1]?.time);
  const rows = (whole.length > 0 ? whole : found).map(({ body, ...row }) => ({
    record: JSON.parse(body) as AuditRecord,
    ...row,
  }));
  await countRows(transaction, await placeRows(transaction, rows));
  return rows.at(-1);
}

async function dateBreakers(database: Database): Promise<void> {
  const ledgers = await database
    .selectFrom("ledgers")
    .select(["id", "installation_id", "repository_id", "repository as name", "updated_at"])
    .where("status", "in", ["open", "escalated"])
    .where("waiting_since", "is", null)
    .orderBy("updated_at")
    .execute();
  for (const { id, ...repository } of ledgers) {
    // An open breaker outlasts its records, and may be all that names its repository.
    await noteRepositories(database, [repository]);
    const waiting_since = waitingSince(await eventsOf(database, id)) ?? repository.updated_at;
    await database
      .updateTable("ledgers")
      .set({ waiting_since })
      .where("id", "=", id)
      .where("waiting_since", "is", null)
      .execute();
  }
}

/** Counts what an earlier version stored without counting it. If it is cut short, it goes on at the next start. */
export async function catchUp(database: Database, onStart?: (records: number) => void): Promise<void> {
  await dateBreakers(database);
  const { rows } = await sql<{ uncounted: number }>`
    select (select count(*) from audit) - (select count(*) from audit_index) as uncounted`.execute(database);
  const uncounted = rows[0]?.uncounted ?? 0;
  if (uncounted > 0) onStart?.(uncounted);
  for (let last = uncounted > 0 ? { time: 0, id: 0 } : undefined; last; ) {
    const after: Position = last;
    last = await database.transaction().execute((transaction) => countNext(transaction, after));
    // SQLite's driver frees its statements only between turns of the event loop.
    await setImmediate();
  }
  // Until autovacuum comes round, PostgreSQL would take the new tables for small ones, and read them whole.
  if (uncounted > 0 && isPostgres(database))
    await sql`analyze audit, audit_index, summaries`.execute(database);
  await settleByAttempts(database);
}
