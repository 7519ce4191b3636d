import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Environment } from "../../platform/environment.js";
import { Refusal, type Reply, type Routes, readBody } from "../../platform/http.js";
import { knownRepositories } from "../../store/repositories.js";
import type { Database } from "../../store/schema.js";
import type { Viewer } from "../view.js";
import { CALLBACK_PATH, GitHubSignIn, statusOf } from "./github.js";
import { type Person, SealedCookie, Sessions } from "./sessions.js";
import { type Problem, SIGN_IN_PATH, signInPage } from "./sign-in-page.js";
import { tokenChecker } from "./token.js";

const MAX_FORM_BYTES = 16_384;
/** A cookie must stay under 4,096 bytes. */
const MAX_NEXT_LENGTH = 2000;
const SIGN_IN_SECONDS = 600;

/** Only ever one of the dashboard's pages, whatever a link or a form says. */
function nextPage(asked: string | null): string {
  const url = URL.parse(asked ?? "", "http://host");
  const next = url?.origin === "http://host" ? url.pathname + url.search : "";
  const isPage = /^\/dashboard(\/?(\?|$)|\/(pulls\/|agents\/|audit\.jsonl))/.test(next);
  return isPage && next.length <= MAX_NEXT_LENGTH ? next : "/dashboard";
}

const redirect = (location: string, cookies: string[]): Reply => ({
  status: 303,
  headers: { location, "set-cookie": cookies },
});

/** Who may see the dashboard, and which repositories. */
export class Access {
  readonly #database: Database;
  readonly #environment: Environment;
  readonly #onError: (error: unknown) => void;
  readonly #sessions: Sessions;
  readonly #checkToken: ReturnType<typeof tokenChecker>;
  readonly #github: GitHubSignIn;
  readonly #begun: SealedCookie<{ state: string; next: string }>;

  constructor(database: Database, environment: Environment, onError: (error: unknown) => void) {
    this.#database = database;
    this.#environment = environment;
    this.#onError = onError;
    this.#sessions = new Sessions(database, environment);
    this.#checkToken = tokenChecker(environment);
    this.#github = new GitHubSignIn(environment);
    this.#begun = new SealedCookie("handoff_gate_sign_in", environment);
  }

  async admit(request: IncomingMessage): Promise<{ viewer?: Viewer; problem?: Problem }> {
    const [, bearer] = /^Bearer (.+)/i.exec(request.headers.authorization ?? "") ?? [];
    if (bearer) {
      const answer = await this.#checkToken(request, bearer);
      return answer === "right" ? { viewer: await this.#viewerFor() } : { problem: answer };
    }
    const session = await this.#sessions.of(request);
    return { viewer: session && (await this.#viewerFor(session.person)) };
  }

  /** Undefined once GitHub no longer takes the person's token. */
  async #viewerFor(person?: Person): Promise<Viewer | undefined> {
    const all = await knownRepositories(this.#database);
    if (!person) return { repositories: all };
    const readable = await this.#github.readableBy(person).catch((error: unknown) => {
      if (statusOf(error) === 401) return undefined;
      this.#onError(error);
      throw new Refusal(503, "GitHub is not saying which repositories you may read. Try again in a moment.");
    });
    const repositories = all.filter(({ repository_id }) => readable?.has(repository_id));
    return readable && { login: person.login, repositories };
  }

  async #signInWithToken(request: IncomingMessage): Promise<Reply> {
    const form = new URLSearchParams(await readBody(request, MAX_FORM_BYTES));
    const next = nextPage(form.get("next"));
    const answer = await this.#checkToken(request, form.get("token") ?? "");
    if (answer !== "right") return signInPage(this.#environment, next, answer);
    return redirect(next, [await this.#sessions.begin(request)]);
  }

  async #leaveForGitHub(request: IncomingMessage, { searchParams }: URL): Promise<Reply> {
    const begun = { state: randomUUID(), next: nextPage(searchParams.get("next")) };
    const cookie = await this.#begun.set(request, begun, SIGN_IN_SECONDS);
    return redirect(this.#github.authorizationUrl(begun.state), [cookie]);
  }

  async #returnFromGitHub(request: IncomingMessage, { searchParams }: URL): Promise<Reply> {
    const { state, next = "/dashboard" } = (await this.#begun.read(request)) ?? {};
    if (searchParams.get("state") !== state) return signInPage(this.#environment, next, "expired");
    const code = searchParams.get("code");
    const person = code && (await this.#github.personFor(code).catch(this.#onError));
    if (!person) return signInPage(this.#environment, next, "declined");
    return redirect(next, [await this.#sessions.begin(request, person), this.#begun.clear(request)]);
  }

  get routes(): Routes {
    const withGitHub: Routes = {
      [`GET ${SIGN_IN_PATH}`]: (request, url) => this.#leaveForGitHub(request, url),
      [`GET ${CALLBACK_PATH}`]: (request, url) => this.#returnFromGitHub(request, url),
    };
    return {
      "POST /dashboard": (request) => this.#signInWithToken(request),
      "POST /dashboard/sign-out": async (request) =>
        redirect("/dashboard", await this.#sessions.end(request)),
      ...(this.#environment.GITHUB_CLIENT_ID && withGitHub),
    };
  }
}
