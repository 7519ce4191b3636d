import { createHash } from "node:crypto";
import type { LedgerEvent } from "../../engine/breaker/events.js";
import { fold } from "../../engine/breaker/fold.js";
import { join, strictestFirst } from "../../engine/breaker/join.js";
import type { LedgerKey } from "../../github/ports.js";
import type { Occasion } from "./audit.js";
import { whileWaiting } from "./inbox.js";
import type { Database } from "./schema.js";

const IDS_PER_QUERY = 500;

export const idOf = (installation: number, { repositoryId, headRepositoryId, branch, author }: LedgerKey) =>
  createHash("sha256")
    .update(JSON.stringify([installation, repositoryId, headRepositoryId, branch, author]))
    .digest("hex");

export async function eventsOf(database: Database, id: string): Promise<LedgerEvent[]> {
  const rows = await database.selectFrom("events").select("body").where("ledger_id", "=", id).execute();
  return rows.map(({ body }) => JSON.parse(body) as LedgerEvent);
}

/** The ledgers that were kept for single authors on a branch. */
async function authorsLedgers(database: Database, { task }: Occasion, key: LedgerKey): Promise<string[]> {
  const authors = await database
    .selectFrom("ledgers")
    .select("author")
    .distinct()
    .where("installation_id", "=", task.installation)
    .where("repository_id", "=", task.repository.id)
    .execute();
  const candidates = authors.map(({ author }) => idOf(task.installation, { ...key, author }));
  const found: string[] = [];
  while (candidates.length > 0) {
    const ids = candidates.splice(0, IDS_PER_QUERY);
    const rows = await database.selectFrom("ledgers").select("id").where("id", "in", ids).execute();
    found.push(...rows.map(({ id }) => id));
  }
  return found;
}

/**
 * Version 0.1 kept a ledger for each author of a branch. No row names its branch, which is only hashed into the id,
 * so the schema's migrations cannot join them: that is done here, when the branch is next seen.
 */
export async function migrateLedger(database: Database, occasion: Occasion, key: LedgerKey): Promise<void> {
  const oldIds = await authorsLedgers(database, occasion, key);
  if (oldIds.length === 0) return;
  const id = idOf(occasion.task.installation, key);
  await whileWaiting(database, occasion.letter, async (transaction) => {
    const ledgers = [];
    for (const oldId of oldIds.toSorted()) {
      const events = await eventsOf(transaction, oldId);
      const row = await transaction
        .deleteFrom("ledgers")
        .where("id", "=", oldId)
        .returningAll()
        .executeTakeFirst();
      if (row) ledgers.push({ row, events, breaker: fold(events) });
    }
    const [strictest, ...others] = ledgers.toSorted((a, b) => strictestFirst(a.breaker, b.breaker));
    // Another job has just done this.
    if (!strictest) return;
    const events = [...strictest.events];
    if (others.length > 0) {
      const breaker = join([strictest.breaker, ...others.map((other) => other.breaker)]);
      const { sequence } = breaker;
      events.push({
        version: 1,
        type: "checkpoint",
        id: "join",
        sequence,
        at: new Date().toISOString(),
        breaker,
      });
    }
    await transaction
      .insertInto("ledgers")
      .values({ ...strictest.row, id })
      .execute();
    for (const event of events) {
      await transaction
        .insertInto("events")
        .values({ ledger_id: id, id: event.id, body: JSON.stringify(event) })
        .execute();
    }
  });
}
