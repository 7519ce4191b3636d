import type { IncomingMessage } from "node:http";
import { script, style } from "virtual:dashboard";
import { printable } from "../../core/words.js";
import type { Environment } from "../platform/environment.js";
import { Refusal, type Reply, type Route, type Routes } from "../platform/http.js";
import { readAudit } from "../store/export.js";
import type { Database } from "../store/schema.js";
import { Access } from "./access/access.js";
import { challengeOf, PROBLEMS, signInPage } from "./access/sign-in-page.js";
import { agentPage } from "./agents.js";
import { dashboardPage, type Page, problemPage } from "./layout.js";
import { overview } from "./overview.js";
import { agentInPath } from "./paths.js";
import { pullPage } from "./pull.js";
import { View } from "./view.js";

function webUrlOf(apiUrl: string): string {
  const { protocol, host, pathname } = new URL(apiUrl);
  return `${protocol}//${pathname === "/" ? host.replace(/^api\./, "") : host}`;
}

async function* jsonLines({ site, wholeScope }: View): AsyncGenerator<string> {
  for await (const lines of readAudit(site.database, wholeScope)) yield `${lines.join("\n")}\n`;
}

function decoded(text: string): string {
  try {
    return printable(decodeURIComponent(text));
  } catch {
    throw new Refusal(400, "This address has a `%` that stands for no character.");
  }
}

function innerPage(view: View): Promise<Page> {
  const path = view.url.pathname.replace(/\/$/, "");
  const [, agent] = /^\/dashboard\/agents\/(.+)$/.exec(path) ?? [];
  if (agent) return agentPage(view, agentInPath(decoded(agent)));
  const [, repository, number] = /^\/dashboard\/pulls\/([^/]+\/[^/]+)\/([1-9]\d{0,14})$/.exec(path) ?? [];
  if (repository) return pullPage(view, decoded(repository), Number(number));
  throw new Refusal(404, "The dashboard has no page at this address.");
}

const isBrowser = ({ headers }: IncomingMessage) => headers.accept?.includes("text/html") ?? false;

/** Without a way to sign in there is none. */
export const hasDashboard = ({ DASHBOARD_TOKEN, GITHUB_CLIENT_ID }: Environment): boolean =>
  Boolean(DASHBOARD_TOKEN ?? GITHUB_CLIENT_ID);

export function dashboardRoutes(
  database: Database,
  environment: Environment,
  onError: (error: unknown) => void,
): Routes {
  if (!hasDashboard(environment)) return {};
  const access = new Access(database, environment, onError);
  const site = {
    database,
    webUrl: webUrlOf(environment.GITHUB_API_URL),
    retentionDays: environment.RETENTION_DAYS,
  };

  /** A person is refused with a page, and a script with a line of text. */
  const guarded =
    (answer: (view: View) => Promise<Reply> | Reply, wantsPage: typeof isBrowser = () => true): Route =>
    async (request, url) => {
      try {
        const { viewer, problem } = await access.admit(request);
        if (viewer) return await answer(new View(site, viewer, url));
        if (wantsPage(request)) return signInPage(environment, url.pathname + url.search, problem);
        const message = problem === "limited" ? PROBLEMS.limited : "Send DASHBOARD_TOKEN as a bearer token.";
        return { ...challengeOf(problem), body: `${message}\n` };
      } catch (error) {
        if (error instanceof Refusal && wantsPage(request)) return problemPage(error.status, error.message);
        throw error;
      }
    };
  const page = (build: (view: View) => Promise<Page>) =>
    guarded(async (view) => dashboardPage(view, await build(view)));

  return {
    ...access.routes,
    "GET /dashboard/script.js": () => ({ type: "text/javascript", body: script }),
    "GET /dashboard/style.css": () => ({ type: "text/css", body: style }),
    "GET /dashboard": page(overview),
    "GET /dashboard/*": page(innerPage),
    "GET /dashboard/audit.jsonl": guarded(
      (view) => ({ type: "application/jsonl", body: jsonLines(view) }),
      isBrowser,
    ),
  };
}
