import { once } from "node:events";
import { onTestFinished } from "vitest";
import { dashboardRoutes } from "../../../src/app/dashboard/routes.js";
import { readEnvironment } from "../../../src/app/platform/environment.js";
import { httpServer } from "../../../src/app/platform/http.js";
import { writeAudit } from "../../../src/app/store/audit.js";
import { openDatabase } from "../../../src/app/store/database.js";
import { Inbox } from "../../../src/app/store/inbox.js";
import { ledgerFor } from "../../../src/app/store/ledger.js";
import { advance } from "../../../src/engine/breaker/fold.js";
import { FRESH } from "../../../src/engine/breaker/state.js";
import { startGitHub } from "../../support/fake-github/index.js";
import { freshStorage, TOKEN } from "../support.js";

export const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

let serial = 0;

/** A first try of a document of its own, rejected if it broke rules. */
export const attempt = (rules = [], changes = {}) => ({
  version: 1,
  type: "attempt",
  time: hoursAgo(1),
  source: "app",
  pullRequest: ++serial,
  branch: `work-${serial}`,
  actor: "bot",
  retry: 0,
  latencyMs: 200,
  result: rules.length > 0 ? "rejected" : "accepted",
  agent: "qa",
  path: "reports/qa.md",
  kind: "report",
  contentHash: String(serial),
  rules,
  warnings: [],
  ...changes,
});

export const outage = (message, changes = {}) => ({
  version: 1,
  type: "error",
  result: "error",
  time: hoursAgo(1),
  pullRequest: ++serial,
  message,
  ...changes,
});

export async function listen(server, defer = onTestFinished) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The dashboard alone, in this process, over records that the test writes. `publicUrl` is a proxy's. */
export async function startSite(engine, { variables = {}, storage, publicUrl, ghes } = {}) {
  const github = await startGitHub({ ghes });
  onTestFinished(() => github.close());
  const app = github.createApp();
  storage ??= await freshStorage(engine);
  const { database } = await openDatabase(storage, () => {});
  onTestFinished(() => database.destroy());
  const [routes, errors] = [{}, []];
  const onError = (error) => void errors.push(error);
  const url = await listen(httpServer(routes, onError));
  const signIn = app.signInAt(publicUrl ?? url);
  const environment = readEnvironment({ ...app.env, ...signIn, DASHBOARD_TOKEN: TOKEN, ...variables });
  Object.assign(routes, dashboardRoutes(database, environment, onError));
  const taskOf = (repo) => ({
    version: 1,
    type: "pull",
    number: 1,
    installation: app.installationOf(repo).id,
    repository: { id: repo.id, owner: repo.owner.login, name: repo.name },
  });
  const get = (path, headers = { authorization: `Bearer ${TOKEN}` }) =>
    fetch(url + path, { headers, redirect: "manual" });
  return {
    url,
    github,
    app,
    database,
    errors,
    get,
    page: async (path, headers) => (await get(path, headers)).text(),
    /** A repository with an installation of its own. */
    install(name, ...readers) {
      const repo = github.createRepo(name);
      for (const login of readers) repo.grant(login, "read");
      app.install(repo);
      return repo;
    },
    write(repo, records) {
      const named = records.map((record) => ({ repository: repo.fullName, ...record }));
      return database.transaction().execute((transaction) => writeAudit(transaction, taskOf(repo), named));
    },
    /** Has maria halt a pull request. */
    async halt(repo, pullRequest, reason, at = hoursAgo(1)) {
      const task = taskOf(repo);
      await new Inbox(database).add(`delivery-${++serial}`, task);
      const { id: letter } = await database
        .selectFrom("inbox")
        .select("id")
        .orderBy("id", "desc")
        .executeTakeFirst();
      const instruction = { name: "halt", reason };
      const event = { version: 1, type: "command", id: "halt", sequence: 1, at, actor: "maria", instruction };
      const key = { repositoryId: repo.id, headRepositoryId: repo.id, branch: `halted-${pullRequest}` };
      const entry = { event, pullRequest, author: "bot", actor: "maria", retry: 0, before: FRESH };
      const ledger = ledgerFor(database, { letter, task, receivedAt: Date.now() }, () => {});
      await ledger.append(key, { ...entry, after: advance(FRESH, event) });
    },
  };
}

const textOf = (markup) =>
  markup
    .replace(/<\/?(?:a|b|code|q|span|time)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ")
    .trim();

const partOf = (page, id) => new RegExp(`<(section|dl) id="${id}">.*?</\\1>`, "s").exec(page)[0];

/** The text of a panel. */
export const panelIn = (page, id) => textOf(partOf(page, id));

/** The text of each of a panel's rows or steps. */
export const rowsIn = (page, id) =>
  partOf(page, id)
    .replace(/<nav.*/s, "")
    .split(/(?=<(?:tr|li) id=)/)
    .slice(1)
    .map(textOf);
