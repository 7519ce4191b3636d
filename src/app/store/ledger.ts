import type { AuditRecord } from "../../engine/audit/record.js";
import type { Entry, Ledger, LedgerKey } from "../../github/ports.js";
import { contextOf, type Occasion, recordsOfEntry, writeAudit } from "./audit.js";
import { NoLongerWaiting, whileWaiting } from "./inbox.js";
import { eventsOf, idOf, migrateLedger } from "./ledger-ids.js";
import type { Database } from "./schema.js";

const NO_PULL_REQUEST = 0;

class AlreadyStored extends Error {}

async function store(transaction: Database, occasion: Occasion, key: LedgerKey, entry: Entry): Promise<void> {
  const { installation, repository } = occasion.task;
  const { event, pullRequest, author, after } = entry;
  const id = idOf(installation, key);
  const state = {
    repository: contextOf(occasion).repository,
    pull_request: pullRequest,
    author,
    status: after.status,
    cause: after.cause ?? null,
    strikes: after.strikes.length,
    updated_at: Date.now(),
  };
  await transaction
    .insertInto("ledgers")
    .values({ id, installation_id: installation, repository_id: repository.id, ...state })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(state))
    .execute();
  // The row is locked now, so no other run can take this place in the ledger.
  if ((await eventsOf(transaction, id)).some(({ sequence }) => sequence >= event.sequence))
    throw new AlreadyStored();
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto("events")
    .values({ ledger_id: id, id: event.id, body: JSON.stringify(event) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) throw new AlreadyStored();
}

/** An installation's ledgers. An event and its audit records are stored together or not at all. */
export function ledgerFor(
  database: Database,
  occasion: Occasion,
  onStored: (entry: Entry, records: AuditRecord[]) => void,
): Ledger {
  return {
    async read(key) {
      const id = idOf(occasion.task.installation, key);
      const events = await eventsOf(database, id);
      if (events.length > 0 || key.author !== undefined) return events;
      await migrateLedger(database, occasion, key);
      return eventsOf(database, id);
    },
    async append(key, entry) {
      const records = await recordsOfEntry(occasion, key, entry);
      try {
        await whileWaiting(database, occasion.letter, async (transaction) => {
          await store(transaction, occasion, key, entry);
          await writeAudit(transaction, occasion.task, records);
        });
      } catch (error) {
        if (error instanceof AlreadyStored || error instanceof NoLongerWaiting) return false;
        throw error;
      }
      onStored(entry, records);
      return true;
    },
    async track(key, pullRequest, isWaiting) {
      await database
        .updateTable("ledgers")
        .set({ pull_request: isWaiting ? pullRequest : NO_PULL_REQUEST })
        .where("id", "=", idOf(occasion.task.installation, key))
        // A late `closed` must not hide the pull request that has taken over the branch.
        .where("pull_request", isWaiting ? "!=" : "=", pullRequest)
        .execute();
    },
  };
}

/** A closed pull request keeps its breaker, but waits for nobody. */
const waiting = (database: Database) =>
  database.selectFrom("ledgers").where("pull_request", "!=", NO_PULL_REQUEST);

export async function countBreakers(database: Database): Promise<Record<"open" | "escalated", number>> {
  const rows = await waiting(database)
    .select(({ fn }) => ["status", fn.countAll<number>().as("total")])
    .where("status", "in", ["open", "escalated"])
    .groupBy("status")
    .execute();
  return { open: 0, escalated: 0, ...Object.fromEntries(rows.map(({ status, total }) => [status, total])) };
}

export const openBreakers = (database: Database, limit: number) =>
  waiting(database)
    .selectAll()
    .where("status", "=", "open")
    .orderBy("updated_at", "desc")
    .limit(limit)
    .execute();
