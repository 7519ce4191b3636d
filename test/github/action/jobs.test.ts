import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runAction } from "../../support/action.js";
import { bad, GOOD, setUp } from "../support.js";

const WITH_RERUN = {
  permissions: { contents: "read", pull_requests: "write", checks: "write", actions: "write" },
};
const MENTION = "Is this set in .github/handoff-gate.yml?";

async function opened(files) {
  const { github, repo } = await setUp();
  const pull = repo.openPull({ files });
  const { run } = await runAction(pull.event());
  const say = (login, text) => runAction(pull.comment(login, text).event(), WITH_RERUN);
  return { github, repo, pull, run, say };
}

test.each([
  ["reed", MENTION],
  ["helper[bot]", "/handoff-gate reset"],
])("a job for %s's %j, which is no command, restarts the run that it cancelled", async (login, text) => {
  const { repo, pull, run, say } = await opened(GOOD);
  await say(login, text);
  expect([repo.reruns, pull.checkRuns.length]).toEqual([[], 1]);
  run.finish("cancelled");
  expect((await say(login, text)).code).toBe(0);
  expect(repo.reruns).toEqual([run]);
});

test("it also takes a command whose job it cancelled", async () => {
  const { repo, pull, run, say } = await opened(GOOD);
  pull.comment("maria", "/handoff-gate halt");
  await say("reed", MENTION);
  expect([repo.reruns, pull.check("handoff-gate").conclusion]).toEqual([[run], "failure"]);
});

test("an old commit's job that is run again restarts the new commit's, which it cancelled", async () => {
  const { github, repo, pull, run } = await opened(GOOD);
  pull.push(bad());
  const waiting = github.startRun(pull.event("synchronize"));
  waiting.finish("cancelled");
  await runAction(run.event, WITH_RERUN);
  expect(repo.reruns).toEqual([waiting]);
});

test("a halt that could not be checked does not leave the job green", async () => {
  const { github, repo, run, say } = await opened(GOOD);
  github.faults.fail("/compare/", { status: 404 });
  await say("maria", "/handoff-gate halt");
  expect(repo.reruns).toEqual([run]);
});

test("a halt waits for a run that is about to end", async () => {
  const { github, repo, run, say } = await opened(GOOD);
  run.status = "in_progress";
  github.faults.before(/actions\/runs$/, () =>
    github.faults.before(/actions\/runs$/, () => run.finish("success")),
  );
  await say("maria", "/handoff-gate halt");
  expect(repo.reruns).toEqual([run]);
});

test.each([
  ["halt", GOOD],
  ["accept fine", bad()],
])(
  "a job for `%s` that stopped after recording it restarts the gate's when it is run again",
  async (text, files) => {
    const { github, repo, pull, run } = await opened(files);
    const event = pull.comment("maria", `/handoff-gate ${text}`).event();
    github.faults.fail("/actions/runs", { status: 403 });
    await runAction(event, WITH_RERUN);
    expect(repo.reruns).toEqual([]);
    await runAction(event, WITH_RERUN);
    expect(repo.reruns).toEqual([run]);
  },
);

test("a re-run whose reply is lost is not asked for twice", async () => {
  const { github, say } = await opened(bad());
  github.faults.fail("/rerun", { status: 502, after: true });
  expect((await say("maria", "/handoff-gate accept fine")).log).not.toContain("by hand");
  expect(github.requestsTo("/rerun")).toHaveLength(1);
});

test.each(["handoff-gate.yml", "with-test-results.yml"])(
  "the workflow %s hears the commands that the comment names, and may obey them",
  (name) => {
    const { on, permissions, jobs } = parse(readFileSync(`examples/workflows/${name}`, "utf8"));
    expect(on.issue_comment).toEqual({ types: ["created"] });
    expect(jobs.gate.permissions ?? permissions).toMatchObject({ issues: "write", actions: "write" });
    expect(jobs.gate.concurrency.group).toContain(
      "!startsWith(github.event.comment.body, '/handoff-gate ') && github.event.comment.id",
    );
  },
);
