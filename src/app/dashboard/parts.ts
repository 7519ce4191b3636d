import { figure, percent, printable } from "../../core/words.js";
import { FIRST_PASS_TARGET } from "../../engine/audit/record.js";
import type { Pull, Slice } from "../store/lists.js";
import { type Content, type Html, html } from "./html.js";
import { agentPath, pullPath } from "./paths.js";
import { type View, wholeNumberIn } from "./view.js";

const MAX_PAGE = 1_000_000;

interface Panel {
  id: string;
  title: string;
  note: Content;
  /** Shown when there is no content. */
  empty?: string;
}

export function panel({ id, title, note, empty = "Nothing in this period." }: Panel, content: Content): Html {
  return html`<section id="${id}"><h2>${title}</h2><p class="note">${note}</p>${
    content || html`<p class="empty">${empty}</p>`
  }</section>`;
}

/** The page of a list that the address asks for, under the list's id, and the links to the others. */
export function paging(view: View, id: string, total: number, limit: number): Slice & { links: Content } {
  const last = Math.max(1, Math.ceil(total / limit));
  const page = Math.min(wholeNumberIn(view.url, id, MAX_PAGE) ?? 1, last);
  const offset = (page - 1) * limit;
  const link = (text: string, to: number) =>
    to === page || to < 1 || to > last
      ? html`<a id="${id}-${text}" role="link" aria-disabled="true">${text}</a>`
      : html`<a id="${id}-${text}" href="${view.linkWith({ [id]: to > 1 ? to : undefined })}#${id}">${text}</a>`;
  const range = `${figure(offset + 1)}–${figure(Math.min(offset + limit, total))} of ${figure(total)}`;
  const links = [link("First", 1), link("Previous", page - 1), link("Next", page + 1), link("Last", last)];
  return {
    offset,
    limit,
    links:
      last > 1 && html`<nav class="pages" aria-label="Pages of ${id}"><span>${range}</span>${links}</nav>`,
  };
}

export interface Column {
  title: string;
  /** The class of its cells. */
  kind?: string;
  /** In place of a plain heading. */
  heading?: Html;
}

export interface Row {
  /** Stays the same from one refresh to the next, so that the browser keeps the row. */
  id: string;
  cells: Content[];
}

export function table(columns: Column[], rows: Row[], after: Content = false): Html | false {
  if (rows.length === 0) return false;
  const headings = columns.map(
    ({ title, kind, heading }) => heading ?? html`<th scope="col" class="${kind}">${title}</th>`,
  );
  const cell = (content: Content, index: number) =>
    html`<td class="${columns[index]?.kind}" data-label="${columns[index]?.title}">${content}</td>`;
  const body = rows.map(({ id, cells }) => html`<tr id="${id}">${cells.map(cell)}</tr>`);
  return html`<div class="scroll"><table class="list"><thead><tr>${headings}</tr></thead><tbody>${body}</tbody></table></div>${after}`;
}

export function bar(share: number, tone: string, target?: number): Html {
  const x = target !== undefined && percent(target);
  return html`<svg class="bar" aria-hidden="true"><rect class="track" y="4" width="100%" height="12" rx="3"/><rect class="${tone}" y="4" width="${percent(share)}" height="12" rx="3"/>${
    x && html`<line class="target" x1="${x}" x2="${x}" y2="100%"/>`
  }</svg>`;
}

export function toneOf(firstPass: number): string {
  if (Number.isNaN(firstPass)) return "";
  return firstPass >= FIRST_PASS_TARGET ? "good" : "bad";
}

export const tag = (text: string, tone = ""): Html => html`<span class="tag ${tone}">${text}</span> `;

export const ruleTag = (rule: string): Html => html`<span class="tag bad rule">${printable(rule)}</span> `;

export const code = (text: string): Html => html`<code>${printable(text)}</code>`;

/** In a finding's message, backticks mark quotations. */
export const withCode = (message = ""): Content =>
  message.split("`").map((part, index) => (index % 2 ? code(part) : printable(part)));

/** The browser puts it into the reader's time zone. */
export function moment(time: number): Html {
  const text = new Date(time).toISOString();
  return html`<time datetime="${text}">${text.slice(0, 16).replace("T", " ")} UTC</time>`;
}

export function pullLink({ names }: View, { repository_id, pull_request }: Pull): Content {
  const name = names.get(repository_id) ?? "";
  return pull_request ? html`<a href="${pullPath(name, pull_request)}">${name}#${pull_request}</a>` : name;
}

export const agentLink = (view: View, agent: string): Html =>
  html`<a href="${view.linkTo(agentPath(agent))}">${agent}</a>`;
