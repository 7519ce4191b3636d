import { type AttemptRecord, agentOf, FIRST_PASS_TARGET } from "../../audit/record.js";
import { count, figure, printable } from "../../support/words.js";
import type { openBreakers } from "../store/ledger.js";
import { type Html, html } from "./html.js";
import { LAST_RETRY, type Summary, type Tally } from "./summary.js";

const MAX_BARS = 8;
const CAUSES = {
  strikes: "Out of attempts",
  "same-errors": "The same errors again",
  halt: "Halted by a maintainer",
};

export interface Overview {
  summary: Summary;
  breakers: Record<"open" | "escalated", number>;
  open: Awaited<ReturnType<typeof openBreakers>>;
  /** Where GitHub's own pages are. */
  webUrl: string;
}

const sum = ({ accepted, rejected }: Tally) => accepted + rejected;
const rateOf = (tally: Tally) => tally.accepted / sum(tally);
const toneOf = (tally: Tally) =>
  sum(tally) === 0 ? "" : rateOf(tally) >= FIRST_PASS_TARGET ? "good" : "bad";
/** Rounds down, so that a rate under the target never reads as the target. */
const percent = (share: number) => (Number.isNaN(share) ? "–" : `${Math.floor(share * 1000 + 1e-9) / 10}%`);
const duration = (ms: number | null) =>
  ms === null ? "–" : ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
const moment = (time: string) =>
  html`<time datetime="${time}">${time.slice(0, 16).replace("T", " ")} UTC</time>`;
const withCode = (message: string) =>
  message.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

function panel(
  id: string,
  title: string,
  note: string,
  content: Html | Html[] | false,
  empty = "Nothing in this period.",
) {
  return html`<section id="${id}"><h2>${title}</h2><p class="note">${note}</p>${content || html`<p class="empty">${empty}</p>`}</section>`;
}

function tiles({ summary, breakers }: Overview): Html {
  const { firstPass, tries, overBudget, injections, unchecked, p50, p95 } = summary;
  const tile = (name: string, value: string, note: string, tone = "") =>
    html`<div><dt>${name}</dt><dd class="value ${tone}">${value}</dd><dd class="note">${note}</dd></div>`;
  return html`<dl id="tiles">${[
    tile(
      "First-pass rate",
      percent(rateOf(firstPass)),
      `of ${count(sum(firstPass), "first try", "first tries")}`,
      toneOf(firstPass),
    ),
    tile("Documents checked", figure(tries), `${count(unchecked, "run")} could not check`),
    tile(
      "Open breakers",
      figure(breakers.open),
      `${figure(breakers.escalated)} more escalated`,
      breakers.open ? "bad" : "",
    ),
    tile("Over token limit", percent(overBudget / tries), count(overBudget, "document")),
    tile("Injection blocks", figure(injections), "documents rejected"),
    tile("Latency, p95", duration(p95), `p50 ${duration(p50)}`),
  ]}</dl>`;
}

function bar(name: string, share: number, tone: string, value: Html | string, target?: number): Html {
  const mark =
    target !== undefined &&
    html`<line class="target" x1="${percent(target)}" x2="${percent(target)}" y2="100%"/>`;
  return html`<tr><th scope="row" title="${name}">${printable(name)}</th><td><svg aria-hidden="true"><rect class="track" y="4" width="100%" height="12" rx="3"/><rect class="${tone}" y="4" width="${percent(share)}" height="12" rx="3"/>${mark}</svg></td><td>${value}</td></tr>`;
}

function bars(rows: Html[]): Html | false {
  const rest = rows.slice(MAX_BARS, 100);
  const more =
    rest.length > 0 &&
    html`<details><summary>${rest.length} more</summary><table class="bars">${rest}</table></details>`;
  return rows.length > 0 && html`<table class="bars">${rows.slice(0, MAX_BARS)}</table>${more}`;
}

function agents({ firstPassByAgent }: Summary): Html {
  const rows = [...firstPassByAgent]
    .toSorted(([, a], [, b]) => sum(b) - sum(a))
    .map(([agent, tally]) => {
      const value = html`<b>${percent(rateOf(tally))}</b> of ${figure(sum(tally))}`;
      return bar(agent, rateOf(tally), toneOf(tally), value, FIRST_PASS_TARGET);
    });
  const note = `Accepted at the first try. The line is the ${percent(FIRST_PASS_TARGET)} target.`;
  return panel("agents", "First-pass rate by agent", note, bars(rows));
}

function rules({ failuresByRule }: Summary): Html {
  const ranked = [...failuresByRule].toSorted(([, a], [, b]) => b - a);
  const most = ranked[0]?.[1] ?? 1;
  const rows = ranked.map(([rule, total]) => bar(rule, total / most, "plain", html`<b>${figure(total)}</b>`));
  return panel("rules", "Failures by rule", "Documents that each rule rejected.", bars(rows));
}

function retries({ retries: columns, tries }: Summary): Html {
  // First tries would dwarf the rest, and the first-pass rate has them.
  const later = columns.slice(1);
  const most = Math.max(1, ...later.map(sum));
  const drawn = later.map((tally, index) => {
    const [top, split] = [percent(1 - sum(tally) / most), percent(1 - tally.rejected / most)];
    const label = `${index + 1}${index + 1 === LAST_RETRY ? "+" : ""}`;
    return html`<li title="Retry ${label}: ${tally.accepted} accepted, ${tally.rejected} rejected"><svg><rect class="good" y="${top}" width="100%" height="${percent(tally.accepted / most)}"/><rect class="bad" y="${split}" width="100%" height="${percent(tally.rejected / most)}"/><text x="50%" y="${top}" dy="-5">${figure(sum(tally))}</text></svg>${label}</li>`;
  });
  const legend = html`<p class="legend"><span class="good">Accepted</span><span class="bad">Rejected</span></p>`;
  return panel(
    "retries",
    "Retries",
    "Tries after a rejection, by retry number.",
    tries > 0 && html`<ol class="columns">${drawn}</ol>${legend}`,
  );
}

function timelines({ timeline: { times, tries, overBudget, p50, p95 } }: Summary): Html[] {
  const chart = (name: string, data: unknown[]) =>
    times.length > 0 &&
    html`<div class="chart" data-chart="${name}" data-series="${JSON.stringify(data)}"></div>`;
  return [
    panel(
      "tokens",
      "Token-limit violations",
      "Documents over their budget, among all checked.",
      chart("tokens", [times, tries, overBudget]),
    ),
    panel(
      "latency",
      "Latency",
      "From the webhook's arrival to the verdict.",
      chart("latency", [times, p50, p95]),
    ),
  ];
}

function pullLink(webUrl: string, repository = "", number = 0): Html {
  const path = repository.split("/").map(encodeURIComponent).join("/");
  return html`<a href="${webUrl}/${path}/pull/${number}" rel="noreferrer">${repository}#${number}</a>`;
}

function table(headings: string[], rows: (Html | string)[][]): Html | false {
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return (
    rows.length > 0 &&
    html`<div class="scroll"><table class="list"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}

function lists({ summary, open, breakers, webUrl }: Overview): Html[] {
  const place = (record: AttemptRecord) => [
    moment(record.time),
    pullLink(webUrl, record.repository, record.pullRequest),
    printable(agentOf(record)),
    html`<code>${printable(record.path)}</code>`,
  ];
  const failures = summary.latestFailures.map((record) => [
    ...place(record),
    html`${record.rules.map((rule) => html`<span class="rule">${rule}</span> `)}${withCode(record.message ?? "")}`,
  ]);
  const stopped = open.map(({ repository, pull_request, author, cause, strikes }) => [
    pullLink(webUrl, repository, pull_request),
    author,
    cause ? CAUSES[cause] : "",
    figure(strikes),
  ]);
  const shown = open.length < breakers.open ? ` The latest ${open.length} of ${figure(breakers.open)}.` : "";
  const headings = ["Time", "Pull request", "Agent", "Document"];
  return [
    panel(
      "breakers",
      "Open breakers",
      `Waiting for a maintainer, however old.${shown}`,
      table(["Pull request", "Author", "Cause", "Strikes"], stopped),
      "No breaker is open.",
    ),
    panel(
      "injections",
      "Latest injection blocks",
      "The suspect text is never stored.",
      table(headings, summary.latestInjections.map(place)),
    ),
    panel(
      "failures",
      "Latest failures",
      "With each document's first error.",
      table([...headings, "Errors"], failures),
    ),
  ];
}

export function panels(overview: Overview): Html {
  const { summary } = overview;
  return html`${[tiles(overview), agents(summary), rules(summary), retries(summary), timelines(summary), lists(overview)]}`;
}
