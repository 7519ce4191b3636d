import { setImmediate } from "node:timers/promises";
import { type AuditContext, type AuditRecord, auditText, recordsOf } from "../../engine/audit/record.js";
import type { Entry, LedgerKey } from "../../github/ports.js";
import type { RepositoryTask } from "../queue/tasks.js";
import type { Database } from "./schema.js";

const BATCH_SIZE = 500;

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
const wholeWordsOf = (reason: string) =>
  reason.endsWith("…") ? `${reason.slice(0, reason.lastIndexOf(" ") + 1)}…` : reason;

export async function recordsOfEntry(
  occasion: Occasion,
  key: LedgerKey,
  entry: Entry,
): Promise<AuditRecord[]> {
  const { event, verdict, pullRequest, actor, retry, after } = entry;
  const context: AuditContext = {
    ...contextOf(occasion),
    pullRequest,
    branch: await auditText(key.branch),
    actor,
    retry,
    breaker: after.status,
  };
  if (event.type === "attempt" && verdict) return recordsOf(verdict, { ...context, commit: event.revision });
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
      excerpt: instruction.name === "unknown" ? undefined : await auditText(wholeWordsOf(instruction.reason)),
    },
  ];
}

export async function writeAudit(
  database: Database,
  task: RepositoryTask,
  records: AuditRecord[],
): Promise<void> {
  const rows = records.map((record) => ({
    installation_id: task.installation,
    repository_id: task.repository.id,
    time: Date.parse(record.time),
    body: JSON.stringify(record),
  }));
  while (rows.length > 0) await database.insertInto("audit").values(rows.splice(0, BATCH_SIZE)).execute();
}

/** Records as JSON, oldest first, in batches that leave the server free to answer webhooks between them. */
export async function* readAudit(database: Database, since = 0): AsyncGenerator<string[]> {
  let last = { time: since, id: 0 };
  for (;;) {
    const rows = await database
      .selectFrom("audit")
      .select(["time", "id", "body"])
      .where((eb) => eb(eb.refTuple("time", "id"), ">", eb.tuple(last.time, last.id)))
      .orderBy("time")
      .orderBy("id")
      .limit(BATCH_SIZE)
      .execute();
    const next = rows.at(-1);
    if (!next) return;
    yield rows.map(({ body }) => body);
    last = next;
    await setImmediate();
  }
}
