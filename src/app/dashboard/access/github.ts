import { exchangeWebFlowCode, getWebFlowAuthorizationUrl } from "@octokit/oauth-methods";
import { request as octokitRequest } from "@octokit/request";
import pLimit from "p-limit";
import { valueAt } from "../../../core/objects.js";
import type { Environment } from "../../platform/environment.js";
import type { Person } from "./sessions.js";

export const CALLBACK_PATH = "/dashboard/callback";
const TIMEOUT_MILLISECONDS = 10_000;
const PAGE_SIZE = 100;
const AT_ONCE = 4;
/** How long GitHub's word on what a person may read is trusted. Halfway through, it is asked again. */
const TRUST_MILLISECONDS = 60_000;

export const statusOf = (error: unknown): unknown => valueAt(error, ["response", "status"]);

interface Answer {
  askedAt: number;
  ids: Promise<Set<number>>;
  isBeingRenewed?: true;
}

/** The app's own OAuth. A token from it reaches only what both the person and the app may read. */
export class GitHubSignIn {
  readonly #request: typeof octokitRequest;
  readonly #app: { clientType: "github-app"; clientId: string; redirectUrl: string };
  readonly #secret: string;
  readonly #answers = new Map<string, Answer>();

  constructor({ GITHUB_API_URL, GITHUB_CLIENT_ID = "", GITHUB_CLIENT_SECRET = "", PUBLIC_URL }: Environment) {
    this.#request = octokitRequest.defaults({
      baseUrl: GITHUB_API_URL,
      request: {
        fetch: (url: string, options: RequestInit) =>
          fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) }),
      },
    });
    this.#app = {
      clientType: "github-app",
      clientId: GITHUB_CLIENT_ID,
      redirectUrl: `${PUBLIC_URL}${CALLBACK_PATH}`,
    };
    this.#secret = GITHUB_CLIENT_SECRET;
  }

  authorizationUrl(state: string): string {
    return getWebFlowAuthorizationUrl({ ...this.#app, state, request: this.#request }).url;
  }

  async personFor(code: string): Promise<Person> {
    const options = { ...this.#app, clientSecret: this.#secret, code, request: this.#request };
    const { token } = (await exchangeWebFlowCode(options)).authentication;
    const { data } = await this.#request("GET /user", { headers: { authorization: `bearer ${token}` } });
    return { login: data.login, token };
  }

  /** The ids of the repositories that a person may read. It rejects sooner than give an old answer. */
  readableBy({ token }: Person): Promise<Set<number>> {
    const now = Date.now();
    for (const [key, { askedAt }] of this.#answers) {
      if (now - askedAt > TRUST_MILLISECONDS) this.#answers.delete(key);
    }
    const known = this.#answers.get(token);
    if (known && (known.isBeingRenewed || now - known.askedAt < TRUST_MILLISECONDS / 2)) return known.ids;
    const answer = { askedAt: now, ids: this.#ask(token) };
    if (known) known.isBeingRenewed = true;
    else this.#answers.set(token, answer);
    answer.ids.then(
      () => this.#answers.set(token, answer),
      () => this.#answers.delete(token),
    );
    return (known ?? answer).ids;
  }

  async #ask(token: string): Promise<Set<number>> {
    const installations = await this.#listIds(token, "/user/installations", "installations");
    const lists = await pLimit(AT_ONCE).map(installations, (id) =>
      this.#listIds(token, `/user/installations/${id}/repositories`, "repositories").catch(
        (error: unknown) => {
          // A suspended installation, or one behind a single sign-on, shows nothing and leaves the others.
          if (statusOf(error) === 404 || (statusOf(error) === 403 && !/rate limit/i.test(String(error))))
            return [];
          throw error;
        },
      ),
    );
    return new Set(lists.flat());
  }

  async #listIds(token: string, path: string, field: string): Promise<number[]> {
    const ids: number[] = [];
    for (let page = 1; ; page++) {
      const options = { per_page: PAGE_SIZE, page, headers: { authorization: `bearer ${token}` } };
      const { data } = await this.#request(`GET ${path}`, options);
      const items = valueAt(data, [field]) as { id: number }[];
      ids.push(...items.map(({ id }) => id));
      if (items.length === 0 || ids.length >= Number(valueAt(data, ["total_count"]))) return ids;
    }
  }
}
