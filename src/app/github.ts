import { setImmediate, setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { Probot, ProbotOctokit } from "probot";
import { remember, valueAt } from "../core/objects.js";
import { Api, ApiError, unless } from "../github/api.js";
import type { Client } from "../github/ports.js";
import type { Environment } from "./platform/environment.js";

/** As in app.yml. */
const USUAL_LOGIN = "handoff-gate[bot]";
const FORBIDDEN =
  "GitHub refused a request. The installation needs the permissions in app.yml, and the repository needs the labels.";

interface Token {
  repository_selection?: string;
  repositories?: { id: number }[];
}

export function createProbot(environment: Environment): Promise<Probot> {
  return new Probot({
    appId: environment.APP_ID,
    privateKey: environment.PRIVATE_KEY,
    secret: environment.WEBHOOK_SECRET,
    baseUrl: environment.GITHUB_API_URL,
    logLevel: environment.LOG_LEVEL,
    logFormat: process.stdout.isTTY ? "pretty" : "json",
    logLevelInString: true,
    // Octokit would repeat a POST that may have landed, and hold every write for a second in one shared queue.
    // Given as an object, these would be overridden by Probot's own.
    Octokit: ProbotOctokit.defaults((options: object) => ({
      ...options,
      retry: { enabled: false },
      throttle: { enabled: false },
    })),
  }).ready();
}

/** The app's access to GitHub: a client for each installation, and each one's rate limit. */
export class GitHub {
  /** Waits between tries of a request. */
  readonly sleep = (seconds: number): Promise<void> => setTimeout(seconds * 1000);
  readonly #probot: Probot;
  readonly #onRateLimit: (installation: number, seconds: number) => void;
  readonly #clients = new Map<number, Promise<Client>>();
  readonly #limitedUntil = new Map<number, number>();
  readonly #turns = pLimit(1);
  #login: string | undefined;

  constructor(probot: Probot, onRateLimit: (installation: number, seconds: number) => void) {
    this.#probot = probot;
    this.#onRateLimit = onRateLimit;
  }

  /** A request by the app itself, which is safe to repeat. */
  async send<T>(route: string, parameters?: Record<string, unknown>): Promise<T> {
    const client: Client = await this.#probot.auth();
    return new Api({ client, repository: { owner: "", repo: "" } }).send<T>(route, parameters);
  }

  /** Where the server does not say, this is a guess until the app's first comment shows it. */
  async login(): Promise<string> {
    if (this.#login) return this.#login;
    const app = await this.send<{ slug?: string }>("GET /app").catch(unless(404));
    return app?.slug ? (this.#login = `${app.slug}[bot]`) : (this.#login ?? USUAL_LOGIN);
  }

  client(installation: number): Promise<Client> {
    return remember(this.#clients, installation, async () => {
      const octokit = await this.#probot.auth(installation);
      // One request in each turn of the event loop keeps the turns short, so webhooks never wait behind jobs.
      octokit.hook.before("request", () => this.#turns(() => setImmediate()));
      octokit.hook.after("request", ({ data }, { method, url }) => {
        const author = method === "POST" && url.endsWith("/comments") && valueAt(data, ["user", "login"]);
        if (typeof author === "string") this.#login ??= author;
      });
      octokit.hook.error("request", (error, { method, url }) => {
        const { retryAfter, status, message: reason } = new ApiError(`${method} ${url}`, error);
        if (retryAfter !== undefined) this.#pause(installation, retryAfter);
        // The flow does without what its token may not do, so nothing else would tell the operator.
        else if (status === 403) this.#probot.log.warn({ installation, reason }, FORBIDDEN);
        throw error;
      });
      return octokit;
    });
  }

  #pause(installation: number, seconds: number): void {
    const until = this.limitedUntil(installation);
    this.#limitedUntil.set(installation, Math.max(until, Date.now() + seconds * 1000));
    if (until <= Date.now()) this.#onRateLimit(installation, seconds);
  }

  /** When the installation's last rate limit lifts, or lifted. */
  limitedUntil(installation: number): number {
    return this.#limitedUntil.get(installation) ?? 0;
  }

  /** Data is deleted on this answer, and a proxy's 404 or a missing route must not pass for it. */
  async isUninstalled(installation: number): Promise<boolean> {
    if (await this.#token(installation).catch(unless(404))) return false;
    return (await this.send<{ slug?: string }>("GET /app")).slug !== undefined;
  }

  /** A server that ignores the request to narrow a token has said nothing about the repository. */
  async covers(installation: number, repository: number): Promise<boolean> {
    const token = await this.#token(installation, { repository_ids: [repository] }).catch(unless(404, 422));
    return (
      token?.repositories?.some(({ id }) => id === repository) ?? token?.repository_selection === "selected"
    );
  }

  #token(installation_id: number, scope = {}): Promise<Token> {
    return this.send("POST /app/installations/{installation_id}/access_tokens", {
      installation_id,
      permissions: { metadata: "read" },
      ...scope,
    });
  }
}
