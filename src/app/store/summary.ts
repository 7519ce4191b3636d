import { remember } from "../../core/objects.js";
import { add, type Counts, countTry, groupIn } from "../../engine/audit/counts.js";
import type { AuditRecord } from "../../engine/audit/record.js";
import type { Tables } from "./schema.js";

/** Counts by agent. Summaries of different times and repositories add up. */
export type Summary = Map<string, Counts>;

/** Holds the counts that are about the server: latency, and runs that could not check. */
export const NO_AGENT = "";

/** Latencies are counted in classes, each this much wider than the last. */
const CLASS_RATIO = 1.1;

const countsOf = (summary: Summary, agent: string): Counts =>
  remember(summary, agent, (): Counts => new Map());

export function countRecord(
  summary: Summary,
  { agent, try: sort }: Pick<Tables["audit_index"], "agent" | "try">,
  record: AuditRecord,
): void {
  if (record.type === "error") add(countsOf(summary, NO_AGENT), "unchecked");
  if (record.type !== "attempt" || !sort) return;
  countTry(countsOf(summary, agent), sort, record);
  const latency = Math.round(Math.log(record.latencyMs || 1) / Math.log(CLASS_RATIO));
  add(countsOf(summary, NO_AGENT), `ms:${latency}`);
}

/** By nearest rank, and to within 5%. */
export function latencyAt(counts: Counts, share: number): number | null {
  const classes = groupIn(counts, "ms").sort(([a], [b]) => Number(a) - Number(b));
  let rank = Math.ceil(share * classes.reduce((sum, [, total]) => sum + total, 0));
  const found = classes.find(([, total]) => (rank -= total) <= 0);
  return found ? Math.round(CLASS_RATIO ** Number(found[0])) : null;
}

export function addSummary(sum: Summary, summary: Summary, sign: 1 | -1 = 1): Summary {
  for (const [agent, counts] of summary) {
    const own = countsOf(sum, agent);
    for (const [name, amount] of counts) add(own, name, sign * amount);
    if (own.size === 0) sum.delete(agent);
  }
  return sum;
}

export const writeSummary = (summary: Summary): string =>
  JSON.stringify(Array.from(summary, ([agent, counts]) => [agent, Object.fromEntries(counts)]));

/** Adds a stored summary to `sum`. */
export function readSummary(body: string, sum: Summary = new Map()): Summary {
  for (const [agent, counts] of JSON.parse(body) as [string, Record<string, number>][]) {
    const own = countsOf(sum, agent);
    for (const name in counts) add(own, name, counts[name]);
  }
  return sum;
}
