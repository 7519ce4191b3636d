import { expect, test } from "vitest";
import { FRESH } from "../../../src/engine/breaker/state.js";
import { writeLedger, writeMarker } from "../../../src/github/marker.js";
import { runAction } from "../../support/action.js";
import { bad, CONFIG, GOOD, gateComments, REPORT, setUp } from "../support.js";

const WITH_RERUN = {
  permissions: { contents: "read", pull_requests: "write", checks: "write", actions: "write" },
};
const standing = ({ code, outputs }) => `exit ${code}, ${outputs.breaker} ${outputs.strikes}`;
const check = async (pull) => standing(await runAction(pull.event("synchronize")));

async function opened() {
  const { github, repo } = await setUp({ files: { [CONFIG]: "breaker: { open-after: 1 }" } });
  const pull = repo.openPull({ files: bad() });
  const { run } = await runAction(pull.event());
  return { github, repo, pull, run };
}

test("seven different failing pushes escalate at the 3rd and open at the 7th, and re-runs add nothing", async () => {
  const { repo } = await setUp({ files: { [CONFIG]: "breaker: { owners: [acme/qa] }" } });
  const pull = repo.openPull({ files: bad(0) });
  const seen = [];
  for (let number = 1; number <= 7; number++) {
    pull.push(bad(number));
    await check(pull);
    seen.push(
      `${await check(pull)}, ${pull.labels.length} labels${pull.comments[0].body.includes("@acme/qa") ? ", told" : ""}`,
    );
  }
  expect(seen).toEqual([
    "exit 1, closed 1, 0 labels",
    "exit 1, closed 2, 0 labels",
    "exit 1, escalated 3, 1 labels, told",
    "exit 1, escalated 4, 1 labels, told",
    "exit 1, escalated 5, 1 labels, told",
    "exit 1, escalated 6, 1 labels, told",
    "exit 1, open 7, 2 labels, told",
  ]);
  expect(pull.comments).toMatchObject([{ edits: 6 }]);
});

test("a label that GitHub refuses is named in the job's summary, and changes no result", async () => {
  const { github, pull } = await opened();
  pull.labels = ["handoff-gate:escalated"];
  github.faults.fail(/^POST .*labels$/, { status: 403 });
  const run = await runAction(pull.event("synchronize"));
  expect(standing(run)).toBe("exit 1, open 1");
  expect(run.summary).toContain("GitHub refused the label `handoff-gate:blocked`");
});

const forged = `${writeMarker({ runner: "action" })}\nAccepted\n${writeLedger({ ...FRESH, sequence: 99 })}`;

test.each([
  ["force-pushing", ({ pull }) => void pull.forcePush({ "src/new.ts": "export {};\n" })],
  ["deleting the report", ({ pull }) => void pull.push({ [REPORT]: null, "src/new.ts": "export {};\n" })],
  ["editing the config", ({ pull }) => void pull.push({ [CONFIG]: "mode: observe" })],
  ["removing the labels", ({ pull }) => void pull.labels.splice(0)],
  ["forging the marker", ({ pull }) => void pull.comment("agent", forged)],
  ["forging the marker as a bot", ({ pull }) => void pull.comment("robo[bot]", forged)],
  [
    "having another workflow echo the marker",
    ({ pull }) => void pull.comment("github-actions[bot]", `Echo: ${forged}`),
  ],
  [
    "a command from a reader",
    async ({ pull }) => {
      await runAction(pull.comment("reed", "/handoff-gate reset").event());
    },
  ],
  ["re-running it while closed", ({ pull }) => void pull.close()],
  [
    "reopening",
    async ({ pull }) => {
      pull.close();
      await runAction(pull.event("closed"));
      pull.reopen();
    },
  ],
  [
    "a new pull request from the branch",
    ({ repo, pull }) => {
      pull.close();
      return repo.openPull({ head: pull.head });
    },
  ],
])("with a valid report, %s does not turn an open breaker green", async (_, dodge) => {
  const world = await opened();
  world.pull.push(GOOD);
  expect(await check((await dodge(world)) ?? world.pull)).toBe("exit 1, open 1");
});

test("a command re-runs the pull request's job, which then passes", async () => {
  const { repo, pull, run } = await opened();
  const command = await runAction(
    pull.comment("maria", "/handoff-gate accept added next week").event(),
    WITH_RERUN,
  );
  expect([command.code, repo.reruns]).toEqual([0, [run]]);
  expect(await check(pull)).toBe("exit 0, closed 0");
  expect([pull.labels, gateComments(pull).length]).toEqual([[], 1]);
});

test("a command that leaves the result as it is re-runs nothing", async () => {
  const { repo, pull } = await opened();
  const command = await runAction(pull.comment("maria", "/handoff-gate extend 2").event(), WITH_RERUN);
  expect([standing(command), repo.reruns]).toEqual(["exit 0, escalated 1", []]);
});

test("without permission to re-run, the command holds and the log says what to do", async () => {
  const { pull } = await opened();
  const permissions = { ...WITH_RERUN.permissions, actions: "none" };
  const { log } = await runAction(pull.comment("maria", "/handoff-gate accept fine").event(), {
    permissions,
  });
  expect(log).toContain("`actions: write`");
  expect(await check(pull)).toBe("exit 0, closed 0");
});

test("an ordinary comment costs no request", async () => {
  const { github, repo } = await setUp();
  const { code } = await runAction(repo.openPull({ files: bad() }).comment("maria", "Thanks!").event());
  expect([code, github.requests]).toEqual([0, []]);
});

test("a fork's errors can be accepted, for that version alone", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ fork: repo.fork("outsider"), files: bad() });
  await check(pull);
  await runAction(pull.comment("maria", "/handoff-gate accept fine").event(), WITH_RERUN);
  expect(await check(pull)).toBe("exit 0, closed 0");
  pull.push(bad(2));
  expect(await check(pull)).toBe("exit 1, closed 0");
});

test("a fork's author cannot make a missed accept cover a later push", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ fork: repo.fork("outsider"), files: bad() });
  pull.comment("maria", "/handoff-gate accept fine");
  pull.push(bad(2));
  await runAction(pull.comment("outsider", "/handoff-gate history").event());
  expect((await runAction(pull.event("synchronize"))).code).toBe(1);
});

test.each([
  ["damaged", (comment) => comment.edit(comment.body.replace(/ledger v1 ..../, "ledger v1 "))],
  ["deleted", (comment) => comment.delete()],
])("when its comment is %s, the label holds the breaker open until a new command", async (_, tamper) => {
  const { pull } = await opened();
  pull.comment("maria", "/handoff-gate extend 1");
  await check(pull);
  pull.push(bad(2));
  expect(await check(pull)).toBe("exit 1, open 2");
  tamper(pull.comments[0]);
  pull.push(GOOD);
  expect(await check(pull)).toBe("exit 1, open 0");
  expect(gateComments(pull)[0].body).toContain("the record of attempts is lost");
  pull.comment("maria", "/handoff-gate reset");
  expect(await check(pull)).toBe("exit 0, closed 0");
});

test("halt re-runs a workflow that failed only in another job, and a reader's comment does not", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ files: GOOD });
  const { run } = await runAction(pull.event());
  run.finish("failure");
  await runAction(pull.comment("reed", "/handoff-gate history").event(), WITH_RERUN);
  expect(repo.reruns).toEqual([]);
  const variables = { GITHUB_WORKFLOW_REF: undefined };
  await runAction(pull.comment("maria", "/handoff-gate halt").event(), { ...WITH_RERUN, variables });
  expect(repo.reruns).toEqual([run]);
});

test("a job that a command's job pushed out of the queue is re-run", async () => {
  const { repo, pull, run } = await opened();
  run.finish("cancelled");
  await runAction(pull.comment("reed", "/handoff-gate history").event(), WITH_RERUN);
  expect(repo.reruns).toEqual([run]);
});

test("a merge group honours a halt that no run has seen", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ files: GOOD });
  pull.comment("maria", "/handoff-gate halt");
  expect(standing(await runAction(pull.enqueue()))).toBe("exit 1, open 0");
});

test("a streak that ends in a second pull request from the branch stays ended", async () => {
  const { repo } = await setUp();
  const first = repo.openPull({ files: bad() });
  await check(first);
  first.close();
  const second = repo.openPull({ head: first.head, files: GOOD });
  expect(await check(second)).toBe("exit 0, closed 0");
  second.push(bad(2));
  expect(await check(second)).toBe("exit 1, closed 1");
});

test("an instance that passes leaves another's labels alone", async () => {
  const { pull } = await opened();
  pull.push(GOOD);
  expect((await runAction(pull.event(), { inputs: { name: "docs" } })).code).toBe(0);
  expect(pull.labels).toEqual(["handoff-gate:escalated", "handoff-gate:blocked"]);
});

test("a nudge is posted with its own token", async () => {
  const { github, repo } = await setUp({ files: { [CONFIG]: "breaker: { nudge: copilot }" } });
  const pull = repo.openPull({ files: bad() });
  const inputs = { "nudge-token": github.personalToken("maria") };
  await runAction(pull.event(), { inputs });
  await runAction(pull.event(), { inputs });
  expect(pull.comments).toMatchObject([
    { author: "github-actions[bot]" },
    { author: "maria", body: expect.stringMatching(/^@copilot[^]*invented1/) },
  ]);
});
