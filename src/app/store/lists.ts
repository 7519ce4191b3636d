import { sql } from "kysely";
import type { AttemptRecord, AuditRecord, ErrorRecord } from "../../engine/audit/record.js";
import type { Database, Tables } from "./schema.js";
import { isIn, type Scope } from "./scope.js";
import { NO_AGENT } from "./summary.js";

export type Listed<Record = AuditRecord> = Tables["audit_index"] & { record: Record };

export interface Slice {
  offset: number;
  limit: number;
}

export type Pull = Pick<Tables["audit_index"], "repository_id" | "pull_request">;

interface Lists {
  rejections: AttemptRecord;
  injections: AttemptRecord;
  unchecked: ErrorRecord;
}

// SQLite uses a partial index only for a condition that is spelt as the index spells it.
const CONDITIONS = {
  rejections: sql<boolean>`outcome in ('rejected', 'injection')`,
  injections: sql<boolean>`outcome = 'injection'`,
  unchecked: sql<boolean>`outcome = 'unchecked'`,
};

const records = (database: Database) =>
  database
    .selectFrom("audit_index")
    .innerJoin("audit", "audit.id", "audit_index.id")
    .selectAll("audit_index")
    .select("body");

const parsed = <Record>({ body, ...entry }: Tables["audit_index"] & { body: string }): Listed<Record> => ({
  ...entry,
  record: JSON.parse(body) as Record,
});

/** Newest first, but runs that are unsettled before the others. */
export async function listRecords<Name extends keyof Lists>(
  database: Database,
  name: Name,
  { repositories, since, agent }: Scope & { agent?: string },
  { offset, limit }: Slice,
): Promise<Listed<Lists[Name]>[]> {
  const ids = database
    .selectFrom("audit_index")
    .select("id")
    .where(CONDITIONS[name])
    .where("time", ">=", since)
    // Adding 0 keeps the search off the index of pull requests, which holds every accepted record too.
    .where(isIn(repositories, sql`repository_id + 0`))
    .$if(agent !== undefined, (query) => query.where("agent", "=", agent ?? ""))
    .$if(name === "unchecked", (query) => query.orderBy("unsettled", "desc"))
    .orderBy("time", "desc")
    .orderBy("id", "desc")
    .limit(limit)
    .offset(offset);
  const rows = await records(database).where("audit_index.id", "in", ids).execute();
  return rows
    .sort((a, b) => b.unsettled - a.unsettled || b.time - a.time || b.id - a.id)
    .map(parsed<Lists[Name]>);
}

const settling = (database: Database) =>
  database
    .updateTable("audit_index")
    .set({ unsettled: 0 })
    .where(CONDITIONS.unchecked)
    .where("unsettled", "=", 1);

/** Notes that a pull request no longer waits on the runs that could not check it. */
export async function settle(database: Database, { repository_id, pull_request }: Pull): Promise<void> {
  await settling(database)
    .where("repository_id", "=", repository_id)
    .where("pull_request", "=", pull_request)
    .execute();
}

/** An earlier version noted no such thing, but a later attempt shows it. */
export async function settleByAttempts(database: Database): Promise<void> {
  const isFollowed = sql<boolean>`exists (
    select 1 from audit_index as later
    where later.repository_id = audit_index.repository_id and later.pull_request = audit_index.pull_request
      and later.time > audit_index.time and later.agent != ${NO_AGENT})`;
  await settling(database).where(isFollowed).execute();
}

/** When a pull request has records, oldest first. Those of one attempt share their time. */
export async function momentsOf(database: Database, { repository_id, pull_request }: Pull) {
  const rows = await database
    .selectFrom("audit_index")
    .select(({ fn }) => ["time", fn.max("agent").as("agent")])
    .where("repository_id", "=", repository_id)
    .where("pull_request", "=", pull_request)
    .groupBy("time")
    .orderBy("time")
    .execute();
  return rows.map(({ time, agent }) => ({ time, isAttempt: agent !== NO_AGENT }));
}

/** Oldest first. */
export async function recordsAt(database: Database, pull: Pull, times: number[]): Promise<Listed[]> {
  if (times.length === 0) return [];
  const rows = await records(database)
    .where("audit_index.repository_id", "=", pull.repository_id)
    .where("pull_request", "=", pull.pull_request)
    .where("audit_index.time", "in", times)
    .execute();
  return rows.sort((a, b) => a.time - b.time || a.id - b.id).map(parsed<AuditRecord>);
}

export const lastAttemptAt = async (database: Database, pull: Pull): Promise<number | undefined> =>
  (await momentsOf(database, pull)).findLast(({ isAttempt }) => isAttempt)?.time;

export const isDocument = (listed: Listed): listed is Listed<AttemptRecord> =>
  listed.record.type === "attempt";
