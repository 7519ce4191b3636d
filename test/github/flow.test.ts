import { describe, expect, test } from "vitest";
import {
  reconcileButton,
  reconcileComment,
  reconcileMergeGroup,
  reconcilePullRequest,
} from "../../src/github/flow.js";
import { bad, CONFIG, flowFor, GOOD, gateComments, REPORT, report, setUp } from "./support.js";

async function start(runner, { config, files = {}, ...options } = {}) {
  const { github, repo } = await setUp({ files: { ...files, ...(config && { [CONFIG]: config }) } });
  const flow = flowFor(runner, github, repo);
  const pull = repo.openPull({ files: bad(0), ...options });
  const run = (target = pull) => reconcilePullRequest(flow, target.number);
  const push = (changes) => pull.push(changes) && run();
  const say = (login, text, how) =>
    reconcileComment(
      flow,
      pull.number,
      pull.comment(login, `/handoff-gate ${text}`, how).event().payload.comment,
    );
  return { github, repo, flow, pull, run, push, say };
}

const standing = ({ conclusion, after }) => `${conclusion} ${after.status} ${after.strikes.length}`;
const rules = ({ verdict }) =>
  verdict.files.flatMap(({ findings }) =>
    findings.filter((each) => each.severity === "error").map(({ rule }) => rule),
  );
const text = (pull) => gateComments(pull)[0].body;
const OPENS_AT_ONCE = "breaker: { open-after: 1 }";

describe.each(["action", "app"])("in the %s", (runner) => {
  test("re-runs, rebases and pushes of code add no strike", async () => {
    const { repo, pull, run, push } = await start(runner);
    expect((await run()).recorded).toMatchObject([
      { retry: 0, actor: "agent", verdict: { verdict: "rejected" } },
    ]);
    expect((await run()).recorded).toEqual([]);
    await push({ "src/new.ts": "export {};\n" });
    repo.commit("main", { "README.md": "Shop\n" });
    pull.rebase();
    expect(standing(await run())).toBe("failure closed 1");
  });

  test("the same errors open it at the third strike, and a fix clears the labels once it is extended", async () => {
    const { pull, run, push, say } = await start(runner);
    const reworded = (word) => push({ [REPORT]: bad(0)[REPORT].replace("today", word) });
    await run();
    expect(standing(await reworded("now"))).toBe("failure escalated 2");
    expect(standing(await reworded("still"))).toBe("failure open 3");
    expect(pull.labels).toEqual(["handoff-gate:escalated", "handoff-gate:blocked"]);
    expect(standing(await say("maria", "extend"))).toBe("failure escalated 3");
    expect(standing(await push(GOOD))).toBe("success closed 0");
    expect(pull.labels).toEqual([]);
  });

  test.each([
    ["deleted", { [REPORT]: null }],
    ["moved out of scope", { "notes/qa.txt": { renamedFrom: REPORT } }],
  ])("a rejected report that is %s is withdrawn, until a valid one is added", async (_, change) => {
    const { run, push } = await start(runner);
    await run();
    const withdrawn = await push(change);
    expect([standing(withdrawn), rules(withdrawn)]).toEqual(["failure closed 1", ["withdrawn"]]);
    expect(standing(await push({ "reports/other.md": GOOD[REPORT] }))).toBe("success closed 0");
  });

  test("a maintainer can accept a withdrawal", async () => {
    const { run, push, say } = await start(runner);
    await run();
    await push({ [REPORT]: null });
    expect(standing(await say("maria", "accept not needed"))).toBe("success closed 0");
    expect(standing(await run())).toBe("success closed 0");
  });

  test("a reverted edit passes, and keeps its count", async () => {
    const { run, push } = await start(runner, { files: GOOD });
    await run();
    expect(standing(await push(GOOD))).toBe("success closed 1");
    expect(standing(await push(bad(2)))).toBe("failure closed 2");
  });

  test("accept lasts until the document changes, and is not applied a second time", async () => {
    const { pull, run, push, say } = await start(runner, { config: OPENS_AT_ONCE });
    await run();
    expect(standing(await say("maria", "accept generated later"))).toBe("success closed 0");
    expect(text(pull)).toContain("maria: generated later");
    expect(standing(await push({ "src/new.ts": "export {};\n" }))).toBe("success closed 0");
    expect(standing(await push(bad(2)))).toBe("failure open 1");
    expect(standing(await run())).toBe("failure open 1");
  });

  test("accept does not cover what was pushed after the findings were published", async () => {
    const { pull, run, say } = await start(runner, { config: OPENS_AT_ONCE });
    await run();
    pull.push(bad(2));
    expect(standing(await say("maria", "accept fine"))).toBe("failure open 1");
  });

  test("halt blocks a valid pull request, and a missed command is honoured on the next run", async () => {
    const { pull, run, say } = await start(runner);
    pull.push(GOOD);
    expect(standing(await say("maria", "halt"))).toBe("failure open 0");
    expect(text(pull)).toContain("Valid, waiting for a maintainer");
    pull.comment("maria", "/handoff-gate reset");
    expect(standing(await run())).toBe("success closed 0");
  });

  test.each([
    ["a reader", "{}", (pull) => pull.comment("reed", "/handoff-gate reset"), "needs write permission"],
    [
      "an app acting for a writer",
      "{}",
      (pull) => pull.comment("maria", "/handoff-gate reset", { viaApp: "helper" }),
      "on their behalf",
    ],
    [
      "an edited comment",
      "{}",
      (pull) => pull.comment("maria", "Hm").edit("/handoff-gate reset"),
      "was edited",
    ],
    ["a bot", "{}", (pull) => pull.comment("helper[bot]", "/handoff-gate reset"), "stop working"],
    [
      "a writer who is not named",
      "{ from: [omar] }",
      (pull) => pull.comment("maria", "/handoff-gate reset"),
      "names who may",
    ],
    [
      "the author, where barred",
      "{ allow-author: false }",
      (pull) => pull.comment("agent", "/handoff-gate reset"),
      "other than the author",
    ],
  ])("a command from %s does nothing", async (_, commands, speak, answer) => {
    const { repo, pull, run } = await start(runner, {
      config: `breaker: { open-after: 1, commands: ${commands} }`,
    });
    for (const login of ["agent", "helper[bot]"]) repo.grant(login, "write");
    await run();
    speak(pull);
    expect(standing(await run())).toBe("failure open 1");
    expect(text(pull)).toContain(answer);
  });

  test("a refused command stays refused when its author is promoted", async () => {
    const { repo, run, say } = await start(runner, { config: OPENS_AT_ONCE });
    await run();
    await say("reed", "reset");
    repo.grant("reed", "write");
    expect(standing(await run())).toBe("failure open 1");
  });

  test("anyone may ask for the history", async () => {
    const { pull, run, say } = await start(runner);
    await run();
    expect(text(pull)).not.toContain("#### Attempts");
    await say("reed", "history");
    expect(text(pull)).toContain("#### Attempts");
  });

  test("a detour to a branch with a laxer config neither ends the streak nor lets the author command", async () => {
    const { repo, pull, run, push, say } = await start(runner, {
      config: "breaker: { commands: { allow-author: false } }",
    });
    repo.grant("agent", "write");
    await run();
    await push(bad(2));
    repo.commit("lax", { [CONFIG]: "{}", "src/invented2.ts": "\n".repeat(9) }, { from: repo.sha("main") });
    pull.retarget("lax");
    pull.rebase();
    expect(standing(await say("agent", "reset"))).toBe("success closed 2");
    pull.retarget("main");
    pull.forcePush(bad(3));
    expect(standing(await run())).toBe("failure escalated 3");
  });

  test("a halt outlasts a merge into a scratch branch", async () => {
    const { repo, pull, run, push, say } = await start(runner);
    await push(GOOD);
    expect(standing(await say("maria", "halt"))).toBe("failure open 0");
    repo.commit("scratch", { "notes.txt": "Anyone may merge here.\n" }, { from: repo.sha("main") });
    pull.retarget("scratch");
    await push({ [REPORT]: report("src/pay.ts:8") });
    pull.merge();
    await run();
    const next = repo.openPull({ head: pull.head, files: GOOD });
    expect(standing(await run(next))).toBe("failure open 0");
  });

  test("a draft counts once it is ready, and going back to draft does not stop the count", async () => {
    const { pull, run, push } = await start(runner, { draft: true });
    expect(standing(await run())).toBe("failure closed 0");
    expect(standing(await push({ [REPORT]: null }))).toBe("success closed 0");
    await push(bad(2));
    pull.draft = false;
    expect(standing(await run())).toBe("failure closed 1");
    pull.draft = true;
    expect(standing(await push(bad(3)))).toBe("failure closed 2");
  });

  test.each([{ author: "Copilot" }, { head: "codex/refunds" }])(
    "a well-known agent's draft counts: %j",
    async (options) => {
      const { run } = await start(runner, { draft: true, ...options });
      expect(standing(await run())).toBe("failure closed 1");
    },
  );

  test.each([
    [{ author: "Robo[bot]", draft: true }, 1],
    [{ head: "robo/fix/refunds" }, 1],
    [{ labels: ["AI"] }, 1],
    [{ head: "robotics" }, 0],
  ])("with an agent filter, %j has %i strikes", async (options, strikes) => {
    const config = 'breaker: { agents: { logins: ["robo[bot]"], branches: ["robo/**"], labels: [ai] } }';
    const { run } = await start(runner, { config, ...options });
    expect(standing(await run())).toBe(`failure closed ${strikes}`);
  });

  test("the count passes to another author, and ends on merge", async () => {
    const { repo, pull, run, push } = await start(runner, { files: GOOD });
    await run();
    await push({ ...GOOD, "src/new.ts": "export {};\n" });
    pull.close();
    const strangers = repo.openPull({ head: pull.head, author: "omar" });
    expect(standing(await run(strangers))).toBe("success closed 1");
    strangers.close();
    repo.world.advanceClock(5000);
    pull.reopen();
    pull.merge();
    await run();
    expect(standing(await run(repo.openPull({ head: pull.head, files: bad(2) })))).toBe("failure closed 1");
  });

  test("pull requests that share a commit show the worst result", async () => {
    const { repo, pull, run, push } = await start(runner, { config: OPENS_AT_ONCE });
    await run();
    await push(GOOD);
    repo.setBranch("copy", pull.headSha);
    const twin = repo.openPull({ head: "copy" });
    expect((await run(twin)).conclusion).toBe("failure");
    expect(twin.check("handoff-gate").output.title).toContain("also heads pull request 1");
    pull.close();
    await run(runner === "app" ? pull : twin);
    expect(twin.check("handoff-gate").conclusion).toBe("success");
  });

  test("a fork cannot cover its failure with a second pull request to a laxer branch", async () => {
    const { repo, run } = await start(runner);
    repo.commit("lax", { [CONFIG]: "mode: observe" }, { from: repo.sha("main") });
    const fork = repo.fork("outsider");
    const { headSha } = repo.openPull({ fork, files: bad(5) });
    fork.setBranch("copy", headSha);
    expect((await run(repo.openPull({ fork, head: "copy", base: "lax" }))).conclusion).toBe("failure");
  });

  test("a merge group has its pull request's waivers and breaker, and adds nothing", async () => {
    const { flow, pull, run, say } = await start(runner);
    const enqueue = () => reconcileMergeGroup(flow, pull.enqueue().payload.merge_group);
    await run();
    expect(await enqueue()).toMatchObject({ conclusion: "failure", recorded: [] });
    await say("maria", "accept known");
    expect(standing(await enqueue())).toBe("success closed 0");
    await say("maria", "halt");
    expect(standing(await enqueue())).toBe("failure open 0");
  });

  test("a citation that only other merged work broke passes in the queue", async () => {
    const { repo, flow, pull } = await start(runner, { files: { "src/tax.ts": "\n".repeat(20) } });
    pull.push({ [REPORT]: report("src/tax.ts:15") });
    repo.commit("main", { "src/tax.ts": "\n" });
    const { conclusion, verdict } = await reconcileMergeGroup(flow, pull.enqueue().payload.merge_group);
    expect([conclusion, verdict.files[0].findings]).toMatchObject(["success", [{ severity: "notice" }]]);
  });

  test("an outage is no pass and no strike, and the ledger outlives it", async () => {
    const { github, pull, run, push } = await start(runner);
    await run();
    github.faults.fail("/git/blobs/", { times: 99 });
    expect(await push(GOOD)).toMatchObject({
      conclusion: "failure",
      verdict: { verdict: "error" },
      recorded: [],
      failure: {},
    });
    expect(pull.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure"]);
    github.faults.clear();
    expect(standing(await push(bad(2)))).toBe("failure closed 2");
  });

  test("with a tenth of all requests failing, each attempt counts once and there is one comment", async () => {
    const { github, pull, run, push } = await start(runner);
    github.faults.random(0.1, 7);
    for (let number = 1; number <= 6; number++) await push(bad(number));
    expect(standing(await run())).toBe("failure escalated 6");
    expect(pull.comments).toHaveLength(1);
  });

  test("two runs at once leave one comment and one strike", async () => {
    const { pull, run } = await start(runner);
    expect((await Promise.all([run(), run()])).map(standing)).toEqual(Array(2).fill("failure closed 1"));
    expect(pull.comments).toHaveLength(1);
    expect(standing(await run())).toBe("failure closed 1");
  });

  test("a run whose head has moved records and writes nothing", async () => {
    const { github, pull, run } = await start(runner);
    github.faults.before("/git/blobs/", () => pull.push(GOOD));
    expect(await run()).toMatchObject({ skipped: "head-moved", recorded: [] });
    expect(github.requestsTo(({ method }) => method !== "GET")).toEqual([]);
  });

  test("observe mode reports, and neither blocks nor counts", async () => {
    const { pull, run, push } = await start(runner, { config: `mode: observe\n${OPENS_AT_ONCE}` });
    expect((await run()).conclusion).toBe("neutral");
    expect(text(pull)).toContain("Would reject");
    expect((await push({ [REPORT]: null })).conclusion).toBe("success");
  });

  test("each strike nudges once, until the breaker opens", async () => {
    const { pull, run, push } = await start(runner, { config: "breaker: { open-after: 3, nudge: robo }" });
    await run();
    await run();
    await push({ "src/new.ts": "export {};\n" });
    await push(bad(2));
    await push(bad(3));
    const nudges = pull.comments.filter(({ body }) => body.includes("@robo"));
    expect(nudges.map(({ body }) => /invented\d/.exec(body)[0])).toEqual(["invented0", "invented2"]);
  });
});

describe("with the app's database", () => {
  test.each([
    ["deleting", (comment) => comment.delete()],
    ["editing", (comment) => comment.edit("<!-- handoff-gate runner=app -->\nAccepted")],
  ])("%s the comment turns nothing green", async (_, tamper) => {
    const { pull, run, push } = await start("app", { config: OPENS_AT_ONCE });
    await run();
    tamper(pull.comments[0]);
    expect(standing(await push(GOOD))).toBe("failure open 1");
    expect(text(pull)).toContain("waiting for a maintainer");
  });

  test("a command outlives its comment, even one deleted before it was read", async () => {
    const { flow, pull, run } = await start("app");
    const halt = pull.comment("maria", "/handoff-gate halt");
    const { comment } = halt.event().payload;
    halt.delete();
    await reconcileComment(flow, pull.number, comment);
    expect((await run()).after.status).toBe("open");
  });

  test("a button is a command, checked like any other and applied once", async () => {
    const { flow, pull, run, push } = await start("app", { config: OPENS_AT_ONCE });
    await run();
    const { external_id, head_sha, actions } = pull.check("handoff-gate/breaker");
    const press = (id, identifier, login) =>
      reconcileButton(flow, {
        id,
        identifier,
        externalId: external_id,
        headSha: head_sha,
        sender: { login },
      });
    expect(actions.map(({ identifier }) => identifier)).toEqual(["extend", "reset", "accept"]);
    expect(standing(await press("1", "reset", "reed"))).toBe("failure open 1");
    expect(standing(await press("2", "reset", "maria"))).toBe("failure closed 0");
    await push(bad(2));
    expect(standing(await press("2", "reset", "maria"))).toBe("failure open 1");
    expect((await press("3", "accept", "maria")).recorded).toMatchObject([
      { event: { refusal: "it was for an earlier commit" } },
    ]);
  });
});

test.each([
  ["action", ["github-actions[bot]"], ["github-actions handoff-gate"]],
  ["app", ["gate[bot]"], ["gate handoff-gate/breaker", "gate handoff-gate"]],
  ["both", ["github-actions[bot]"], ["github-actions handoff-gate", "gate handoff-gate/breaker"]],
])("with `runner: %s` the work is shared out", async (runner, authors, checks) => {
  const { github, repo, pull, run } = await start("action", { config: `runner: ${runner}` });
  await run();
  await reconcilePullRequest(flowFor("app", github, repo), pull.number);
  expect(pull.comments.map(({ author }) => author)).toEqual(authors);
  expect(pull.checkRuns.map(({ app, name }) => `${app.slug} ${name}`)).toEqual(checks);
  expect(text(pull).includes("attempts left")).toBe(runner !== "both");
});

test("with `runner: both` the app comments to escalate", async () => {
  const { pull, run, push } = await start("app", {
    config: "runner: both\nbreaker: { escalate-after: 2, owners: [maria] }",
  });
  await run();
  expect(pull.comments).toEqual([]);
  await push(bad(2));
  expect(text(pull)).toContain("@maria");
});

test("with no `runner`, the second to comment names the key", async () => {
  const { github, repo, pull, run } = await start("action");
  await run();
  await reconcilePullRequest(flowFor("app", github, repo), pull.number);
  expect(pull.comments.map(({ body }) => body.includes("`runner: both`"))).toEqual([false, true]);
});
