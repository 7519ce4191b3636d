import type { LedgerEvent } from "../../engine/breaker/events.js";
import { advance } from "../../engine/breaker/fold.js";
import { FRESH } from "../../engine/breaker/state.js";
import type { Database } from "./schema.js";
import { isIn, type Repositories } from "./scope.js";

export const NO_PULL_REQUEST = 0;

/** Since when a breaker has needed a person: from when it escalated or opened, or was last given more attempts. */
export function waitingSince(events: readonly LedgerEvent[]): number | undefined {
  let [breaker, since] = [FRESH, Number.NaN];
  for (const event of events.toSorted((a, b) => a.sequence - b.sequence)) {
    const isExtension = event.type === "command" && event.instruction.name === "extend" && !event.refusal;
    if (breaker.status === "closed" || isExtension) since = Date.parse(event.at);
    breaker = advance(breaker, event);
  }
  return breaker.status === "closed" || Number.isNaN(since) ? undefined : since;
}

/** A closed pull request keeps its breaker, but waits for nobody. */
export const waiting = (database: Database, repositories?: Repositories) =>
  database
    .selectFrom("ledgers")
    .where("status", "in", ["open", "escalated"])
    .where("pull_request", "!=", NO_PULL_REQUEST)
    .where(isIn(repositories));

export async function countBreakers(
  database: Database,
  repositories?: Repositories,
): Promise<Record<"open" | "escalated", number>> {
  const rows = await waiting(database, repositories)
    .select(({ fn }) => ["status", fn.countAll<number>().as("total")])
    .groupBy("status")
    .execute();
  return { open: 0, escalated: 0, ...Object.fromEntries(rows.map(({ status, total }) => [status, total])) };
}
