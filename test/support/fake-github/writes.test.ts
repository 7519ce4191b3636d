import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { client } from "./client.js";
import { buttonEvent, rerequestEvent, startGitHub } from "./index.js";

const note = (fields = {}) => ({
  path: "a",
  start_line: 1,
  end_line: 1,
  annotation_level: "failure",
  message: "m",
  ...fields,
});
const output = (fields) => ({ output: { title: "t", summary: "s", ...fields } });
const button = (label) => ({ label, description: "d", identifier: "reset" });
let github, repo, pull, api;

const as = (token) => client(`${github.url}/repos/acme/shop`, token);
const check = (fields = {}) => ({ name: "gate", head_sha: pull.headSha, ...fields });

beforeEach(async () => {
  github = await startGitHub();
  repo = github.createRepo();
  repo.grant("maria", "maintain");
  repo.grant("reader", "read");
  pull = repo.openPull({ files: { a: "1" } });
  api = as(repo.workflowToken());
});
afterEach(() => github.close());

test("comments keep their author, order and edits", async () => {
  const { data } = await api("POST /issues/1/comments", { body: "one" });
  const theirs = pull.comment("maria", "two", { viaApp: "assistant" });
  await api(`PATCH /issues/comments/${data.id}`, { body: "three" });
  const edited = (await api(`/issues/comments/${data.id}`)).data;
  expect(edited.updated_at).not.toBe(edited.created_at);
  expect((await api("/issues/1/comments")).data).toMatchObject([
    { body: "three", user: { login: "github-actions[bot]", type: "Bot" } },
    { user: { login: "maria", type: "User" }, performed_via_github_app: { slug: "assistant" } },
  ]);
  expect(theirs.edit("four").event("edited").payload).toMatchObject({
    issue: { number: 1 },
    changes: { body: { from: "two" } },
  });
  expect((await api(`DELETE /issues/comments/${theirs.id}`)).status).toBe(204);
  expect((await api(`/issues/comments/${theirs.id}`)).status).toBe(404);
  expect(pull.comments).toMatchObject([{ body: "three", edits: 1 }]);
});

test("labels are added once and removed once", async () => {
  await api("POST /issues/1/labels", { labels: ["gate:blocked", "Gate:Blocked", "bug"] });
  expect((await api("/issues/1/labels")).data).toMatchObject([{ name: "gate:blocked" }, { name: "bug" }]);
  const remove = async () => (await api("DELETE /issues/1/labels/gate%3Ablocked")).status;
  expect([await remove(), await remove(), pull.labels]).toEqual([200, 404, ["bug"]]);
});

test("check runs append annotations and belong to the app that made them", async () => {
  const app = github.createApp();
  const other = as(app.token(app.install(repo)));
  await api("POST /check-runs", check());
  const { id } = (
    await api("POST /check-runs", check({ external_id: "1", ...output({ annotations: [note()] }) }))
  ).data;
  await other("POST /check-runs", check());
  expect(() => buttonEvent(repo.checkRuns[1], "reset", "maria")).toThrow("no button");
  await api(`PATCH /check-runs/${id}`, {
    conclusion: "failure",
    actions: [button("Reset")],
    ...output({ annotations: [note()] }),
  });
  expect((await other(`PATCH /check-runs/${id}`, { conclusion: "success" })).status).toBe(403);
  expect((await api(`/check-runs/${id}`)).data).toMatchObject({
    status: "completed",
    conclusion: "failure",
    external_id: "1",
  });
  expect((await api(`/check-runs/${id}/annotations`)).data).toHaveLength(2);
  const queries = ["", "filter=all", `app_id=${app.id}`, "check_name=other", "status=completed"];
  const lists = await Promise.all(queries.map((query) => api(`/commits/${pull.head}/check-runs?${query}`)));
  expect(lists.map(({ data }) => data.total_count)).toEqual([2, 3, 1, 0, 1]);
  expect(buttonEvent(repo.checkRuns[1], "reset", "maria").payload).toMatchObject({
    check_run: { id, pull_requests: [{ number: 1 }] },
  });
  expect(rerequestEvent(repo.checkRuns[1], "check_suite", "maria").payload).toMatchObject({
    check_suite: { head_sha: pull.headSha },
  });
});

test("statuses are listed newest first, up to 1,000 for a context", async () => {
  const post = (state, context) => api(`POST /statuses/${pull.headSha}`, { state, context });
  await post("pending", "gate");
  await post("success", "gate");
  expect((await api(`/commits/${pull.headSha}/statuses`)).data).toMatchObject([
    { state: "success" },
    { state: "pending" },
  ]);
  repo.statuses.push(...Array(997).fill(pull.statuses[0]));
  expect([(await post("error", "gate")).status, (await post("error", "GATE")).status]).toEqual([201, 422]);
});

test.each([
  ["a comment's length", "comment", { body: "é".repeat(65_536) }, { body: "é".repeat(65_537) }],
  ["a blank comment", "comment", { body: "." }, { body: " " }],
  ["a status description", "status", { description: "x".repeat(140) }, { description: "x".repeat(141) }],
  ["a misspelt field", "check", { external_id: "1" }, { externalId: "1" }],
  ["an unknown commit", "check", {}, { head_sha: "a".repeat(40) }],
  ["a missing conclusion", "check", { status: "completed", conclusion: "neutral" }, { status: "completed" }],
  [
    "a summary's bytes",
    "check",
    output({ summary: "€".repeat(21_845) }),
    output({ summary: "€".repeat(21_846) }),
  ],
  [
    "annotations",
    "check",
    output({ annotations: Array(50).fill(note()) }),
    output({ annotations: Array(51).fill(note()) }),
  ],
  [
    "columns",
    "check",
    output({ annotations: [note({ start_column: 1 })] }),
    output({ annotations: [note({ start_column: 1, end_line: 2 })] }),
  ],
  ["a button's label", "check", { actions: [button("x".repeat(20))] }, { actions: [button("x".repeat(21))] }],
])("the limit on %s", async (_, kind, allowed, refused) => {
  const post = {
    comment: (body) => api("POST /issues/1/comments", body),
    status: (body) => api(`POST /statuses/${pull.headSha}`, { state: "success", ...body }),
    check: (body) => api("POST /check-runs", check(body)),
  }[kind];
  expect((await post(allowed)).status).toBe(201);
  expect(github.violations).toEqual([]);
  expect((await post(refused)).status).toBe(422);
  expect(pull.comments.length + repo.statuses.length + repo.checkRuns.length).toBe(1);
  // The OpenAPI description objects to some of these too.
  github.violations.length = 0;
});

test.each([
  ["a workflow", () => repo.workflowToken(), [200, 201, 200, 200, 201, 201, 403]],
  ["a narrow workflow", () => repo.workflowToken({ checks: "write" }), [403, 403, 403, 403, 201, 403, 403]],
  [
    "a fork's workflow",
    () => github.startRun(repo.openPull({ fork: repo.fork("outsider"), files: { b: "1" } }).event()).token,
    [200, 403, 403, 403, 403, 403, 403],
  ],
  [
    "another repository's workflow",
    () => github.createRepo("acme/other").workflowToken(),
    [404, 404, 404, 404, 404, 404, 403],
  ],
  ["a maintainer", () => github.personalToken("maria"), [200, 201, 200, 200, 403, 201, 200]],
  ["a reader", () => github.personalToken("reader"), [200, 201, 403, 403, 403, 403, 200]],
  ["an unknown token", () => "wrong", [401, 401, 401, 401, 401, 401, 401]],
])("what %s may do", async (_, makeToken, expected) => {
  const token = makeToken();
  const caller = as(token);
  const replies = await Promise.all([
    caller("/git/trees/main"),
    caller("POST /issues/1/comments", { body: "x" }),
    caller(`PATCH /issues/comments/${pull.comment("someone", "x").id}`, { body: "y" }),
    caller("POST /issues/1/labels", { labels: ["x"] }),
    caller("POST /check-runs", check()),
    caller(`POST /statuses/${pull.headSha}`, { state: "success" }),
    client(github.url, token)("/user"),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(expected);
});

test.each([
  ["maria", { permission: "write", role_name: "maintain" }],
  ["reader", { permission: "read" }],
  ["agent", { permission: "none" }],
  ["nobody", { status: "404" }],
])("the permission of %s", async (login, expected) => {
  expect((await api(`/collaborators/${login}/permission`)).data).toMatchObject(expected);
});

test("a workflow run is found by its head and re-run only once finished", async () => {
  const run = github.startRun(pull.event());
  github.startRun(repo.pushEvent(), { workflow: "other" });
  expect(JSON.parse(readFileSync(run.env.GITHUB_EVENT_PATH, "utf8"))).toMatchObject({
    action: "opened",
    number: 1,
  });
  for (const path of [`/actions/runs?head_sha=${pull.headSha}`, "/actions/workflows/handoff-gate.yml/runs"]) {
    expect((await api(path)).data.workflow_runs).toMatchObject([{ id: run.id, event: "pull_request" }]);
  }
  const rerun = async (route) => (await api(`POST /actions/runs/${run.id}/${route}`)).status;
  expect(await rerun("rerun")).toBe(403);
  run.finish("success");
  expect([await rerun("rerun-failed-jobs"), await rerun("rerun")]).toEqual([403, 201]);
  run.finish("failure");
  expect(await rerun("rerun-failed-jobs")).toBe(201);
  expect((await api(`/actions/runs/${run.id}`)).data).toMatchObject({ status: "queued", run_attempt: 3 });
  expect(repo.reruns).toHaveLength(2);
});
