import { digest } from "../../core/digest.js";
import { count, figure, percent, printable } from "../../core/words.js";
import {
  type Counts,
  firstPassOf,
  groupIn,
  LAST_RETRY,
  type Results,
  resultsOf,
  totalOf,
} from "../../engine/audit/counts.js";
import { type Content, type Html, html } from "./html.js";
import { bar, paging, panel, toneOf } from "./parts.js";
import type { View } from "./view.js";

const RULES_PER_PAGE = 8;

export const tile = (name: string, value: Content, note: string, tone = ""): Html =>
  html`<div><dt>${name}</dt><dd class="value ${tone}">${value}</dd><dd class="note">${note}</dd></div>`;

export const tiles = (all: Html[]): Html => html`<dl id="tiles">${all}</dl>`;

export function firstPassTile(counts: Counts): Html {
  const [rate, tries] = [firstPassOf(counts), totalOf(resultsOf(counts, "first"))];
  return tile(
    "First-pass rate",
    percent(rate),
    `of ${count(tries, "first try", "first tries")}`,
    toneOf(rate),
  );
}

/** Most often broken first. */
export const rulesIn = (counts: Counts): [string, number][] =>
  groupIn(counts, "rule").sort(([a, ofA], [b, ofB]) => ofB - ofA || a.localeCompare(b));

export function rulesPanel(view: View, counts: Counts): Html {
  const ranked = rulesIn(counts);
  const most = ranked[0]?.[1] ?? 1;
  const { offset, limit, links } = paging(view, "rules", ranked.length, RULES_PER_PAGE);
  const rows = ranked
    .slice(offset, offset + limit)
    .map(
      ([rule, total]) =>
        html`<tr id="rule-${digest(rule)}"><th scope="row">${printable(rule)}</th><td>${bar(total / most, "plain")}</td><td><b>${figure(total)}</b></td></tr>`,
    );
  return panel(
    { id: "rules", title: "Failures by rule", note: "Documents that each rule rejected." },
    rows.length > 0 && html`<table class="bars">${rows}</table>${links}`,
  );
}

const retryName = (index: number) => `${index + 1}${index + 1 === LAST_RETRY ? "+" : ""}`;

function column(index: number, results: Results, most: number): Html {
  const { accepted, rejected } = results;
  const top = percent(1 - totalOf(results) / most);
  return html`<li title="Retry ${retryName(index)}: ${accepted} accepted, ${rejected} rejected"><svg>
    <rect class="good" y="${top}" width="100%" height="${percent(accepted / most)}"/>
    <rect class="bad" y="${percent(1 - rejected / most)}" width="100%" height="${percent(rejected / most)}"/>
    <text x="50%" y="${top}" dy="-5">${figure(totalOf(results))}</text>
  </svg>${retryName(index)}</li>`;
}

/** A chart's values as a table, which a keyboard and a screen reader can reach. */
export function valuesTable(
  id: string,
  headings: string[],
  rows: [key: number, ...cells: Content[]][],
): Html {
  const body = rows.map(
    ([key, name, ...values]) =>
      html`<tr id="${id}-${key}"><th scope="row">${name}</th>${values.map((value) => html`<td>${value}</td>`)}</tr>`,
  );
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  return html`<details id="${id}-values"><summary>Values</summary><table class="values"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></details>`;
}

export function retriesPanel(counts: Counts): Html {
  const retries = Array.from({ length: LAST_RETRY }, (_, index) => resultsOf(counts, `retry-${index + 1}`));
  const most = Math.max(...retries.map(totalOf));
  const values = valuesTable(
    "retries",
    ["Retry", "Accepted", "Rejected"],
    retries.map(({ accepted, rejected }, index) => [
      index,
      retryName(index),
      figure(accepted),
      figure(rejected),
    ]),
  );
  const chart = html`<ol class="columns" aria-hidden="true">${retries.map((results, index) => column(index, results, most))}</ol>
    <p class="legend" aria-hidden="true"><span class="good">Accepted</span><span class="bad">Rejected</span></p>${values}`;
  return panel(
    { id: "retries", title: "Retries", note: "Tries after a rejection, by number." },
    most > 0 && chart,
  );
}
