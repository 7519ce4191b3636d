import type { Tally } from "../../core/tally.js";
import type { AttemptRecord, Try } from "./record.js";

/** The count of this retry also holds every later one. */
export const LAST_RETRY = 7;

/** Totals by name, such as `first:accepted` or `rule:title`. The app stores these names, so they never change. */
export type Counts = Map<string, number>;

export type Results = Record<AttemptRecord["result"], number>;

export function add(counts: Counts, name: string, amount = 1): void {
  const total = (counts.get(name) ?? 0) + amount;
  if (total > 0) counts.set(name, total);
  else counts.delete(name);
}

export function sumOf(all: Iterable<Counts>): Counts {
  const sum: Counts = new Map();
  for (const counts of all) for (const [name, amount] of counts) add(sum, name, amount);
  return sum;
}

export function countTry(
  counts: Counts,
  sort: Exclude<Try, "repeat">,
  { result, retry, rules, claims }: Pick<AttemptRecord, "result" | "retry" | "rules" | "claims">,
): void {
  add(counts, `${sort}:${result}`);
  // Where no strikes are counted, as on a draft, a retry still has the number 0.
  if (sort === "retry") add(counts, `retry-${Math.min(Math.max(retry, 1), LAST_RETRY)}:${result}`);
  for (const rule of rules) add(counts, `rule:${rule}`);
  for (const [status, amount] of Object.entries(claims ?? {})) add(counts, `claims:${status}`, amount);
}

/** The totals of one group, by the rest of their names. */
export const groupIn = (counts: Counts, group: string): [string, number][] =>
  [...counts]
    .filter(([name]) => name.startsWith(`${group}:`))
    .map(([name, total]) => [name.slice(group.length + 1), total]);

export const resultsOf = (counts: Counts, tries: "first" | "retry" | `retry-${number}`): Results => ({
  accepted: counts.get(`${tries}:accepted`) ?? 0,
  rejected: counts.get(`${tries}:rejected`) ?? 0,
});

export const totalOf = ({ accepted, rejected }: Results): number => accepted + rejected;

export const triesIn = (counts: Counts): number =>
  totalOf(resultsOf(counts, "first")) + totalOf(resultsOf(counts, "retry"));

export const rejectionsIn = (counts: Counts): number =>
  resultsOf(counts, "first").rejected + resultsOf(counts, "retry").rejected;

/** NaN when there was no first try. */
export function firstPassOf(counts: Counts): number {
  const results = resultsOf(counts, "first");
  return results.accepted / totalOf(results);
}

export const claimsIn = (counts: Counts): Tally => ({
  confirmed: counts.get("claims:confirmed") ?? 0,
  contradicted: counts.get("claims:contradicted") ?? 0,
  notChecked: counts.get("claims:notChecked") ?? 0,
});
