import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createNodeMiddleware, Probot } from "probot";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { client } from "./client.js";
import { startGitHub } from "./index.js";

let github, repo, app, installation, api;

function jwt(claims = {}, key = app.privateKey) {
  const now = Math.floor(Date.now() / 1000);
  const parts = [{ alg: "RS256" }, { iss: app.id, iat: now - 30, exp: now + 60, ...claims }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), key).toString("base64url")}`;
}

beforeEach(async () => {
  github = await startGitHub();
  repo = github.createRepo();
  app = github.createApp();
  installation = app.install(repo);
  api = client(github.url, jwt());
});
afterEach(() => github.close());

test.each([
  ["its own key", () => jwt(), 200],
  ["another key", () => jwt({}, generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey), 401],
  ["another issuer", () => jwt({ iss: 1 }), 401],
  ["a past expiry", () => jwt({ exp: 1 }), 401],
  ["an expiry over ten minutes away", () => jwt({ exp: Date.now() / 1000 + 700 }), 401],
  ["an installation token", () => app.token(installation), 401],
])("GET /app with %s", async (_, token, status) => {
  expect((await client(github.url, token())("/app")).status).toBe(status);
});

test("an installation token sees its own repositories, for an hour, while installed", async () => {
  const other = github.createRepo("acme/other");
  const mint = (body) => api(`POST /app/installations/${installation.id}/access_tokens`, body);
  const reach = async ({ data }) => {
    const replies = await Promise.all(
      ["shop", "other"].map((name) => client(github.url, data.token)(`/repos/acme/${name}`)),
    );
    return replies.map(({ status }) => status);
  };
  expect((await api("/app/installations")).data).toEqual([
    (await api(`/app/installations/${installation.id}`)).data,
  ]);
  const first = await mint();
  expect(await reach(first)).toEqual([200, 404]);
  expect(app.changeRepos(installation, "added", other).payload).toMatchObject({
    repositories_added: [{ name: "other" }],
  });
  expect(await reach(await mint({ repositories: ["other"] }))).toEqual([404, 200]);
  expect((await mint({ permissions: { contents: "write" } })).status).toBe(422);
  github.advanceClock(3_600_000);
  expect(await reach(first)).toEqual([401, 401]);
  const last = await mint();
  app.uninstall(installation);
  expect([await reach(last), (await mint()).status]).toEqual([[401, 401], 404]);
});

test("Probot accepts a webhook that it missed and asked for again, and answers through the API", async () => {
  const pull = repo.openPull({ files: { a: "1" } });
  const missed = await app.deliver(pull.event());
  const probot = new Probot({
    appId: app.id,
    privateKey: app.privateKey,
    secret: app.webhookSecret,
    baseUrl: github.url,
    logLevel: "fatal",
  });
  const reply = (context) => context.octokit.rest.issues.createComment(context.issue({ body: context.id }));
  const middleware = await createNodeMiddleware((bot) => bot.on("pull_request.opened", reply), { probot });
  const server = createServer((request, response) => void middleware(request, response));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  app.webhookUrl = `http://127.0.0.1:${server.address().port}/api/github/webhooks`;

  const { text, data } = await api("/app/hook/deliveries");
  expect(text).toContain(`"id":${missed.id},`);
  const attempt = async (id) => (await api(`POST /app/hook/deliveries/${id}/attempts`)).status;
  expect([await attempt(BigInt(data[0].id)), await attempt(missed.id)]).toEqual([404, 202]);
  await app.settled();
  expect(pull.comments).toMatchObject([{ author: "handoff-gate[bot]", body: missed.guid }]);

  const newest = await api("/app/hook/deliveries?per_page=1");
  const oldest = await api(newest.headers.get("link").match(/(\/app\/.*)>; rel="next"/)[1]);
  expect([...newest.data, ...oldest.data]).toMatchObject([
    { guid: missed.guid, redelivery: true, status_code: 200, installation_id: installation.id },
    { guid: missed.guid, redelivery: false, status_code: 0 },
  ]);
  expect(oldest.headers.has("link")).toBe(false);
  github.advanceClock(73 * 3_600_000);
  expect(await attempt(missed.id)).toBe(422);
});
