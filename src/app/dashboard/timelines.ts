import { figure, percent } from "../../core/words.js";
import { type Counts, firstPassOf, triesIn } from "../../engine/audit/counts.js";
import { FIRST_PASS_TARGET } from "../../engine/audit/record.js";
import { latencyAt } from "../store/summary.js";
import { valuesTable } from "./figures.js";
import { type Html, html } from "./html.js";
import { moment, panel } from "./parts.js";
import { countsIn, type Period } from "./period.js";

export function duration(ms: number | null): string {
  if (ms === null) return "–";
  return ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export const overBudgetIn = (counts: Counts): number => counts.get("rule:token-budget") ?? 0;

interface Timeline {
  title: string;
  note: string;
  series: Record<string, (counts: Counts) => number | null>;
  format: (value: number) => string;
}

/** `page/charts.js` says how each is drawn. */
const TIMELINES = {
  tokens: {
    title: "Token-limit violations",
    note: "Documents over budget, among all checked.",
    series: { Checked: triesIn, "Over budget": overBudgetIn },
    format: figure,
  },
  latency: {
    title: "Latency",
    note: "From the webhook's arrival to the verdict.",
    series: { p50: (counts) => latencyAt(counts, 0.5), p95: (counts) => latencyAt(counts, 0.95) },
    format: duration,
  },
  trend: {
    title: "First-pass rate over time",
    note: `Accepted at the first try. The target is ${percent(FIRST_PASS_TARGET)}.`,
    series: { "First-pass rate": firstPassOf },
    format: percent,
  },
} satisfies Record<string, Timeline>;

export function timeline(id: keyof typeof TIMELINES, { steps, stepLength }: Period, agent?: string): Html {
  const { title, note, series, format }: Timeline = TIMELINES[id];
  const counts = steps.map(({ summary }) => countsIn(summary, agent));
  const values = Object.values(series).map((valueIn) => counts.map(valueIn));
  // uPlot takes seconds, and centres a bar on its time.
  const data = JSON.stringify([steps.map(({ start }) => (start + stepLength / 2) / 1000), ...values]);
  const plot = html`<div class="chart" id="${id}-chart" tabindex="0" role="group" aria-label="${title}. The arrow keys step through its values." data-chart="${id}" data-step="${stepLength / 1000}" data-series="${data}"></div>`;
  const textOf = (value: number | null = null) => (value === null ? "–" : format(value));
  const table = valuesTable(
    id,
    ["From", ...Object.keys(series)],
    steps.map(({ start }, index) => [start, moment(start), ...values.map((each) => textOf(each[index]))]),
  );
  return panel({ id, title, note }, counts.some((each) => triesIn(each) > 0) && [plot, table]);
}
