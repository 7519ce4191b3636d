import { createHmac, createPublicKey, generateKeyPairSync, randomUUID, verify } from "node:crypto";
import { HOUR } from "./access.js";
import type { WebhookEvent } from "./events.js";
import { ids, LONG_AGO, links, userJson } from "./json.js";
import type { Repo } from "./repo.js";
import type { Permissions, User, World } from "./world.js";

export type AppOptions = { slug?: string; permissions?: Permissions };
export type Installation = { id: number; account: User; repos: Set<Repo> };
export type Delivery = {
  id: bigint;
  guid: string;
  event: WebhookEvent;
  installationId?: number;
  redelivery: boolean;
  time: number;
  milliseconds: number;
  /** 0 when nothing answered. */
  status: number;
};

const LEAST_PERMISSIONS: Permissions = {
  checks: "write",
  contents: "read",
  issues: "write",
  merge_queues: "read",
  metadata: "read",
  pull_requests: "write",
  statuses: "write",
};
const WEBHOOK_TIMEOUT = 10_000;
const JWT_SECONDS = 600;

// Generating a key is slow, so the apps of one process share it and differ by id.
let sharedKey: string | undefined;

export class App {
  readonly id: number;
  readonly slug: string;
  readonly permissions: Permissions;
  readonly privateKey: string;
  readonly webhookSecret = randomUUID();
  readonly clientId = `Iv1.${randomUUID()}`;
  readonly clientSecret = randomUUID();
  /** Where a person is sent after signing in. */
  callbackUrl: string | undefined;
  readonly installations = new Map<number, Installation>();
  /** Finished deliveries, oldest first. */
  readonly deliveries: Delivery[] = [];
  /** Where deliveries and redeliveries go; a function can spread them over replicas. */
  webhookUrl: string | (() => string) | undefined;
  readonly #world: World;
  readonly #pending = new Set<Promise<unknown>>();

  constructor(world: World, { slug = "handoff-gate", permissions = LEAST_PERMISSIONS }: AppOptions) {
    sharedKey ??= generateKeyPairSync("rsa", { modulusLength: 2048 })
      .privateKey.export({ type: "pkcs1", format: "pem" })
      .toString();
    this.#world = world;
    this.id = world.user(`${slug}[bot]`).id;
    this.slug = slug;
    this.permissions = permissions;
    this.privateKey = sharedKey;
  }

  /** The variables that point a server at this app. */
  get env() {
    const { id, privateKey, webhookSecret } = this;
    return {
      APP_ID: String(id),
      PRIVATE_KEY: privateKey,
      WEBHOOK_SECRET: webhookSecret,
      GITHUB_API_URL: this.#world.url,
    };
  }

  install(first: Repo, ...others: Repo[]) {
    const installation = {
      id: this.#world.nextId(),
      account: first.owner,
      repos: new Set([first, ...others]),
    };
    this.installations.set(installation.id, installation);
    return installation;
  }

  /** Removes the installation, which revokes its tokens, and returns the event to deliver. */
  uninstall(installation: Installation) {
    this.installations.delete(installation.id);
    const repositories = [...installation.repos].map(briefRepoJson);
    return this.#installationEvent("installation", installation, { action: "deleted", repositories });
  }

  /** Adds a repository to the installation or removes it, and returns the event to deliver. */
  changeRepos(installation: Installation, action: "added" | "removed", repo: Repo) {
    installation.repos[action === "added" ? "add" : "delete"](repo);
    const lists = {
      repositories_added: [],
      repositories_removed: [],
      [`repositories_${action}`]: [briefRepoJson(repo)],
    };
    return this.#installationEvent("installation_repositories", installation, {
      action,
      repository_selection: "selected",
      ...lists,
    });
  }

  installationOf(repo: Repo | undefined) {
    return [...this.installations.values()].find(({ repos }) => repo && repos.has(repo));
  }

  token(installation: Installation, permissions = this.permissions, only?: Repo[]) {
    const world = this.#world;
    const installed = () => this.installations.has(installation.id);
    const expires = world.now() + HOUR;
    return world.addToken({
      kind: "installation",
      user: world.user(`${this.slug}[bot]`),
      app: { id: this.id, slug: this.slug },
      permissions,
      covers: (repo) => installation.repos.has(repo) && (only?.includes(repo) ?? true),
      quota: `installation ${installation.id}`,
      get expires() {
        return installed() ? expires : 0;
      },
    });
  }

  /** Registers a server's public address, and gives the variables that let people sign in there. */
  signInAt(PUBLIC_URL: string) {
    this.callbackUrl = `${PUBLIC_URL}/dashboard/callback`;
    return { PUBLIC_URL, GITHUB_CLIENT_ID: this.clientId, GITHUB_CLIENT_SECRET: this.clientSecret };
  }

  /** It reaches what both the person and the app may read. */
  userToken(login: string) {
    const user = this.#world.user(login);
    const covers = (repo: Repo) => repo.role(user) !== "none" && this.installationOf(repo) !== undefined;
    const expires = this.#world.now() + 8 * HOUR;
    return this.#world.addToken({
      kind: "personal",
      user,
      permissions: this.permissions,
      covers,
      quota: login,
      expires,
    });
  }

  signed(jwt: string) {
    const [header, claims = "", signature = ""] = jwt.split(".");
    const key = createPublicKey(this.privateKey);
    if (!verify("sha256", Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, "base64url")))
      return false;
    const { iss, iat, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
    const now = Date.now() / 1000;
    return String(iss) === String(this.id) && iat <= now && now < exp && exp <= now + JWT_SECONDS;
  }

  /** Posts a signed webhook. A refused connection or a timeout is recorded, not thrown. */
  deliver(event: WebhookEvent) {
    const installation = this.installationOf(event.repo);
    if (event.repo && !installation)
      throw new Error(`${this.slug} is not installed on ${event.repo.fullName}`);
    const payload = { ...(installation && { installation: ids(installation.id) }), ...event.payload };
    return this.#send({ ...event, payload }, randomUUID(), false);
  }

  redeliver({ event, guid }: Delivery) {
    return this.#send(event, guid, true);
  }

  /** Waits for deliveries in flight, such as those that the app asked for. */
  async settled() {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }

  installationJson({ id, account }: Installation) {
    return {
      ...LONG_AGO,
      ...links(`${this.#world.url}/app/installations/${id}`, "access_tokens html repositories"),
      id,
      app_id: this.id,
      app_slug: this.slug,
      // The description wants an account to be a user and an enterprise at once.
      account: { ...userJson(this.#world, account), ...LONG_AGO, name: account.login, slug: account.login },
      target_id: account.id,
      target_type: account.type,
      repository_selection: "selected",
      permissions: this.permissions,
      events: [],
      single_file_name: null,
      suspended_by: null,
      suspended_at: null,
    };
  }

  #installationEvent(name: string, installation: Installation, fields: object): WebhookEvent {
    const sender = userJson(this.#world, installation.account);
    return { name, payload: { ...fields, installation: this.installationJson(installation), sender } };
  }

  #send(event: WebhookEvent, guid: string, redelivery: boolean) {
    const url = typeof this.webhookUrl === "function" ? this.webhookUrl() : this.webhookUrl;
    if (url && !["127.0.0.1", "localhost", "[::1]"].includes(new URL(url).hostname)) {
      throw new Error(`Webhooks go only to loopback addresses, not ${url}`);
    }
    const time = this.#world.now();
    const started = performance.now();
    const sending = (url ? this.#post(url, event, guid) : Promise.resolve(0)).then((status) => {
      // Odd and above 2^53, so that a client that reads it as a double gets it wrong.
      const id = 2n ** 61n + BigInt(this.#world.nextId()) * 2n + 1n;
      const installationId = (event.payload.installation as { id: number } | undefined)?.id;
      const milliseconds = performance.now() - started;
      const delivery: Delivery = { id, guid, event, installationId, redelivery, time, milliseconds, status };
      this.deliveries.push(delivery);
      this.#pending.delete(sending);
      return delivery;
    });
    this.#pending.add(sending);
    return sending;
  }

  async #post(url: string, event: WebhookEvent, guid: string) {
    const body = JSON.stringify(event.payload);
    const headers = {
      "content-type": "application/json",
      "x-github-event": event.name,
      "x-github-delivery": guid,
      "x-hub-signature-256": `sha256=${createHmac("sha256", this.webhookSecret).update(body).digest("hex")}`,
    };
    try {
      const signal = AbortSignal.timeout(WEBHOOK_TIMEOUT);
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
      await response.arrayBuffer();
      return response.status;
    } catch {
      return 0;
    }
  }
}

const briefRepoJson = (repo: Repo) => ({
  ...ids(repo.id),
  name: repo.name,
  full_name: repo.fullName,
  private: !repo.public,
});
