import { count } from "../../core/words.js";
import type { Reply } from "../platform/http.js";
import { type Content, type Html, html } from "./html.js";
import { withCode } from "./parts.js";
import { DEFAULT_DAYS, type View } from "./view.js";

const PERIODS = [1, 7, 30, 90];
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

export function pageReply(status: number, title: string, body: Html, headers: Reply["headers"] = {}): Reply {
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · handoff-gate</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/dashboard/style.css">
</head>
<body>${body}</body>
</html>`;
  return {
    status,
    body: page.text,
    type: "text/html",
    headers: { "content-security-policy": POLICY, "referrer-policy": "same-origin", ...headers },
  };
}

export function problemPage(status: number, message: string): Reply {
  const title = status === 404 ? "Not found" : "This page cannot be shown";
  const body = html`<main class="card"><h1>${title}</h1><p>${withCode(message)}</p><a class="button" href="/dashboard">Back to the dashboard</a></main>`;
  return pageReply(status, title, body);
}

export interface Page {
  title: string;
  /** Absent on the overview. */
  heading?: Html;
  panels: Content;
  /** For a page about one repository, which shows every record unless a period is chosen. */
  repository?: string;
}

function periods(view: View, chosen: number | undefined, offered: (number | undefined)[]): Html {
  const nameOf = (days: number) => (days === 1 ? "24 hours" : count(days, "day"));
  const links = [...new Set([...offered, chosen])].map(
    (days) =>
      html`<a href="${view.linkTo(view.url.pathname, { days, ...sortingOf(view) })}" aria-current="${String(days === chosen)}">${days ? nameOf(days) : "All"}</a>`,
  );
  return html`<nav class="periods" aria-label="Period">${links}</nav>`;
}

const sortingOf = ({ url }: View) => ({ sort: url.searchParams.get("sort") ?? undefined });

function repositoryFilter(view: View): Html {
  const options = [...view.names]
    .sort(([, a], [, b]) => a.localeCompare(b))
    .map(([id, name]) => html`<option${id === view.repository && html` selected`}>${name}</option>`);
  const kept = Object.entries({ days: view.days, ...sortingOf(view) }).map(
    ([name, value]) => value !== undefined && html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<form class="filter" action="${view.url.pathname}"><select name="repository" aria-label="Repository"><option value="">All repositories</option>${options}</select>${kept}<button>Filter</button></form>`;
}

export function dashboardPage(view: View, { title, heading, panels, repository }: Page): Reply {
  const days = repository ? view.days : (view.days ?? DEFAULT_DAYS);
  const exported = view.linkTo("/dashboard/audit.jsonl", { days, ...(repository && { repository }) });
  const home = html`<a class="name" href="${view.linkTo("/dashboard")}">handoff-gate</a>`;
  const time = new Date(view.now).toISOString();
  const body = html`<header>
${heading ? home : html`<h1>${home}</h1>`}
<p id="status" class="note">Updated <time datetime="${time}">${time.slice(11, 19)} UTC</time></p>
${!repository && repositoryFilter(view)}
${periods(view, days, repository ? [undefined, ...PERIODS] : PERIODS)}
<a class="action" href="${exported}" download>Export the audit log</a>
<form method="post" action="/dashboard/sign-out"><button class="action">Sign out${view.viewer.login && ` ${view.viewer.login}`}</button></form>
<p id="notice" role="alert"></p>
</header>
<main id="main">${heading && html`<div id="heading">${heading}</div>`}${panels}</main>
<script type="module" src="/dashboard/script.js"></script>`;
  return pageReply(200, title, body);
}
