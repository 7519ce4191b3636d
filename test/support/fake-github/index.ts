import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, type AppOptions } from "./app.js";
import type { RepoEvent } from "./events.js";
import { Faults, type Matcher, matches } from "./faults.js";
import { fill } from "./json.js";
import { Repo, type RepoOptions } from "./repo.js";
import { createApiServer, type LoggedRequest } from "./server.js";
import { type RunOptions, WorkflowRun } from "./workflow-run.js";
import { type Options, type Permissions, World } from "./world.js";

export type { App } from "./app.js";
export { buttonEvent, type RepoEvent, rerequestEvent } from "./events.js";

const PERSONAL_PERMISSIONS: Permissions = fill(
  "actions checks contents issues pull_requests statuses",
  "write" as const,
);

export class FakeGitHub extends World {
  readonly apps: App[] = [];
  readonly faults = new Faults();
  readonly requests: LoggedRequest[] = [];
  /** Unknown routes and departures from the OpenAPI description. `close` throws unless this is empty. */
  readonly violations: string[] = [];
  readonly #server = createApiServer(this);

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = this.#server.address() as AddressInfo;
    this.url = `http://127.0.0.1:${port}${this.options.ghes ? "/api/v3" : ""}`;
    return this;
  }

  createRepo(fullName = "acme/shop", options: RepoOptions = {}) {
    return new Repo(this, fullName, options);
  }

  createApp(options: AppOptions = {}) {
    const app = new App(this, options);
    this.apps.push(app);
    return app;
  }

  startRun(event: RepoEvent, options: RunOptions = {}) {
    return new WorkflowRun(event, options);
  }

  personalToken(login: string, permissions = PERSONAL_PERMISSIONS) {
    const user = this.user(login);
    const covers = (repo: Repo) => repo.role(user) !== "none";
    return this.addToken({ kind: "personal", user, permissions, covers, quota: login });
  }

  requestsTo(matcher: Matcher) {
    return this.requests.filter((request) => matches(matcher, request));
  }

  async close() {
    this.#server.close();
    this.#server.closeAllConnections();
    await Promise.all(this.apps.map((app) => app.settled()));
    await rm(this.folder, { recursive: true, force: true });
    if (this.violations.length > 0)
      throw new Error(`The fake GitHub saw:\n${[...new Set(this.violations)].join("\n")}`);
  }
}

export async function startGitHub(options: Options = {}) {
  return new FakeGitHub(await mkdtemp(join(tmpdir(), "fake-github-")), options).listen();
}
