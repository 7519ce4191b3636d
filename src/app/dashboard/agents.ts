import { digest } from "../../core/digest.js";
import { count, figure, percent, quote, series } from "../../core/words.js";
import {
  type Counts,
  claimsIn,
  firstPassOf,
  rejectionsIn,
  resultsOf,
  totalOf,
  triesIn,
} from "../../engine/audit/counts.js";
import { FIRST_PASS_TARGET } from "../../engine/audit/record.js";
import { Refusal } from "../platform/http.js";
import { NO_AGENT } from "../store/summary.js";
import { firstPassTile, retriesPanel, rulesIn, rulesPanel, tile, tiles } from "./figures.js";
import { type Content, type Html, html } from "./html.js";
import type { Page } from "./layout.js";
import { rejectionList } from "./lists.js";
import { agentLink, bar, type Column, paging, panel, ruleTag, table, toneOf } from "./parts.js";
import { countsIn, type Period, periodOf, trendOf } from "./period.js";
import { timeline } from "./timelines.js";
import type { View } from "./view.js";

const PER_PAGE = 15;
const DEFAULT_SORT = "-tries";

interface Agent {
  name: string;
  counts: Counts;
  period: Period;
}

interface Sortable extends Column {
  /** NaN sorts last, in either direction. */
  value: (agent: Agent) => number | string;
  cell?: (agent: Agent, view: View) => Content;
  /** Whether the least comes first, until the reader turns it round. */
  ascends?: true;
}

function trend(change: number): Content {
  if (Number.isNaN(change)) return "–";
  const points = Math.round(Math.abs(change) * 100);
  if (points === 0) return "level";
  const [tone, sign] = change > 0 ? ["good", "+"] : ["bad", "−"];
  return html`<span class="${tone}">${sign}${count(points, "point")}</span>`;
}

function firstPass({ counts }: Agent): Content {
  const [rate, tries] = [firstPassOf(counts), totalOf(resultsOf(counts, "first"))];
  if (tries === 0) return "–";
  return html`<div class="rate">${bar(rate, toneOf(rate), FIRST_PASS_TARGET)}<span><b>${percent(rate)}</b> of ${figure(tries)}</span></div>`;
}

function rulesBroken({ counts }: Agent): Content {
  const [most, ...others] = rulesIn(counts);
  if (!most) return "–";
  return [ruleTag(most[0]), others.length > 0 && html`<span class="note">and ${others.length} more</span>`];
}

const number = (title: string, valueIn: (counts: Counts) => number): Sortable => ({
  title,
  kind: "number",
  value: ({ counts }) => valueIn(counts),
});

const COLUMNS = new Map<string, Sortable>(
  Object.entries<Sortable>({
    agent: {
      title: "Agent",
      kind: "agent",
      ascends: true,
      value: ({ name }) => name,
      cell: ({ name }, view) => agentLink(view, name),
    },
    rate: {
      title: "First-pass rate",
      kind: "wide",
      ascends: true,
      value: ({ counts }) => firstPassOf(counts),
      cell: firstPass,
    },
    trend: {
      title: "Trend",
      kind: "number",
      ascends: true,
      value: ({ period, name }) => trendOf(period, name),
      cell: ({ period, name }) => trend(trendOf(period, name)),
    },
    tries: number("Tries", triesIn),
    rejections: number("Rejections", rejectionsIn),
    confirmed: number("Claims confirmed", (counts) => claimsIn(counts).confirmed),
    contradicted: number("Contradicted", (counts) => claimsIn(counts).contradicted),
    rules: {
      title: "Rules broken",
      kind: "rules",
      value: ({ counts }) => rulesIn(counts).length,
      cell: rulesBroken,
    },
  }),
);

function sorted(agents: Agent[], sort: string): Agent[] {
  const column = COLUMNS.get(sort.replace(/^-/, ""));
  if (!column) {
    const names = Array.from(COLUMNS.keys(), (name) => quote(name));
    throw new Refusal(400, `\`sort\` must be ${series(names, "or")}, not ${quote(sort)}.`);
  }
  const sign = sort.startsWith("-") ? -1 : 1;
  const compare = (a: number | string, b: number | string) =>
    typeof a === "string"
      ? sign * a.localeCompare(String(b))
      : Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || sign * (a - Number(b));
  return agents
    .map((agent) => ({ agent, value: column.value(agent) }))
    .sort((a, b) => compare(a.value, b.value) || a.agent.name.localeCompare(b.agent.name))
    .map(({ agent }) => agent);
}

function heading(view: View, sort: string, name: string, { title, kind, ascends }: Sortable): Html {
  const order = { [name]: "ascending", [`-${name}`]: "descending" };
  const isSorted = Object.hasOwn(order, sort);
  const next = (isSorted ? sort !== name : ascends) ? name : `-${name}`;
  const link = `${view.linkWith({ sort: next, agents: undefined })}#agents`;
  return html`<th scope="col" class="${kind}"${isSorted && html` aria-sort="${order[sort]}"`}><a href="${link}">${title}</a></th>`;
}

export function agentTable(view: View, period: Period): Html {
  const sort = view.url.searchParams.get("sort") || DEFAULT_SORT;
  const agents = [...period.total].flatMap(([name, counts]) =>
    name === NO_AGENT ? [] : { name, counts, period },
  );
  const { offset, limit, links } = paging(view, "agents", agents.length, PER_PAGE);
  const rows = sorted(agents, sort)
    .slice(offset, offset + limit)
    .map((agent) => ({
      id: `agent-${digest(agent.name)}`,
      cells: Array.from(
        COLUMNS.values(),
        ({ cell, value }) => cell?.(agent, view) ?? figure(Number(value(agent))),
      ),
    }));
  const columns = Array.from(COLUMNS, ([name, column]) => ({
    ...column,
    heading: heading(view, sort, name, column),
  }));
  const note = `The line is the ${percent(FIRST_PASS_TARGET)} target. The trend compares the later half of the records' time with the earlier.`;
  return panel({ id: "agents", title: "Agents", note }, table(columns, rows, links));
}

export async function agentPage(view: View, agent: string): Promise<Page> {
  const period = await periodOf(view);
  const counts = countsIn(period.total, agent);
  const { confirmed, contradicted, notChecked } = claimsIn(counts);
  const retries = count(totalOf(resultsOf(counts, "retry")), "retry", "retries");
  const figures = tiles([
    firstPassTile(counts),
    tile("Trend", trend(trendOf(period, agent)), "later half against earlier"),
    tile("Tries", figure(triesIn(counts)), `with ${retries}`),
    tile("Rejections", figure(rejectionsIn(counts)), `by ${count(rulesIn(counts).length, "rule")}`),
    tile("Claims confirmed", figure(confirmed), `${figure(notChecked)} more not checked`),
    tile("Claims contradicted", figure(contradicted), "by the evidence", contradicted > 0 ? "bad" : ""),
  ]);
  return {
    title: agent,
    heading: html`<p class="note">Agent</p><h1>${agent}</h1>`,
    panels: [
      figures,
      timeline("trend", period, agent),
      rulesPanel(view, counts),
      retriesPanel(counts),
      await rejectionList(view, counts, agent),
    ],
  };
}
