import type { AuditRecord } from "../../engine/audit/record.js";
import type { Entry, Ledger, LedgerKey } from "../../github/ports.js";
import { contextOf, type Occasion, recordsOfEntry, writeAudit } from "./audit.js";
import { NO_PULL_REQUEST, waitingSince } from "./breakers.js";
import { NoLongerWaiting, whileWaiting } from "./inbox.js";
import { eventsOf, idOf, migrateLedger } from "./ledger-ids.js";
import type { Database } from "./schema.js";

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
    waiting_since: null,
  };
  await transaction
    .insertInto("ledgers")
    .values({ id, installation_id: installation, repository_id: repository.id, ...state })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(state))
    .execute();
  // The row is locked now, so no other run can take this place in the ledger.
  const events = await eventsOf(transaction, id);
  if (events.some(({ sequence }) => sequence >= event.sequence)) throw new AlreadyStored();
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto("events")
    .values({ ledger_id: id, id: event.id, body: JSON.stringify(event) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) throw new AlreadyStored();
  if (after.status === "closed") return;
  const waiting_since = waitingSince([...events, event]) ?? state.updated_at;
  await transaction.updateTable("ledgers").set({ waiting_since }).where("id", "=", id).execute();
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
      let records = await recordsOfEntry(occasion, key, entry);
      try {
        await whileWaiting(database, occasion.letter, async (transaction) => {
          await store(transaction, occasion, key, entry);
          records = await writeAudit(transaction, occasion.task, records);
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
