import { type Counts, firstPassOf, sumOf } from "../../engine/audit/counts.js";
import { HOUR, SPANS, startOf, summariesOver } from "../store/summaries.js";
import { addSummary, type Summary } from "../store/summary.js";
import type { View } from "./view.js";

const MAX_STEPS = 31;

/** The counts that a page's filters select. */
export interface Period {
  total: Summary;
  /** Equal steps of time, from the first that has a record until now. */
  steps: { start: number; summary: Summary }[];
  stepLength: number;
}

function stepFor(length: number): number {
  const longest = SPANS.at(-1) ?? HOUR;
  return (
    SPANS.find((span) => length / span <= MAX_STEPS) ?? Math.ceil(length / MAX_STEPS / longest) * longest
  );
}

export async function periodOf(view: View, from = view.scope.since): Promise<Period> {
  const { site, scope, now } = view;
  const stepLength = stepFor(now - from);
  const found = await summariesOver(site.database, { ...scope, since: from }, stepLength);
  const starts = [...found].flatMap(([start, summary]) => (summary.size > 0 ? start : []));
  const [first, last] = [Math.min(...starts), Math.max(...starts, startOf(now, stepLength))];
  // Shorter steps keep a new installation's first day from being one dot in a month.
  if (starts.length > 0 && stepFor(now - first) < stepLength) return periodOf(view, first);
  const steps: Period["steps"] = [];
  for (let start = first; start <= last; start += stepLength)
    steps.push({ start, summary: found.get(start) ?? new Map() });
  const total = steps.reduce((sum, { summary }) => addSummary(sum, summary), new Map() as Summary);
  return { total, steps, stepLength };
}

/** One agent's counts, or everyone's. */
export const countsIn = (summary: Summary, agent?: string): Counts =>
  agent === undefined ? sumOf(summary.values()) : (summary.get(agent) ?? new Map());

/** The first-pass rate in the later half of the steps, less that in the earlier. NaN unless both have one. */
export function trendOf({ steps }: Period, agent: string): number {
  const rateIn = (part: Period["steps"]) =>
    firstPassOf(sumOf(part.map(({ summary }) => countsIn(summary, agent))));
  const middle = Math.floor(steps.length / 2);
  return rateIn(steps.slice(middle)) - rateIn(steps.slice(0, middle));
}
