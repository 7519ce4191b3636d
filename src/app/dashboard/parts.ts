import { percent } from "../../core/words.js";
import { type Html, html } from "./html.js";

const MAX_BARS_SHOWN = 8;
const MAX_BARS = 100;

interface Panel {
  id: string;
  title: string;
  note: string;
  /** Shown when there is no content. */
  empty?: string;
}

export function panel(
  { id, title, note, empty = "Nothing in this period." }: Panel,
  content: Html | false,
): Html {
  return html`<section id="${id}">
    <h2>${title}</h2>
    <p class="note">${note}</p>
    ${content || html`<p class="empty">${empty}</p>`}
  </section>`;
}

export function bar(name: string, share: number, tone: string, value: Html, target?: number): Html {
  const x = target !== undefined && percent(target);
  return html`<tr>
    <th scope="row" title="${name}">${name}</th>
    <td><svg aria-hidden="true">
      <rect class="track" y="4" width="100%" height="12" rx="3"/>
      <rect class="${tone}" y="4" width="${percent(share)}" height="12" rx="3"/>
      ${x && html`<line class="target" x1="${x}" x2="${x}" y2="100%"/>`}
    </svg></td>
    <td>${value}</td>
  </tr>`;
}

export function bars(rows: Html[]): Html | false {
  if (rows.length === 0) return false;
  const [shown, rest] = [rows.slice(0, MAX_BARS_SHOWN), rows.slice(MAX_BARS_SHOWN, MAX_BARS)];
  const more = html`<details><summary>${rest.length} more</summary><table class="bars">${rest}</table></details>`;
  return html`<table class="bars">${shown}</table>${rest.length > 0 && more}`;
}

export function table(headings: string[], rows: (Html | string)[][]): Html | false {
  if (rows.length === 0) return false;
  return html`<div class="scroll"><table class="list">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
