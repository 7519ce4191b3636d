import type { Environment } from "../../platform/environment.js";
import type { Reply } from "../../platform/http.js";
import { html } from "../html.js";
import { pageReply } from "../layout.js";
import { address } from "../view.js";
import { LIMIT_SECONDS } from "./token.js";

export const SIGN_IN_PATH = "/dashboard/sign-in";

export const PROBLEMS = {
  wrong: "That is not this server's DASHBOARD_TOKEN.",
  limited: "Too many wrong tokens came from this address. Wait a minute, and try again.",
  declined: "GitHub did not sign you in. Try again.",
  expired: "This sign-in took too long, or began in another browser. Try again.",
};

export type Problem = keyof typeof PROBLEMS;

export const challengeOf = (problem?: Problem): Required<Pick<Reply, "status" | "headers">> =>
  problem === "limited"
    ? { status: 429, headers: { "retry-after": String(LIMIT_SECONDS) } }
    : { status: 401, headers: { "www-authenticate": "Bearer" } };

/** `next` is the page to go on to. */
export function signInPage(
  { DASHBOARD_TOKEN, GITHUB_CLIENT_ID }: Environment,
  next: string,
  problem?: Problem,
): Reply {
  const withGitHub = html`<a class="button" href="${address(SIGN_IN_PATH, { next })}">Sign in with GitHub</a>
<p class="note">You will see the repositories that you can read.</p>`;
  const withToken = html`<form method="post" action="/dashboard">
<input type="hidden" name="next" value="${next}">
<label for="token">Dashboard token</label>
<input id="token" name="token" type="password" autocomplete="current-password" required${!GITHUB_CLIENT_ID && html` autofocus`}>
<button${GITHUB_CLIENT_ID ? false : html` class="button"`}>Sign in</button>
</form>`;
  const body = html`<main class="card"><h1>handoff-gate</h1>
${problem && html`<p class="bad" role="alert">${PROBLEMS[problem]}</p>`}
${GITHUB_CLIENT_ID && withGitHub}${DASHBOARD_TOKEN && withToken}</main>`;
  const { status, headers } = challengeOf(problem);
  return pageReply(status, "Sign in", body, headers);
}
