import { type Html, html } from "./html.js";

export const PERIODS = [1, 7, 30, 90];

const page = (body: Html): string =>
  html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>handoff-gate</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/dashboard/style.css">
</head>
<body>${body}</body>
</html>`.text;

export const signInPage = (wasWrong: boolean): string =>
  page(html`<form method="post" action="/dashboard">
<h1>handoff-gate</h1>
<label for="token">Dashboard token</label>
<input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
${wasWrong && html`<p class="bad" role="alert">That is not this server's DASHBOARD_TOKEN.</p>`}
<button>Sign in</button>
</form>`);

export function dashboardPage(days: number, panels: Html[]): string {
  const periods = PERIODS.map(
    (each) =>
      html`<a href="?days=${each}" aria-current="${String(each === days)}">${each === 1 ? "24 hours" : `${each} days`}</a>`,
  );
  return page(html`<header>
<h1>handoff-gate</h1>
<p id="status" class="note" role="status"></p>
<nav aria-label="Period">${periods}</nav>
<a href="/dashboard/audit.jsonl" download>Export the audit log</a>
</header>
<main>${panels}</main>
<script type="module" src="/dashboard/script.js"></script>`);
}
