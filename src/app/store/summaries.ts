import { sql } from "kysely";
import { remember } from "../../core/objects.js";
import type { AuditRecord } from "../../engine/audit/record.js";
import { inBatches } from "./batches.js";
import type { Database, Tables } from "./schema.js";
import { isIn, type Scope } from "./scope.js";
import { addSummary, countRecord, readSummary, type Summary, writeSummary } from "./summary.js";

export const HOUR = 60 * 60 * 1000;
/** Each record is counted once for each of these. Each divides the next. */
export const SPANS = [HOUR, 6 * HOUR, 24 * HOUR, 72 * HOUR] as const;
export const ALL_OWNERS = { installation_id: 0, repository_id: 0 };

type Key = Omit<Tables["summaries"], "body">;
const KEY = ["repository_id", "span", "start", "installation_id"] as const;

const nameOf = (key: Key) => KEY.map((column) => key[column]).join();
export const startOf = (time: number, span: number): number => Math.floor(time / span) * span;

/** Every transaction locks rows in this order, and the rows that all owners share for the shortest time. */
const lockOrder = (a: Key, b: Key) =>
  b.repository_id - a.repository_id || a.span - b.span || a.start - b.start;

/** Changes to stored summaries, gathered so that each row is written once. */
export class SummaryChanges {
  readonly #changes = new Map<string, { key: Key; change: Summary }>();

  at(key: Key): Summary {
    return remember(this.#changes, nameOf(key), () => ({ key, change: new Map() })).change;
  }

  /** Adds what was counted for each owner's hours to its longer spans, and to those of all owners. */
  rollUp(): void {
    for (const { key, change } of Array.from(this.#changes.values())) {
      for (const span of SPANS) {
        const start = startOf(key.start, span);
        if (span > HOUR) addSummary(this.at({ ...key, span, start }), change);
        addSummary(this.at({ span, start, ...ALL_OWNERS }), change);
      }
    }
  }

  async store(transaction: Database, sign: 1 | -1 = 1): Promise<void> {
    const keys = Array.from(this.#changes.values(), ({ key }) => key).sort(lockOrder);
    const upsert = (rows: Tables["summaries"][], keep: "summaries.body" | "excluded.body") =>
      transaction
        .insertInto("summaries")
        .values(rows)
        .onConflict((conflict) => conflict.columns(KEY).doUpdateSet((eb) => ({ body: eb.ref(keep) })));
    await inBatches(keys, async (batch) => {
      const empty = batch.map((key) => ({ ...key, body: "[]" }));
      // This locks each row and reads it, whether or not it existed.
      const rows = await upsert(empty, "summaries.body").returningAll().execute();
      for (const row of rows) row.body = writeSummary(addSummary(readSummary(row.body), this.at(row), sign));
      return upsert(rows, "excluded.body").execute();
    });
  }
}

/** The records from `since` to the next full hour, which no stored summary holds apart. */
async function countFirstMinutes(database: Database, scope: Scope, until: number, sum: Summary) {
  const rows = await database
    .selectFrom("audit")
    .innerJoin("audit_index", "audit_index.id", "audit.id")
    .select(["agent", "try", "body"])
    .where("audit.time", ">=", scope.since)
    .where("audit.time", "<", until)
    .where("outcome", "is not", null)
    .where(isIn(scope.repositories, sql`audit.repository_id + 0`))
    .execute();
  for (const row of rows) countRecord(sum, row, JSON.parse(row.body) as AuditRecord);
}

/**
 * Exactly the records in scope, summed for each `step` of time, by its start. Short spans fill the time up to
 * the first long one, so the work depends on the number of repositories and not on that of records.
 */
export async function summariesOver(
  database: Database,
  scope: Scope,
  step: number,
): Promise<Map<number, Summary>> {
  const steps = new Map<number, Summary>();
  const stepAt = (time: number) => remember(steps, startOf(time, step), (): Summary => new Map());
  const firstOf = (span: number) => Math.ceil(scope.since / span) * span;
  await countFirstMinutes(database, scope, firstOf(HOUR), stepAt(scope.since));
  const spans = SPANS.filter((span) => step % span === 0);
  for (const [index, span] of spans.entries()) {
    const longer = spans[index + 1];
    const rows = await database
      .selectFrom("summaries")
      .select(["start", "body"])
      .where(isIn(scope.repositories ?? [ALL_OWNERS.repository_id]))
      .where("span", "=", span)
      .where("start", ">=", firstOf(span))
      .where("start", "<", longer ? firstOf(longer) : Number.MAX_SAFE_INTEGER)
      .execute();
    for (const { start, body } of rows) readSummary(body, stepAt(start));
  }
  return steps;
}
