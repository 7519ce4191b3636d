import { generateKeyPairSync } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { readEnvironment } from "../../src/app/platform/environment.js";
import { isSubscribed } from "../../src/app/subscriptions.js";
import { CLI, temporaryFolder } from "../support/cli.js";
import { startGitHub } from "../support/fake-github/index.js";
import { startServer, until } from "./server.js";
import { freshStorage, startWorld, valid } from "./support.js";

const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const PEM = privateKey.export({ type: "pkcs1", format: "pem" });
const SET = { APP_ID: "7", PRIVATE_KEY: PEM, WEBHOOK_SECRET: "secret" };

test.each([
  [{ WEBHOOK_SECRET: undefined }, "WEBHOOK_SECRET must be set"],
  [{ WEBHOOK_SECRET: "  " }, "WEBHOOK_SECRET must be set"],
  [{ WEBHOOK_SECRET: "development" }, "well-known default"],
  [{ APP_ID: "Iv1.abc", PORT: "http" }, /^APP_ID must be a number.\nPORT must be a whole number/],
  [{ PRIVATE_KEY: "" }, "neither is set"],
  [{ PRIVATE_KEY: "not a key" }, "must give the app's PEM key"],
  [{ DATABASE_URL: "mysql://database" }, "must start with postgres://"],
  [{ SINK_URL: "sink" }, "SINK_URL must be an http or https address"],
  [{ SINK_URL: "https://me:pass@sink.example" }, "no user name or password"],
  [{ RETENTION_DAYS: "0" }, "from 1 to"],
])("the environment %j is refused", (changes, message) => {
  expect(() => readEnvironment({ ...SET, ...changes })).toThrow(message);
});

test("the key may be on one line, in base64, or in a file with CRLF", () => {
  const { root } = temporaryFolder({ "key.pem": PEM.replaceAll("\n", "\r\n") });
  for (const variables of [
    { PRIVATE_KEY: PEM.replaceAll("\n", "\\n") },
    { PRIVATE_KEY: btoa(PEM) },
    { PRIVATE_KEY: "", PRIVATE_KEY_PATH: join(root, "key.pem") },
  ]) {
    expect(readEnvironment({ ...SET, ...variables }).PRIVATE_KEY).toBe(readEnvironment(SET).PRIVATE_KEY);
  }
});

test("the server says why it cannot start, and has no dashboard without a token", async () => {
  const { app, server, storage } = await startWorld("sqlite", { DASHBOARD_TOKEN: "" });
  for (const path of ["/dashboard", "/dashboard/audit.jsonl"])
    expect((await server.get(path)).status).toBe(404);

  const start = (variables) => startServer(CLI, { ...app.env, ...storage, ...variables });
  await expect(start({ WEBHOOK_SECRET: "" })).rejects.toThrow("exited with 2: WEBHOOK_SECRET must be set");
  await expect(start({})).rejects.toThrow("another server is using it");
  const elsewhere = { ...(await freshStorage("sqlite")), PORT: new URL(server.url).port };
  await expect(start(elsewhere)).rejects.toThrow(/exited with 2: Cannot listen.*EADDRINUSE/);
});

test("the log says when GitHub refuses the app, or one of its writes", async () => {
  const { app, github, server, storage, open } = await startWorld("sqlite");
  const complaints = ({ log }) => log.map((line) => JSON.parse(line)).filter(({ level }) => level !== "info");
  github.faults.fail(/^POST .*check-runs$/, { status: 403 });
  await open(valid());
  await server.stop();
  expect(complaints(server)).toMatchObject([
    {
      msg: expect.stringContaining("permissions in app.yml"),
      reason: expect.stringMatching(/^POST \S+check-runs failed with 403/),
    },
  ]);

  const stranger = await startServer(CLI, { ...app.env, ...storage, APP_ID: "999" });
  onTestFinished(() => stranger.stop());
  await until(() => complaints(stranger).some(({ msg }) => msg.includes("Check APP_ID")));
});

test("in a bare clone, `serve` says what to install", async () => {
  const { root } = temporaryFolder({ "package.json": '{"type":"module"}' });
  cpSync(dirname(CLI), join(root, "dist"), { recursive: true });
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const variables = { ...SET, GITHUB_API_URL: github.url, DATA_DIR: join(root, "data") };
  await expect(startServer(join(root, "dist/cli.js"), variables)).rejects.toThrow("npm ci --omit=dev");
});

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the manifest, and the docs' link, ask for what the tests run with and no more", async () => {
  const { default_permissions, default_events } = parse(read("app.yml"));
  const github = await startGitHub();
  onTestFinished(() => github.close());
  expect(default_permissions).toEqual(github.createApp().permissions);
  const isUsed = (event) =>
    ["opened", "created", "rerequested", "checks_requested"].some((action) => isSubscribed(event, action));
  expect(default_events.filter(isUsed)).toHaveLength(5);

  const link = new URL(/https:\/\/github.com\/settings\/apps\/new[^)\s]+/.exec(read("docs/app.md"))[0])
    .searchParams;
  expect(link.getAll("events[]")).toEqual(default_events);
  expect(Object.fromEntries([...link].filter(([, value]) => /^(read|write)$/.test(value)))).toEqual(
    default_permissions,
  );
});

test("the docs name every variable, and compose.yml hands on those that it does not settle itself", () => {
  const variables = read("src/app/platform/environment.ts").match(/(?<=^ {2})[A-Z_]+(?=:)/gm);
  const { environment } = parse(read("compose.yml")).services.app;
  expect(variables.filter((name) => !read("docs/app.md").includes(`\`${name}\``))).toEqual([]);
  expect(variables.filter((name) => !environment[name])).toEqual([
    "PRIVATE_KEY_PATH",
    "HOST",
    "PORT",
    "DATA_DIR",
  ]);
});
