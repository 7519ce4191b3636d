import { setImmediate } from "node:timers/promises";
import { BATCH_SIZE } from "./batches.js";
import type { Database } from "./schema.js";
import type { Scope } from "./scope.js";

/**
 * Records as JSON, oldest first, in batches that leave the server free to answer webhooks between them.
 * The repositories are picked out here, since a query for a quiet one could read the whole log in one go.
 */
export async function* readAudit(
  database: Database,
  { since = 0, repositories }: Partial<Scope> = {},
): AsyncGenerator<string[]> {
  const wanted = repositories && new Set(repositories);
  let last = { time: since, id: 0 };
  while (wanted?.size !== 0) {
    const rows = await database
      .selectFrom("audit")
      .select(["time", "id", "repository_id", "body"])
      .where((eb) => eb(eb.refTuple("time", "id"), ">", eb.tuple(last.time, last.id)))
      .orderBy("time")
      .orderBy("id")
      .limit(BATCH_SIZE)
      .execute();
    const next = rows.at(-1);
    if (!next) return;
    const lines = rows.filter(({ repository_id }) => wanted?.has(repository_id) ?? true);
    if (lines.length > 0) yield lines.map(({ body }) => body);
    last = next;
    await setImmediate();
  }
}
