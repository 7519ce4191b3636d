import { randomBytes } from "node:crypto";
import type { Repo } from "./repo.js";

export type User = { id: number; login: string; type: "User" | "Bot" | "Organization" };
export type AppIdentity = { id: number; slug: string };
export type Scope =
  "actions" | "checks" | "contents" | "issues" | "merge_queues" | "metadata" | "pull_requests" | "statuses";
export type Permissions = Partial<Record<Scope, "read" | "write" | "none">>;

export type Token = {
  kind: "workflow" | "personal" | "installation";
  user: User;
  app?: AppIdentity;
  permissions: Permissions;
  covers: (repo: Repo) => boolean;
  /** Tokens that name the same quota share an hourly limit. */
  quota: string;
  expires?: number;
};

export type Options = {
  /** Serve under `/api/v3`, as GitHub Enterprise Server does. */
  ghes?: boolean;
  /** Entries after which a recursive tree is truncated. */
  treeLimit?: number;
  /** Requests an hour for each quota, in place of the documented 1,000 and 5,000. */
  hourlyLimit?: number;
};

export const ACTIONS_APP: AppIdentity = { id: 15368, slug: "github-actions" };

/** What all repositories share: accounts, tokens, ids and the clock. */
export class World {
  readonly users = new Map<string, User>();
  readonly repos = new Map<string, Repo>();
  readonly tokens = new Map<string, Token>();
  readonly folder: string;
  readonly options: Options;
  /** The API's base URL, for `GITHUB_API_URL`. */
  url = "";
  /** Where `html_url`s point. Nothing is served there. */
  readonly webUrl = "https://github.example";
  #lastId = 1000;
  #skew = 0;

  constructor(folder: string, options: Options) {
    this.folder = folder;
    this.options = options;
  }

  nextId() {
    return ++this.#lastId;
  }

  now() {
    return Date.now() + this.#skew;
  }

  advanceClock(milliseconds: number) {
    this.#skew += milliseconds;
  }

  /** Finds or creates an account. A login that ends in `[bot]` is a Bot. */
  user(login: string, type: User["type"] = login.endsWith("[bot]") ? "Bot" : "User") {
    const user = this.users.get(login.toLowerCase()) ?? { id: this.nextId(), login, type };
    this.users.set(login.toLowerCase(), user);
    return user;
  }

  addToken(token: Token) {
    const secret = `fake-${token.kind}-${randomBytes(12).toString("hex")}`;
    this.tokens.set(secret, token);
    return secret;
  }
}

/** GitHub's times have whole seconds. */
export const timestamp = (milliseconds: number) => new Date(milliseconds).toISOString().replace(/\.\d+/, "");
