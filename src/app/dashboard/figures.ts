import { count, figure, percent, printable } from "../../core/words.js";
import { FIRST_PASS_TARGET } from "../../engine/audit/record.js";
import { type Html, html } from "./html.js";
import { bar, bars, panel } from "./parts.js";
import { LAST_RETRY, type Summary, type Tally } from "./summary.js";

const sum = ({ accepted, rejected }: Tally) => accepted + rejected;
const rateOf = (tally: Tally) => tally.accepted / sum(tally);

function toneOf(tally: Tally): string {
  if (sum(tally) === 0) return "";
  return rateOf(tally) >= FIRST_PASS_TARGET ? "good" : "bad";
}

function duration(ms: number | null): string {
  if (ms === null) return "–";
  return ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function tiles(summary: Summary, { open, escalated }: Record<"open" | "escalated", number>): Html {
  const { firstPass, tries, overBudget, injections, unchecked, p50, p95 } = summary;
  const tile = (name: string, value: string, note: string, tone = "") =>
    html`<div><dt>${name}</dt><dd class="value ${tone}">${value}</dd><dd class="note">${note}</dd></div>`;
  const firstTries = count(sum(firstPass), "first try", "first tries");
  return html`<dl id="tiles">${[
    tile("First-pass rate", percent(rateOf(firstPass)), `of ${firstTries}`, toneOf(firstPass)),
    tile("Documents checked", figure(tries), `${count(unchecked, "run")} could not check`),
    tile("Open breakers", figure(open), `${figure(escalated)} more escalated`, open > 0 ? "bad" : ""),
    tile("Over token limit", percent(overBudget / tries), count(overBudget, "document")),
    tile("Injection blocks", figure(injections), "documents rejected"),
    tile("Latency, p95", duration(p95), `p50 ${duration(p50)}`),
  ]}</dl>`;
}

function agents({ firstPassByAgent }: Summary): Html {
  const rows = [...firstPassByAgent]
    .toSorted(([, a], [, b]) => sum(b) - sum(a))
    .map(([agent, tally]) => {
      const value = html`<b>${percent(rateOf(tally))}</b> of ${figure(sum(tally))}`;
      return bar(printable(agent), rateOf(tally), toneOf(tally), value, FIRST_PASS_TARGET);
    });
  const note = `Accepted at the first try. The line is the ${percent(FIRST_PASS_TARGET)} target.`;
  return panel({ id: "agents", title: "First-pass rate by agent", note }, bars(rows));
}

function rules({ failuresByRule }: Summary): Html {
  const ranked = [...failuresByRule].toSorted(([, a], [, b]) => b - a);
  const most = ranked[0]?.[1] ?? 1;
  const rows = ranked.map(([rule, total]) => bar(rule, total / most, "plain", html`<b>${figure(total)}</b>`));
  return panel(
    { id: "rules", title: "Failures by rule", note: "Documents that each rule rejected." },
    bars(rows),
  );
}

function column(retry: number, tally: Tally, most: number): Html {
  const { accepted, rejected } = tally;
  const label = retry === LAST_RETRY ? `${retry}+` : retry;
  const top = percent(1 - sum(tally) / most);
  return html`<li title="Retry ${label}: ${accepted} accepted, ${rejected} rejected"><svg>
    <rect class="good" y="${top}" width="100%" height="${percent(accepted / most)}"/>
    <rect class="bad" y="${percent(1 - rejected / most)}" width="100%" height="${percent(rejected / most)}"/>
    <text x="50%" y="${top}" dy="-5">${figure(sum(tally))}</text>
  </svg>${label}</li>`;
}

function histogram({ retries }: Summary): Html {
  const most = Math.max(...retries.map(sum));
  const chart = html`<ol class="columns">${retries.map((tally, index) => column(index + 1, tally, most))}</ol>
    <p class="legend"><span class="good">Accepted</span><span class="bad">Rejected</span></p>`;
  return panel(
    { id: "retries", title: "Retries", note: "Tries after a rejection, by number." },
    most > 0 && chart,
  );
}

function overTime({ timeline: { times, tries, overBudget, p50, p95 } }: Summary): Html[] {
  const chart = (id: string, title: string, note: string, series: unknown[]) => {
    const plot = html`<div class="chart" data-chart="${id}" data-series="${JSON.stringify([times, ...series])}"></div>`;
    return panel({ id, title, note }, times.length > 0 && plot);
  };
  return [
    chart("tokens", "Token-limit violations", "Documents over budget, among all checked.", [
      tries,
      overBudget,
    ]),
    chart("latency", "Latency", "From the webhook's arrival to the verdict.", [p50, p95]),
  ];
}

export const charts = (summary: Summary): Html[] => [
  agents(summary),
  rules(summary),
  histogram(summary),
  ...overTime(summary),
];
