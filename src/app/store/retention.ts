import { setImmediate } from "node:timers/promises";
import { type Expression, type SqlBool, sql } from "kysely";
import { Inbox } from "./inbox.js";
import { type Database, isPostgres, type Tables } from "./schema.js";
import { ALL_OWNERS, SummaryChanges } from "./summaries.js";
import { readSummary } from "./summary.js";

export const DAY = 24 * 60 * 60 * 1000;
/** GitHub Enterprise Server can redeliver for this long. */
const DELIVERY_DAYS = 7;
/** SQLite deletes on the thread that answers webhooks. A ledger takes its events with it, and a summary is large. */
const ROWS_AT_ONCE = { inbox: 200, audit: 200, branches: 100, ledgers: 50, summaries: 50 };
/** PostgreSQL holds up no webhook, but may pass over all that was deleted so far to find each batch. */
const MORE_ON_POSTGRES = 100;

type Table = keyof typeof ROWS_AT_ONCE;
type Condition = Expression<SqlBool>;

function deleteSome(database: Database, table: Table, condition: Condition) {
  const key = sql.raw(table === "summaries" ? "repository_id, span, start, installation_id" : "id");
  const limit = ROWS_AT_ONCE[table] * (isPostgres(database) && table !== "summaries" ? MORE_ON_POSTGRES : 1);
  // Summaries of one time are taken out of the same shared ones, which are then written once.
  const order = sql.raw(table === "summaries" ? "order by start" : "");
  const some = sql`select ${key} from ${sql.table(table)} where ${condition} ${order} limit ${limit}`;
  // A ledger can change between the two, so PostgreSQL is to test the condition again. `is true` keeps it from
  // being used to search.
  return database.deleteFrom(table).where(sql<boolean>`(${key}) in (${some}) and (${condition}) is true`);
}

/** Lets webhooks in between one batch and the next. */
async function untilNoneLeft(deleteBatch: () => Promise<number>): Promise<void> {
  while ((await deleteBatch()) > 0) await setImmediate();
}

const deleteAll = (database: Database, table: Table, condition: Condition) =>
  untilNoneLeft(async () =>
    Number((await deleteSome(database, table, condition).executeTakeFirstOrThrow()).numDeletedRows),
  );

/** A ledger goes whole or not at all, and an open breaker is never forgotten. */
export async function expire(database: Database, days: number): Promise<void> {
  const now = Date.now();
  const cutoff = now - days * DAY;
  await deleteAll(database, "audit", sql`time < ${cutoff}`);
  await deleteAll(database, "summaries", sql`start < ${cutoff}`);
  await deleteAll(database, "branches", sql`updated_at < ${cutoff}`);
  await deleteAll(database, "ledgers", sql`updated_at < ${cutoff} and status != 'open'`);
  await deleteAll(database, "inbox", sql`due_at is null and received_at < ${now - DELIVERY_DAYS * DAY}`);
  await database.deleteFrom("sessions").where("expires_at", "<", now).execute();
  await database
    .deleteFrom("repositories")
    .where("updated_at", "<", cutoff)
    .where("repository_id", "not in", (eb) =>
      eb.selectFrom("ledgers").select("repository_id").where("status", "=", "open"),
    )
    .execute();
}

/** Deletes some of an owner's summaries, and takes them out of those that all owners share. */
async function uncountSome(transaction: Database, isOwned: Condition): Promise<number> {
  const rows = await deleteSome(transaction, "summaries", isOwned)
    .returning(["span", "start", "body"])
    .$castTo<Pick<Tables["summaries"], "span" | "start" | "body">>()
    .execute();
  const changes = new SummaryChanges();
  for (const { span, start, body } of rows) readSummary(body, changes.at({ span, start, ...ALL_OWNERS }));
  await changes.store(transaction, -1);
  return rows.length;
}

/**
 * Deletes all that is stored of an installation, or of one of its repositories. That can take minutes, so a letter
 * that asks for it waits in the inbox until the end, and the work goes on after a crash.
 */
export async function forget(database: Database, installation: number, repository?: number): Promise<void> {
  const inRepository = repository === undefined ? sql`` : sql`and repository_id = ${repository}`;
  const isOwned = sql<boolean>`installation_id = ${installation} ${inRepository}`;
  if (repository === undefined) await new Inbox(database).remindToUninstall(installation);
  // The inbox goes first: a job in hand stores nothing more once its letter is gone.
  await deleteAll(database, "inbox", sql`${isOwned} and repository_id > 0`);
  await deleteAll(database, "ledgers", isOwned);
  await untilNoneLeft(() =>
    database.transaction().execute((transaction) => uncountSome(transaction, isOwned)),
  );
  for (const table of ["branches", "audit"] as const) await deleteAll(database, table, isOwned);
  await database.deleteFrom("repositories").where(isOwned).execute();
  await deleteAll(database, "inbox", isOwned);
}
