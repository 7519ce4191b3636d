import { type AuditContext, type AuditRecord, auditText, recordsOf } from "../../engine/audit/record.js";
import type { Entry, LedgerKey } from "../../github/ports.js";
import type { RepositoryTask } from "../queue/tasks.js";
import { inBatches } from "./batches.js";
import { countRows, placeRows } from "./counting.js";
import type { Database } from "./schema.js";

/** The webhook that is being answered. */
export interface Occasion {
  /** Its id in the inbox. */
  letter: number;
  task: RepositoryTask;
  receivedAt: number;
}

export const contextOf = ({ task: { repository }, receivedAt }: Occasion) => ({
  time: new Date().toISOString(),
  source: "app",
  repository: `${repository.owner}/${repository.name}`,
  latencyMs: Math.max(0, Date.now() - receivedAt),
});

/** A long reason arrives clipped, and half of a secret would not be recognised. */
export const redactReason = (reason: string): Promise<string | undefined> =>
  auditText(reason.endsWith("…") ? `${reason.slice(0, reason.lastIndexOf(" ") + 1)}…` : reason);

export async function recordsOfEntry(
  occasion: Occasion,
  key: LedgerKey,
  entry: Entry,
): Promise<AuditRecord[]> {
  const { event, verdict, pullRequest, actor, retry, before, after } = entry;
  const context: AuditContext = {
    ...contextOf(occasion),
    pullRequest,
    fork: key.headRepositoryId === key.repositoryId ? undefined : key.headRepositoryId,
    branch: await auditText(key.branch),
    actor,
    retry,
    breaker: after.status,
  };
  if (event.type === "attempt" && verdict) {
    const strike = after.strikes.length > before.strikes.length ? after.strikes.length : undefined;
    const attempt = { ...context, commit: event.revision, strike };
    const records = await recordsOf(verdict, attempt);
    return records.length > 0 ? records : [{ version: 1, type: "empty", ...attempt, result: "accepted" }];
  }
  if (event.type !== "command") return [];
  const { instruction, refusal } = event;
  return [
    {
      version: 1,
      type: "command",
      ...context,
      command: instruction.name,
      result: refusal === undefined ? "applied" : "refused",
      message: refusal,
      excerpt: instruction.name === "unknown" ? undefined : await redactReason(instruction.reason),
    },
  ];
}

/** Stores and counts records, in the caller's transaction. It gives them as they were stored. */
export async function writeAudit(
  transaction: Database,
  task: RepositoryTask,
  records: AuditRecord[],
): Promise<AuditRecord[]> {
  const owner = { installation_id: task.installation, repository_id: task.repository.id };
  const rows = await placeRows(
    transaction,
    records.map((record) => ({ ...owner, time: Date.parse(record.time), record })),
  );
  const stored = await inBatches(rows, (batch) =>
    transaction
      .insertInto("audit")
      .values(batch.map(({ record, ...row }) => ({ ...row, body: JSON.stringify(record) })))
      .returning("id")
      .execute(),
  );
  // Ids are given in the order of the rows, but need not come back in it.
  const ids = stored.map(({ id }) => id).sort((a, b) => a - b);
  await countRows(
    transaction,
    rows.map((row, index) => ({ ...row, id: ids[index] as number })),
  );
  return rows.map(({ record }) => record);
}
