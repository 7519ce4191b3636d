import { expect, test } from "vitest";
import { buttonEvent, rerequestEvent } from "../support/fake-github/index.js";
import { BREAKER, failing, ownComments, sharedWorld, startWorld, valid } from "./support.js";

const world = sharedWorld("sqlite");
const ALWAYS = { status: 404, times: Number.POSITIVE_INFINITY };

function without(event, ...fields) {
  const payload = structuredClone(event.payload);
  for (const path of fields.map((field) => field.split("."))) {
    const last = path.pop();
    delete path.reduce((value, key) => value[key], payload)[last];
  }
  return { ...event, payload };
}

test.each([["sender"], ["repository.owner", "repository.name"], ["before", "after", "pull_request.head"]])(
  "a push is answered without %s",
  async (...fields) => {
    const pull = world.install().openPull({ files: valid() });
    await world.send(without(pull.event("synchronize"), ...fields));
    expect(pull.check(BREAKER).conclusion).toBe("success");
  },
);

test.each([
  [
    "a comment with no times",
    (pull) =>
      without(
        pull.comment("maria", "/handoff-gate halt").event(),
        "comment.created_at",
        "comment.updated_at",
      ),
  ],
  [
    "a button with no app",
    (pull) => without(buttonEvent(pull.check(BREAKER), "halt", "maria"), "check_run.app"),
  ],
  [
    "a button with no external id",
    (pull) => without(buttonEvent(pull.check(BREAKER), "halt", "maria"), "check_run.external_id"),
  ],
])("%s gives its command", async (_, eventOf) => {
  const pull = await world.open(valid());
  await world.send(eventOf(pull));
  expect(pull.check(BREAKER).conclusion).toBe("failure");
});

test("a suite with no app is run again", async () => {
  const pull = await world.open(valid());
  await world.send(without(rerequestEvent(pull.check(BREAKER), "check_suite", "maria"), "check_suite.app"));
  expect(pull.checkRuns.filter(({ name }) => name === BREAKER)).toHaveLength(2);
});

test("a deleted comment comes back, whoever is named as the sender", async () => {
  const pull = await world.open(failing());
  const [comment] = pull.comments;
  comment.delete();
  await world.send(comment.event("deleted"));
  expect(pull.comments).toHaveLength(1);
});

test("a removal is believed where tokens are not narrowed", async () => {
  const pull = await world.open(failing());
  const installation = world.app.installationOf(pull.repo);
  const event = world.app.changeRepos(installation, "removed", pull.repo);
  world.app.changeRepos(installation, "added", pull.repo);
  world.github.faults.rewrite("/access_tokens", ({ body }) => delete body.repository_selection);
  await world.send(event);
  expect(await world.auditOf(pull)).toEqual([]);
});

test("404s from the app's own routes cost no answer, and close no breaker", async () => {
  const { github, start, open, say, push, server, auditOf } = await startWorld("sqlite");
  await server.stop();
  github.faults.fail(/^GET \/app/, ALWAYS);
  const { log } = await start();
  const pull = await open(failing());
  await say(pull, "maria", "/handoff-gate halt");
  github.faults.fail(/^GET .*\/pulls\/\d+$/, { status: 404 });
  github.faults.fail("/access_tokens", { status: 404 });
  await push(pull, valid());
  expect(pull.check(BREAKER).conclusion).toBe("failure");
  expect(ownComments(pull)).toHaveLength(1);
  expect(await auditOf(pull)).toContainEqual(expect.objectContaining({ command: "halt" }));
  expect(log.join()).not.toContain("Could not");
});

test("an installation with only version 0.1's permissions is still checked and halted", async () => {
  const older = await startWorld("sqlite");
  const { statuses: _statuses, ...others } = older.app.permissions;
  Object.assign(older.app, { permissions: { ...others, issues: "read" } });
  const pull = await older.open(valid());
  expect(pull.check(BREAKER).conclusion).toBe("success");
  await older.say(pull, "maria", "/handoff-gate halt");
  expect([pull.check(BREAKER).conclusion, ownComments(pull).length]).toEqual(["failure", 1]);
  expect(older.github.requestsTo("/statuses/")).toEqual([]);
});
