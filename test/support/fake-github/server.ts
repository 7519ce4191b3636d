import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { authenticate, authorize, Quotas } from "./access.js";
import type { FakeGitHub } from "./index.js";
import { serveOAuth } from "./oauth.js";
import { checkExchange } from "./openapi.js";
import { found, Refusal, type Route, refuse } from "./route.js";
import { actionRoutes } from "./routes/actions.js";
import { appRoutes } from "./routes/app.js";
import { archiveRoutes, takeDownload } from "./routes/archives.js";
import { checkRoutes } from "./routes/checks.js";
import { gitRoutes } from "./routes/git.js";
import { issueRoutes } from "./routes/issues.js";
import { pullRoutes } from "./routes/pulls.js";

export type Reply = { status: number; headers: Record<string, string>; body?: unknown };
export type LoggedRequest = {
  method: string;
  /** Without the `/api/v3` prefix or the query. */
  path: string;
  route?: string;
  query: Record<string, string>;
  body: unknown;
  /** The token's login. */
  actor?: string;
  /** 0 until answered, and for a dropped connection. */
  status: number;
};

const MAY_HOLD_SLASHES = ["ref", "branch", "basehead", "tree_sha"];

// Longest first, so that `commits/{ref}` does not swallow `commits/{ref}/statuses`.
const ROUTES = [actionRoutes, appRoutes, archiveRoutes, checkRoutes, gitRoutes, issueRoutes, pullRoutes]
  .flat()
  .sort((a, b) => b.name.split("/").length - a.name.split("/").length)
  .map((route) => {
    const source = route.name.replace(
      /\{(\w+)\}/g,
      (_, name) => `(?<${name}>${MAY_HOLD_SLASHES.includes(name) ? "." : "[^/]"}+)`,
    );
    return { ...route, pattern: new RegExp(`^${source}$`) };
  });

export function createApiServer(github: FakeGitHub) {
  const quotas = new Quotas();
  const server = createServer((incoming, response) => {
    serve(github, quotas, incoming, response).catch((error: Error) => {
      // A client that is killed mid-request is no fault of either side.
      if (incoming.complete) github.violations.push(`${incoming.method} ${incoming.url}: ${error.stack}`);
      response.destroy();
    });
  });
  // Closing idle connections races with a busy client's next request.
  server.keepAliveTimeout = 0;
  return server;
}

async function serve(
  github: FakeGitHub,
  quotas: Quotas,
  incoming: IncomingMessage,
  response: ServerResponse,
) {
  const url = new URL(new URL(github.url).origin + incoming.url);
  if (url.pathname.startsWith("/login/oauth/")) return serveOAuth(github, url, incoming, response);
  const download = takeDownload(url.pathname);
  if (download) return void response.writeHead(200, { "content-type": "application/x-gzip" }).end(download);
  const method = incoming.method ?? "GET";
  const root = url.pathname.endsWith("/graphql") ? github.url.replace(/\/v3$/, "") : github.url;
  const inApi = url.href.startsWith(`${root}/`);
  const path = inApi ? (url.origin + url.pathname).slice(root.length) : url.pathname;
  const route = inApi ? ROUTES.find(({ pattern }) => pattern.test(`${method} ${path}`)) : undefined;
  const secret = incoming.headers.authorization?.replace(/^(token|bearer) /i, "");
  const sent = await text(incoming);
  const request: LoggedRequest = {
    method,
    path,
    route: route?.name,
    query: Object.fromEntries(url.searchParams),
    body: sent ? JSON.parse(sent) : undefined,
    actor: github.tokens.get(secret ?? "")?.user.login,
    status: 0,
  };
  github.requests.push(request);
  if (!route) github.violations.push(`${method} ${path}: the fake has no such route`);

  const fault = await github.faults.apply(request);
  const answer = !fault || fault.after ? respond({ github, quotas, url, request, secret }, route) : undefined;
  github.violations.push(...checkExchange(request, answer));
  const reply = fault ? fault.reply?.() : answer && github.faults.rewritten(request, answer);
  if (!reply) return void response.destroy();
  request.status = reply.status;
  response.writeHead(reply.status, { "content-type": "application/json; charset=utf-8", ...reply.headers });
  response.end(serialize(reply.body));
}

/** Answers a request in this process, with no socket, log or faults. */
export function answerDirectly(
  github: FakeGitHub,
  secret: string,
  method: string,
  address: string,
  body?: unknown,
) {
  const url = new URL(github.url + address);
  const route = ROUTES.find(({ pattern }) => pattern.test(`${method} ${url.pathname}`));
  if (!route) github.violations.push(`${method} ${url.pathname}: the fake has no such route`);
  const request = {
    method,
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    body,
    status: 0,
  };
  return respond({ github, quotas: new Quotas(), url, request, secret }, route);
}

type Call = { github: FakeGitHub; quotas: Quotas; url: URL; request: LoggedRequest; secret?: string };

function respond(call: Call, route?: Route & { pattern: RegExp }): Reply {
  const headers = {};
  try {
    const body = dispatch(call, found(route), headers);
    return { status: route?.status ?? 200, headers, body };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, message } = error;
    return {
      status,
      headers,
      body: { message, documentation_url: `${call.github.webUrl}/docs`, status: String(status) },
    };
  }
}

function dispatch(
  { github, quotas, url, request, secret }: Call,
  route: Route & { pattern: RegExp },
  headers: Reply["headers"],
) {
  const params = route.pattern.exec(`${request.method} ${request.path}`)?.groups;
  const param = (name: string) => decodeURIComponent(params?.[name] ?? "");
  const context = { world: github, url, query: request.query, body: request.body, param, headers };
  if (route.needs === "jwt") {
    const app = github.apps.find((candidate) => candidate.signed(secret ?? ""));
    return route.handle({ ...context, app: app ?? refuse(401, "A JSON web token could not be decoded") });
  }
  const token = authenticate(github, secret);
  quotas.spend(github, token, headers);
  if (route.needs === "token") return route.handle({ ...context, token });
  const repo = found(github.repos.get(`${param("owner")}/${param("repo")}`.toLowerCase()));
  authorize(token, repo, route.needs);
  return route.handle({ ...context, token, repo });
}

/** Writes a bigint as a bare number, as GitHub does with delivery ids. */
function serialize(body: unknown) {
  const json = JSON.stringify(body, (_, value) => (typeof value === "bigint" ? `bigint:${value}` : value));
  return json?.replace(/"id":"bigint:(\d+)"/g, '"id":$1');
}
