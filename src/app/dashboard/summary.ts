import { remember } from "../../core/objects.js";
import { type AttemptRecord, type AuditRecord, agentOf, tryCounter } from "../../engine/audit/record.js";

const LATEST = 8;
/** The last column of the retry histogram also holds every later retry. */
export const LAST_RETRY = 7;
const MAX_BUCKETS = 32;
const BUCKET_SECONDS = [
  1,
  2,
  5,
  10,
  30,
  60,
  120,
  300,
  900,
  1800,
  3600,
  3 * 3600,
  6 * 3600,
  86_400,
  3 * 86_400,
];

export interface Tally {
  accepted: number;
  rejected: number;
}

/** Counts and percentiles over time, in the layout that uPlot takes. Times are in seconds. */
interface Timeline {
  times: number[];
  tries: number[];
  overBudget: number[];
  p50: (number | null)[];
  p95: (number | null)[];
}

interface Point {
  second: number;
  latencyMs: number;
  isOverBudget: boolean;
}

const noTries = (): Tally => ({ accepted: 0, rejected: 0 });

/** By nearest rank. */
function percentile(points: Point[], share: number): number | null {
  const sorted = Float64Array.from(points, ({ latencyMs }) => latencyMs).sort();
  return sorted[Math.ceil(share * sorted.length) - 1] ?? null;
}

/** Spans the data and no more, so that a new installation's first hour is not one dot in a month. */
function timelineOf(points: Point[]): Timeline {
  const [first, last] = [points[0]?.second ?? 0, points.at(-1)?.second ?? 0];
  const step = BUCKET_SECONDS.find((seconds) => (last - first) / seconds < MAX_BUCKETS) ?? last - first;
  const indexOf = (second: number) => Math.floor(second / step) - Math.floor(first / step);
  const buckets = Array.from({ length: points.length > 0 ? indexOf(last) + 1 : 0 }, (): Point[] => []);
  for (const point of points) buckets[indexOf(point.second)]?.push(point);
  return {
    times: buckets.map((_, index) => (Math.floor(first / step) + index) * step),
    tries: buckets.map(({ length }) => length),
    overBudget: buckets.map((bucket) => bucket.filter(({ isOverBudget }) => isOverBudget).length),
    p50: buckets.map((bucket) => percentile(bucket, 0.5)),
    p95: buckets.map((bucket) => percentile(bucket, 0.95)),
  };
}

function keepLatest(list: AttemptRecord[], record: AttemptRecord): void {
  if (list.unshift(record) > LATEST) list.pop();
}

export type Summary = Awaited<ReturnType<typeof summarise>>;

/** The dashboard's figures, from records that come oldest first. */
export async function summarise(records: AsyncIterable<AuditRecord> | Iterable<AuditRecord>) {
  const classify = tryCounter();
  const points: Point[] = [];
  const summary = {
    firstPass: noTries(),
    firstPassByAgent: new Map<string, Tally>(),
    failuresByRule: new Map<string, number>(),
    /** From the first retry on. */
    retries: Array.from({ length: LAST_RETRY }, noTries),
    unchecked: 0,
    injections: 0,
    latestFailures: [] as AttemptRecord[],
    latestInjections: [] as AttemptRecord[],
  };
  for await (const record of records) {
    if (record.type === "error") summary.unchecked++;
    if (record.type !== "attempt") continue;
    const kind = classify(record);
    if (kind === "repeat") continue;
    const { result, rules, retry, latencyMs, time } = record;
    if (kind === "first") {
      summary.firstPass[result]++;
      remember(summary.firstPassByAgent, agentOf(record), noTries)[result]++;
    }
    // Where no strikes are counted, as on a draft, a retry still has the number 0.
    const column = summary.retries[Math.min(Math.max(retry, 1), LAST_RETRY) - 1];
    if (column && kind === "retry") column[result]++;
    for (const rule of rules) summary.failuresByRule.set(rule, (summary.failuresByRule.get(rule) ?? 0) + 1);
    points.push({ second: Date.parse(time) / 1000, latencyMs, isOverBudget: rules.includes("token-budget") });
    if (result === "rejected") keepLatest(summary.latestFailures, record);
    if (rules.includes("prompt-injection")) {
      summary.injections++;
      keepLatest(summary.latestInjections, record);
    }
  }
  return {
    ...summary,
    tries: points.length,
    overBudget: points.filter(({ isOverBudget }) => isOverBudget).length,
    p50: percentile(points, 0.5),
    p95: percentile(points, 0.95),
    timeline: timelineOf(points),
  };
}
