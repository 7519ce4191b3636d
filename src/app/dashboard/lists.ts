import { figure, printable } from "../../core/words.js";
import { type AttemptRecord, agentOf } from "../../engine/audit/record.js";
import type { Tables } from "../store/schema.js";
import { type Html, html } from "./html.js";
import { panel, table } from "./parts.js";
import type { Summary } from "./summary.js";

const CAUSES = {
  strikes: "Out of attempts",
  "same-errors": "The same errors again",
  halt: "Halted by a maintainer",
};

const PLACE = ["Time", "Pull request", "Agent", "Document"];

/** In a finding's message, backticks mark quotations. */
const withCode = (message: string) =>
  message.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

function pullLink(webUrl: string, repository = "", number = 0): Html {
  const path = repository.split("/").map(encodeURIComponent).join("/");
  return html`<a href="${webUrl}/${path}/pull/${number}" rel="noreferrer">${repository}#${number}</a>`;
}

const placeOf = (webUrl: string, record: AttemptRecord) => [
  html`<time datetime="${record.time}">${record.time.slice(0, 16).replace("T", " ")} UTC</time>`,
  pullLink(webUrl, record.repository, record.pullRequest),
  printable(agentOf(record)),
  html`<code>${printable(record.path)}</code>`,
];

export function breakerList(webUrl: string, ledgers: Tables["ledgers"][], total: number): Html {
  const rows = ledgers.map(({ repository, pull_request, author, cause, strikes }) => [
    pullLink(webUrl, repository, pull_request),
    author,
    cause ? CAUSES[cause] : "",
    figure(strikes),
  ]);
  const shown = rows.length < total ? ` The latest ${rows.length} of ${figure(total)}.` : "";
  const note = `Waiting for a maintainer, however old.${shown}`;
  return panel(
    { id: "breakers", title: "Open breakers", note, empty: "No breaker is open." },
    table(["Pull request", "Author", "Cause", "Strikes"], rows),
  );
}

export function latestLists(webUrl: string, { latestInjections, latestFailures }: Summary): Html[] {
  const injections = latestInjections.map((record) => placeOf(webUrl, record));
  const failures = latestFailures.map((record) => {
    const rules = record.rules.map((rule) => html`<span class="rule">${rule}</span> `);
    return [...placeOf(webUrl, record), html`${rules}${withCode(record.message ?? "")}`];
  });
  return [
    panel(
      {
        id: "injections",
        title: "Latest injection blocks",
        note: "Rejected for a suspected prompt injection.",
      },
      table(PLACE, injections),
    ),
    panel(
      { id: "failures", title: "Latest failures", note: "With each document's first error." },
      table([...PLACE, "Errors"], failures),
    ),
  ];
}
