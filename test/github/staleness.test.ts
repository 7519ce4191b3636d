import { describe, expect, test } from "vitest";
import { reconcileComment, reconcileMergeGroup, reconcilePullRequest } from "../../src/github/flow.js";
import { bad, CONFIG, flowFor, GOOD, gateComments, setUp } from "./support.js";

const CREATE_CHECK = /^POST .*check-runs$/;
const EDIT_COMMENT = /^PATCH .*comments/;

async function start(runner, files, config = "{}") {
  const { github, repo } = await setUp({ files: { [CONFIG]: config } });
  const flow = flowFor(runner, github, repo);
  const pull = repo.openPull({ files });
  const run = (target = pull) => reconcilePullRequest(flow, target.number);
  const say = (text) =>
    reconcileComment(
      flow,
      pull.number,
      pull.comment("maria", `/handoff-gate ${text}`).event().payload.comment,
    );
  return { faults: github.faults, repo, flow, pull, run, say };
}

const standing = ({ conclusion, after }) => `${conclusion} ${after.status} ${after.strikes.length}`;

describe.each(["action", "app"])("in the %s, a run that stalls", (runner) => {
  test.each([CREATE_CHECK, EDIT_COMMENT])("at %s does not overwrite a halt", async (request) => {
    const { faults, pull, run, say } = await start(runner, bad());
    await run();
    pull.push(GOOD);
    faults.before(request, () => say("halt"));
    expect((await run()).after).toMatchObject({ status: "open", cause: "halt" });
    expect(pull.check("handoff-gate").conclusion).toBe("failure");
    expect(gateComments(pull)[0].body).toContain("waiting for a maintainer");
    expect(pull.labels).toContain("handoff-gate:blocked");
  });

  test("does not overwrite a reset", async () => {
    const { faults, pull, run, say } = await start(runner, GOOD);
    await say("halt");
    faults.before(CREATE_CHECK, () => say("reset"));
    await run();
    expect([pull.check("handoff-gate").conclusion, pull.labels]).toEqual(["success", []]);
  });

  test("does not hide the halt of another pull request on its commit", async () => {
    const { faults, repo, pull, run, say } = await start(runner, GOOD);
    repo.setBranch("copy", pull.headSha);
    const twin = repo.openPull({ head: "copy" });
    faults.before(CREATE_CHECK, () => say("halt"));
    await run(twin);
    expect(twin.check("handoff-gate").conclusion).toBe("failure");
  });

  test("does not pass a halted pull request's merge group", async () => {
    const { faults, flow, pull, say } = await start(runner, GOOD);
    faults.before(CREATE_CHECK, () => say("halt"));
    expect((await reconcileMergeGroup(flow, pull.enqueue().payload.merge_group)).conclusion).toBe("failure");
  });

  test("loses no later push's strike", async () => {
    const { faults, pull, run } = await start(runner, bad(1));
    await run();
    pull.push(bad(2));
    faults.before(EDIT_COMMENT, () => pull.push(bad(3)) && run());
    expect(standing(await run())).toBe("failure escalated 3");
    expect(gateComments(pull)[0].body).toContain("invented3");
  });

  test("while the description is edited still publishes, since no other run may follow", async () => {
    const { faults, pull, run } = await start(runner, bad());
    faults.before("/git/blobs/", () => Object.assign(pull, { body: "Added by a workflow." }));
    await run();
    expect(pull.check("handoff-gate")?.conclusion).toBe("failure");
  });

  test("does not pass a version that hides a fault which was recorded meanwhile", async () => {
    const citing = (place) => ({ "HANDOFF.md": `# Refunds\n\nAmounts are rounded once in \`${place}\`.\n` });
    const { faults, repo, pull, run } = await start(runner, citing("src/pay.ts:90"));
    const rejected = pull.headSha;
    pull.push(citing("src/pay.ts"));
    const hiding = pull.headSha;
    faults.before("/compare/", async () => {
      repo.setBranch(pull.head, rejected);
      await run();
      repo.setBranch(pull.head, hiding);
    });
    expect(standing(await run())).toBe("failure closed 2");
  });

  test("and cannot read the state again is no pass", async () => {
    const { faults, pull, run } = await start(runner, GOOD);
    faults.before(CREATE_CHECK, () => faults.fail(/pulls\/1$/, { times: 5 }));
    expect(await run()).toMatchObject({ conclusion: "failure", verdict: { verdict: "error" }, failure: {} });
    expect(pull.checkRuns.at(-1).conclusion).toBe("failure");
  });
});

test("a replica that stalls before it records adds no strike for a version that is gone", async () => {
  const { flow, pull, run } = await start("app", bad(1));
  const append = async (key, entry) => {
    await run();
    pull.push(bad(2));
    await run();
    return flow.ledger.append(key, entry);
  };
  const stalled = await reconcilePullRequest({ ...flow, ledger: { ...flow.ledger, append } }, pull.number);
  expect([standing(stalled), stalled.recorded]).toEqual(["failure closed 2", []]);
});

test("an `accept` that the Action overwrote does not waive errors that nobody had seen", async () => {
  const { faults, pull, run } = await start("action", bad(1));
  await run();
  pull.push(bad(2));
  faults.before(EDIT_COMMENT, () => pull.comment("maria", "/handoff-gate accept fine"));
  expect(standing(await run())).toBe("failure closed 2");
  expect(gateComments(pull)[0].body).toContain("the errors changed");
});

test("the Action keeps a breaker open whose ledger it overwrote", async () => {
  const { faults, pull, run } = await start("action", bad(1), "breaker: { open-after: 3 }");
  await run();
  pull.push(bad(2));
  faults.before(EDIT_COMMENT, async () => {
    for (const files of [bad(3), bad(4), GOOD]) await (pull.push(files) && run());
  });
  expect(await run()).toMatchObject({ conclusion: "failure", after: { status: "open" } });
  expect((await run()).conclusion).toBe("failure");
});

test("a slow halt's label does not undo the Action's later reset", async () => {
  const { faults, pull, say } = await start("action", GOOD);
  pull.comment("maria", "/handoff-gate halt");
  faults.before(CREATE_CHECK, () => pull.labels.push("handoff-gate:blocked"));
  expect([standing(await say("reset")), pull.labels]).toEqual(["success closed 0", []]);
});
