import { count, figure, printable } from "../../core/words.js";
import { auditText } from "../../engine/audit/record.js";
import { DEFAULT_EXTENSION } from "../../engine/breaker/commands.js";
import { fold } from "../../engine/breaker/fold.js";
import { type Breaker, opensAt } from "../../engine/breaker/state.js";
import { redactReason } from "../store/audit.js";
import { waiting } from "../store/breakers.js";
import { eventsOf } from "../store/ledger-ids.js";
import { isDocument, lastAttemptAt, type Pull, recordsAt } from "../store/lists.js";
import type { Tables } from "../store/schema.js";
import { type Fault, faultsOf } from "./changes.js";
import { type Content, type Html, html } from "./html.js";
import { code, moment, paging, panel, pullLink, type Row, ruleTag, table, tag, withCode } from "./parts.js";
import { pullOnGitHub } from "./paths.js";
import type { View } from "./view.js";

const PER_PAGE = 10;
const MAX_ERRORS = 3;
const COLUMNS = [
  { title: "Pull request", kind: "pull" },
  { title: "Waiting", kind: "time" },
  { title: "Why", kind: "prose" },
  { title: "Command to give", kind: "commands" },
];

function lengthOf(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "Under a minute";
  if (minutes < 120) return count(minutes, "minute");
  return minutes < 48 * 60
    ? count(Math.floor(minutes / 60), "hour")
    : count(Math.floor(minutes / 1440), "day");
}

async function causeOf(breaker: Breaker): Promise<Content> {
  const { status, cause, strikes, commands } = breaker;
  if (status !== "open") return `Strike ${strikes.length} of ${opensAt(breaker)}.`;
  if (cause !== "halt")
    return `${cause === "same-errors" ? "The same errors again" : "Out of attempts"}, after ${count(strikes.length, "strike")}.`;
  const halt = commands.findLast(({ instruction, refusal }) => instruction.name === "halt" && !refusal);
  const reason = await redactReason(halt?.instruction.reason ?? "");
  return html`Halted by <b>${halt?.actor ?? "a maintainer"}</b>${reason ? html`: <q>${printable(reason)}</q>` : ", with no reason given."}`;
}

/** Where the records have expired, or belong to an earlier pull request, the ledger still knows the rules. */
async function errorsOf({ site: { database } }: View, pull: Pull, { latest }: Breaker): Promise<Content> {
  const failing = latest?.failing ?? [];
  if (failing.length === 0) return html`<p class="note">No document has an error now.</p>`;
  const time = await lastAttemptAt(database, pull);
  const records = (await recordsAt(database, pull, time ? [time] : [])).filter(isDocument);
  const faults: (Fault & { path?: string })[] = records.flatMap(({ record }) =>
    faultsOf(record).map((fault) => ({ ...fault, path: record.path })),
  );
  for (const { path, faults: own } of faults.length === 0 ? failing.slice(0, MAX_ERRORS) : []) {
    const redacted = await auditText(path);
    for (const rule of new Set(own.map((each) => each.rule))) faults.push({ rule, path: redacted });
  }
  const shown = faults.slice(0, MAX_ERRORS);
  const more = failing.reduce((sum, each) => sum + each.faults.length, 0) - shown.length;
  const items = shown.map(
    ({ rule, path, line, message }) =>
      html`<li>${ruleTag(rule)}${code(line ? `${path}:${line}` : `${path}`)} ${withCode(message)}</li>`,
  );
  return html`<ul>${items}${more > 0 && html`<li class="note">and ${figure(more)} more</li>`}</ul>`;
}

function commandsFor({ status, cause, latest }: Breaker): [command: string, effect: string][] {
  const waive: [string, string][] = latest?.failing.length ? [["accept REASON", "waives the errors"]] : [];
  if (status !== "open") return [["halt REASON", "stops the agent"], ...waive];
  if (waive.length === 0) return [["reset", "lets the check pass"]];
  if (cause === "halt") return [["reset", "lets the agent go on"], ...waive];
  return [["extend", `allows ${DEFAULT_EXTENSION} more attempts`], ...waive];
}

async function rowOf(view: View, ledger: Tables["ledgers"]): Promise<Row> {
  const breaker = fold(await eventsOf(view.site.database, ledger.id));
  const since = ledger.waiting_since ?? ledger.updated_at;
  const repository = view.names.get(ledger.repository_id) ?? ledger.repository;
  const onGitHub = pullOnGitHub(view.site.webUrl, repository, ledger.pull_request);
  const commands = commandsFor(breaker).map(
    ([command, effect]) =>
      html`<li><code class="command">/handoff-gate ${command}</code> <span class="note">${effect}</span></li>`,
  );
  const state = ledger.status === "open" ? tag("Open", "bad solid") : tag("Escalated", "warm solid");
  return {
    id: `breaker-${ledger.id.slice(0, 16)}`,
    cells: [
      html`${pullLink(view, ledger)}<p class="note">by ${ledger.author}</p>`,
      html`<b>${lengthOf(view.now - since)}</b><p class="note">since ${moment(since)}</p>`,
      html`<p>${state}${await causeOf(breaker)}</p>${await errorsOf(view, ledger, breaker)}`,
      html`<ul>${commands}<li><a href="${onGitHub}">Comment on GitHub</a></li></ul>`,
    ],
  };
}

const NEEDS_A_PERSON = { id: "breakers", title: "Needs a person" };

export async function breakerList(view: View, total: number): Promise<Html> {
  const { offset, limit, links } = paging(view, "breakers", total, PER_PAGE);
  const ledgers = await waiting(view.site.database, view.repositories)
    .selectAll()
    .orderBy(({ fn }) => fn.coalesce("waiting_since", "updated_at"))
    .orderBy("id")
    .limit(limit)
    .offset(offset)
    .execute();
  const rows: Row[] = [];
  for (const ledger of ledgers) rows.push(await rowOf(view, ledger));
  const note = "Open and escalated breakers, longest waiting first, whatever the period.";
  return panel(
    { ...NEEDS_A_PERSON, note, empty: "No breaker is open or escalated." },
    table(COLUMNS, rows, links),
  );
}

/** Nothing, unless this pull request waits for a person. */
export async function breakerOf(view: View, pull: Pull): Promise<Html | false> {
  const ledger = await waiting(view.site.database, [pull.repository_id])
    .selectAll()
    .where("pull_request", "=", pull.pull_request)
    .executeTakeFirst();
  if (!ledger) return false;
  return panel(
    { ...NEEDS_A_PERSON, note: "The breaker as it is now." },
    table(COLUMNS, [await rowOf(view, ledger)]),
  );
}
