import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json, text } from "node:stream/consumers";
import type { App } from "./app.js";
import type { FakeGitHub } from "./index.js";

const CONSENT_PAGE = `<!doctype html><html lang="en"><link rel="icon" href="data:,"><title>A fake GitHub</title><h1>A fake GitHub</h1>
<form method="post"><label>Login <input name="login" autofocus></label> <button>Authorize</button></form>`;

const codes = new Map<string, { app: App; login: string }>();

/** Whoever types a login is that person. An empty one declines. */
async function authorize(github: FakeGitHub, url: URL, incoming: IncomingMessage, response: ServerResponse) {
  const app = github.apps.find(({ clientId }) => clientId === url.searchParams.get("client_id"));
  if (!app?.callbackUrl || url.searchParams.get("redirect_uri") !== app.callbackUrl)
    return response.writeHead(404).end("No app has this client id and callback URL.");
  if (incoming.method === "GET")
    return response.writeHead(200, { "content-type": "text/html" }).end(CONSENT_PAGE);
  const [login, code] = [new URLSearchParams(await text(incoming)).get("login"), randomUUID()];
  if (login) codes.set(code, { app, login });
  const answer = login ? { code } : { error: "access_denied" };
  const query = new URLSearchParams({ ...answer, state: url.searchParams.get("state") ?? "" });
  return response.writeHead(302, { location: `${app.callbackUrl}?${query}` }).end();
}

/** GitHub answers 200 even when it refuses. A code works once. */
function exchange({ code, client_id, client_secret }: Record<string, string>) {
  const { app, login } = codes.get(code) ?? {};
  codes.delete(code);
  if (!app) return { error: "bad_verification_code" };
  if (client_id !== app.clientId || client_secret !== app.clientSecret)
    return { error: "incorrect_client_credentials" };
  return { access_token: app.userToken(login), token_type: "bearer", scope: "" };
}

/** The web flow for signing in with an app, which lies outside the API. */
export async function serveOAuth(
  github: FakeGitHub,
  url: URL,
  incoming: IncomingMessage,
  response: ServerResponse,
) {
  if (url.pathname === "/login/oauth/authorize") return authorize(github, url, incoming, response);
  const body = exchange((await json(incoming)) as Record<string, string>);
  return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
}
