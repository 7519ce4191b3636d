import { script, style } from "virtual:dashboard";
import type { AuditRecord } from "../../engine/audit/record.js";
import type { Environment } from "../platform/environment.js";
import { Refusal, type Reply, type Routes, readBody } from "../platform/http.js";
import { readAudit } from "../store/audit.js";
import { countBreakers, openBreakers } from "../store/ledger.js";
import { DAY } from "../store/retention.js";
import type { Database } from "../store/schema.js";
import { accessBy } from "./access.js";
import { charts, tiles } from "./figures.js";
import { dashboardPage, PERIODS, signInPage } from "./layout.js";
import { breakerList, latestLists } from "./lists.js";
import { type Summary, summarise } from "./summary.js";

const DEFAULT_DAYS = 7;
const MAX_BREAKERS_LISTED = 20;
const MAX_FORM_BYTES = 4096;
/** A summary is reused for this many times as long as it took, so viewers cost little however long the log is. */
const REUSE_FACTOR = 20;
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const pageReply = (status: number, body: string): Reply => ({
  status,
  body,
  type: "text/html",
  headers: { "content-security-policy": POLICY, ...(status === 401 && { "www-authenticate": "Bearer" }) },
});

function webUrlOf(apiUrl: string): string {
  const { protocol, host, pathname } = new URL(apiUrl);
  return `${protocol}//${pathname === "/" ? host.replace(/^api\./, "") : host}`;
}

async function* recordsSince(database: Database, since: number): AsyncGenerator<AuditRecord> {
  for await (const lines of readAudit(database, since))
    yield* lines.map((line) => JSON.parse(line) as AuditRecord);
}

async function* jsonLines(database: Database): AsyncGenerator<string> {
  for await (const lines of readAudit(database)) yield `${lines.join("\n")}\n`;
}

function summaries(database: Database): (days: number) => Promise<Summary> {
  const recent = new Map<number, Promise<Summary>>();
  return (days) => {
    const start = Date.now();
    const summary =
      recent.get(days) ??
      summarise(recordsSince(database, start - days * DAY)).finally(() => {
        setTimeout(() => recent.delete(days), Math.min(60_000, (Date.now() - start) * REUSE_FACTOR)).unref();
      });
    recent.set(days, summary);
    return summary;
  };
}

/** Without a token there are none. */
export function dashboardRoutes(
  database: Database,
  { DASHBOARD_TOKEN, GITHUB_API_URL }: Environment,
): Routes {
  if (!DASHBOARD_TOKEN) return {};
  const access = accessBy(DASHBOARD_TOKEN);
  const webUrl = webUrlOf(GITHUB_API_URL);
  const summaryOf = summaries(database);
  return {
    "GET /dashboard/script.js": () => ({ type: "text/javascript", body: script }),
    "GET /dashboard/style.css": () => ({ type: "text/css", body: style }),
    "POST /dashboard": async (request) => {
      const form = new URLSearchParams(await readBody(request, MAX_FORM_BYTES));
      if (!access.isToken(form.get("token") ?? "")) return pageReply(401, signInPage(true));
      return { status: 303, headers: { location: "/dashboard", "set-cookie": access.newCookie(request) } };
    },
    "GET /dashboard": async (request, { searchParams }) => {
      if (!access.allows(request)) return pageReply(401, signInPage(false));
      const days = Number(searchParams.get("days") ?? DEFAULT_DAYS);
      if (!PERIODS.includes(days)) throw new Refusal(400, `days must be one of ${PERIODS.join(", ")}.`);
      const summary = await summaryOf(days);
      const totals = await countBreakers(database);
      const open = breakerList(webUrl, await openBreakers(database, MAX_BREAKERS_LISTED), totals.open);
      const panels = [tiles(summary, totals), ...charts(summary), open, ...latestLists(webUrl, summary)];
      return pageReply(200, dashboardPage(days, panels));
    },
    "GET /dashboard/audit.jsonl": (request) => {
      if (!access.allows(request)) throw new Refusal(401, "Send DASHBOARD_TOKEN as a bearer token.");
      return { type: "application/jsonl", body: jsonLines(database) };
    },
  };
}
