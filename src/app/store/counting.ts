import { hash } from "node:crypto";
import { groupBy } from "../../core/objects.js";
import { printable } from "../../core/words.js";
import type { AttemptRecord, AuditRecord } from "../../engine/audit/record.js";
import { type BranchHistory, branchOf, placeAttempt } from "../../engine/audit/tries.js";
import { inBatches } from "./batches.js";
import { noteRepositories } from "./repositories.js";
import type { Database, Tables } from "./schema.js";
import { HOUR, SummaryChanges, startOf } from "./summaries.js";
import { countRecord, NO_AGENT } from "./summary.js";

interface Row {
  installation_id: number;
  repository_id: number;
  time: number;
  record: AuditRecord;
}

const branchIdOf = ({ installation_id, repository_id, record }: Row) =>
  hash("sha256", `${installation_id}/${repository_id}/${branchOf(record)}`, "base64url");

/** Gives each attempt its `try` and `countedAs`, and remembers it for the next. Rows come oldest first. */
export async function placeRows<T extends Row>(transaction: Database, rows: T[]): Promise<T[]> {
  const attempts = rows.filter(({ record }) => record.type === "attempt");
  const branches = groupBy(attempts, branchIdOf);
  const stored = await inBatches([...branches.keys()], (ids) =>
    transaction.selectFrom("branches").select(["id", "body"]).where("id", "in", ids).execute(),
  );
  const histories = new Map(stored.map(({ id, body }) => [id, JSON.parse(body) as BranchHistory]));
  const placed = new Map<T, AuditRecord | undefined>();
  const updates = Array.from(branches, ([id, own]) => {
    for (const attempt of groupBy(own, ({ time }) => time).values()) {
      const records = attempt.map(({ record }) => record as AttemptRecord);
      const { counted, history } = placeAttempt(records, histories.get(id));
      histories.set(id, history);
      for (const [index, row] of attempt.entries()) placed.set(row, counted[index]);
    }
    const { installation_id, repository_id, time } = own.at(-1) as T;
    return { id, installation_id, repository_id, updated_at: time, body: JSON.stringify(histories.get(id)) };
  });
  await inBatches(updates, (batch) =>
    transaction
      .insertInto("branches")
      .values(batch)
      .onConflict((conflict) =>
        conflict.column("id").doUpdateSet((eb) => ({
          body: eb.ref("excluded.body"),
          updated_at: eb.ref("excluded.updated_at"),
        })),
      )
      .execute(),
  );
  return rows.map((row) => ({ ...row, record: placed.get(row) ?? row.record }));
}

/** A document can declare any text, but PostgreSQL stores no NUL, and an address holds no half of a character. */
const storable = (agent = "") => printable(agent).replace(/\p{Cs}/gu, "\uFFFD") || "unknown";

function agentOf(record: AuditRecord): string {
  if (record.type === "empty") return storable(record.actor);
  return record.type === "attempt" ? storable(record.countedAs) : NO_AGENT;
}

function entryOf({ id, repository_id, time, record }: Row & { id: number }): Tables["audit_index"] {
  const entry: Tables["audit_index"] = {
    id,
    repository_id,
    pull_request: record.pullRequest ?? 0,
    time,
    agent: agentOf(record),
    try: null,
    outcome: record.type === "error" ? "unchecked" : null,
    unsettled: record.type === "error" ? 1 : 0,
  };
  if (record.type !== "attempt" || !record.try || record.try === "repeat") return entry;
  const outcome = record.rules.includes("prompt-injection") ? "injection" : record.result;
  return { ...entry, try: record.try, outcome };
}

/** Adds stored and placed records to the lists and the summaries. */
export async function countRows(transaction: Database, rows: (Row & { id: number })[]): Promise<void> {
  const changes = new SummaryChanges();
  const entries = rows.map((row) => {
    const { installation_id, repository_id, time, record } = row;
    const entry = entryOf(row);
    const hour = { installation_id, repository_id, span: HOUR, start: startOf(time, HOUR) };
    if (entry.outcome) countRecord(changes.at(hour), entry, record);
    return entry;
  });
  changes.rollUp();
  await inBatches(entries, (batch) => transaction.insertInto("audit_index").values(batch).execute());
  await noteRepositories(
    transaction,
    rows.flatMap(({ installation_id, repository_id, time, record: { repository: name } }) =>
      name ? { installation_id, repository_id, name, updated_at: time } : [],
    ),
  );
  await changes.store(transaction);
}
