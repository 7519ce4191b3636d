import type { Database } from "./schema.js";

export const DAY = 24 * 60 * 60 * 1000;
/** GitHub Enterprise Server can redeliver for this long. */
const DELIVERY_DAYS = 7;

/** A ledger goes whole or not at all, and an open breaker is never forgotten. */
export async function expire(database: Database, days: number): Promise<void> {
  const now = Date.now();
  const cutoff = now - days * DAY;
  await database.deleteFrom("audit").where("time", "<", cutoff).execute();
  await database
    .deleteFrom("ledgers")
    .where("updated_at", "<", cutoff)
    .where("status", "!=", "open")
    .execute();
  await database
    .deleteFrom("inbox")
    .where("due_at", "is", null)
    .where("received_at", "<", now - DELIVERY_DAYS * DAY)
    .execute();
}

/** Deletes all that is stored of an installation, or of one of its repositories. */
export function forget(database: Database, installation: number, repository?: number): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    // The inbox goes first: a job in hand stores nothing more once its letter is gone.
    for (const table of ["inbox", "ledgers", "audit"] as const) {
      const rows = transaction.deleteFrom(table).where("installation_id", "=", installation);
      await (repository === undefined ? rows : rows.where("repository_id", "=", repository)).execute();
    }
  });
}
