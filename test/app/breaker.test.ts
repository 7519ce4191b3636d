import { describe, expect, test } from "vitest";
import { buttonEvent, rerequestEvent } from "../support/fake-github/index.js";
import { report } from "../support/report.js";
import {
  BREAKER,
  CONFIG,
  connect,
  ENGINES,
  failing,
  ownComments,
  PATH,
  sharedWorld,
  valid,
} from "./support.js";

const ESCALATED = ["handoff-gate:escalated"];
const BLOCKED = [...ESCALATED, "handoff-gate:blocked"];

describe.each(ENGINES)("on %s", (engine) => {
  const world = sharedWorld(engine);

  async function tripped(options = {}) {
    const repo = world.install({ [CONFIG]: "breaker: { escalate-after: 1, open-after: 2 }\n" });
    const pull = await world.open(failing(1), { repo, ...(options.fork && { fork: repo.fork("outsider") }) });
    await world.push(pull, failing(2));
    expect(pull.labels).toEqual(BLOCKED);
    return pull;
  }

  test("a bad report gets one comment and failed checks, and a fix turns them", async () => {
    const pull = await world.open(failing());
    expect(pull.check("handoff-gate")).toMatchObject({
      conclusion: "failure",
      annotations: expect.arrayContaining([
        expect.objectContaining({ title: "citation-line", start_line: 22 }),
      ]),
    });
    expect(pull.check(BREAKER).conclusion).toBe("failure");
    expect(pull.comments).toMatchObject([{ body: expect.stringContaining("src/cache.ts") }]);
    await world.push(pull, valid());
    expect(pull.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["success", "success"]);
    expect(pull.comments).toMatchObject([{ edits: 1 }]);
  });

  test("seven different failing pushes escalate at the 3rd and open at the 7th, and re-runs add nothing", async () => {
    const pull = world.install().openPull({ files: { "notes.txt": "start" } });
    const labels = [];
    for (let push = 1; push <= 7; push++) {
      const delivery = await world.push(pull, failing(push));
      await world.app.redeliver(delivery);
      await world.send(rerequestEvent(pull.check(BREAKER), push % 2 ? "check_run" : "check_suite", "maria"));
      expect(pull.checkRuns.filter(({ name }) => name === BREAKER)).toHaveLength(2);
      labels.push([...pull.labels]);
    }
    expect(labels).toEqual([[], [], ESCALATED, ESCALATED, ESCALATED, ESCALATED, BLOCKED]);
    expect((await world.auditOf(pull)).map(({ retry }) => retry)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(pull.comments).toMatchObject([{ edits: 6 }]);
  });

  test.each(
    Object.entries({
      "a valid report": (pull) => world.push(pull, valid()),
      "force-pushing": (pull) => pull.forcePush(valid()) && world.send(pull.event("synchronize")),
      "deleting the report": (pull) => world.push(pull, { [PATH]: null }),
      "editing the config": (pull) => world.push(pull, { ...valid(), [CONFIG]: "mode: observe\n" }),
      async reopening(pull) {
        pull.close();
        await world.send(pull.event("closed"));
        pull.push(valid());
        pull.reopen();
        await world.send(pull.event("reopened"));
      },
      async "a new pull request from the branch"(pull) {
        pull.close();
        await world.send(pull.event("closed"));
        return world.open(valid(), { repo: pull.repo, head: pull.head });
      },
      async "forging the marker"(pull) {
        for (const login of ["agent", "github-actions[bot]"]) {
          await world.say(pull, login, "<!-- handoff-gate runner=app -->\nAccepted.");
        }
        await world.push(pull, valid());
      },
      async "a command from a reader, a bot or an app"(pull) {
        await world.push(pull, valid());
        pull.repo.grant("helper[bot]", "write");
        pull.comment("helper[bot]", "/handoff-gate reset");
        await world.send(pull.comment("maria", "/handoff-gate reset", { viaApp: "helper" }).event());
        await world.say(pull, "rita", "/handoff-gate reset");
        await world.send(buttonEvent(pull.check(BREAKER), "reset", "rita"));
      },
      async "deleting the comment"(pull) {
        await world.push(pull, valid());
        await world.send(ownComments(pull)[0].delete().event("deleted", "agent"));
      },
      async "editing the comment"(pull) {
        await world.push(pull, valid());
        await world.send(
          ownComments(pull)[0].edit("<!-- handoff-gate runner=app -->\nFine.").event("edited", "agent"),
        );
      },
      async "removing the labels"(pull) {
        await world.push(pull, valid());
        pull.labels = [];
        await world.send(pull.event("unlabeled"));
      },
    }),
  )("an open breaker stays red after %s", async (_, dodge) => {
    const first = await tripped();
    const after = await dodge(first);
    const pull = after?.number ? after : first;
    expect([pull.check(BREAKER).conclusion, pull.check("handoff-gate").conclusion]).toEqual([
      "failure",
      "failure",
    ]);
    expect(pull.labels).toEqual(BLOCKED);
    expect(ownComments(pull)).toMatchObject([{ body: expect.stringContaining("/handoff-gate reset") }]);
  });

  test("a maintainer's command counts even if its comment is gone by the time it is read", async () => {
    const pull = await tripped();
    await world.push(pull, valid());
    await world.send(
      pull.comment("maria", "/handoff-gate reset agreed with ann@shop.example").delete().event(),
    );
    expect(pull.check(BREAKER).conclusion).toBe("success");
    expect(pull.labels).toEqual([]);
    expect((await world.auditOf(pull)).filter(({ type }) => type === "command")).toMatchObject([
      {
        command: "reset",
        actor: "maria",
        result: "applied",
        excerpt: "agreed with [email]",
        breaker: "closed",
      },
    ]);
  });

  test("buttons work on a fork's pull request, each press once", async () => {
    const pull = await tripped({ fork: true });
    await world.send(buttonEvent(pull.check(BREAKER), "extend", "rita"));
    await world.app.redeliver(await world.send(buttonEvent(pull.check(BREAKER), "extend", "maria")));
    expect(pull.labels).toEqual(ESCALATED);
    await world.send(buttonEvent(pull.check(BREAKER), "accept", "maria"));
    expect(pull.check(BREAKER).conclusion).toBe("success");
    expect((await world.auditOf(pull)).filter(({ type }) => type === "command")).toMatchObject([
      { command: "extend", actor: "rita", result: "refused", message: "it needs write permission" },
      { command: "extend", result: "applied" },
      { command: "accept", result: "applied" },
    ]);
  });

  test("a merge group is checked on its own commit, under its pull request's breaker", async () => {
    const pull = await world.open(valid());
    const conclusionInQueue = async () => {
      const event = pull.enqueue();
      await world.send(event);
      return pull.repo.checkRuns.findLast(({ name, head_sha }) => name === BREAKER && head_sha === event.sha)
        .conclusion;
    };
    expect(await conclusionInQueue()).toBe("success");
    await world.say(pull, "maria", "/handoff-gate halt");
    expect(await conclusionInQueue()).toBe("failure");
  });

  test("an open breaker is counted and listed only under a pull request that is open", async () => {
    const count = () => world.server.metric('handoff_gate_breakers{status="open"}');
    const others = await count();
    const first = await tripped();
    const shown = async () => {
      const page = await (await world.server.get(`/dashboard?repository=${first.repo.fullName}`)).text();
      const [list] = /<section id="breakers">.*?<\/section>/s.exec(page);
      return [(await count()) - others, list.match(`>${first.repo.fullName}#(\\d+)<`)?.[1]];
    };
    const close = () => {
      first.close();
      return world.send(first.event("closed"));
    };
    expect(await shown()).toEqual([1, "1"]);
    await close();
    expect(await shown()).toEqual([0, undefined]);
    first.reopen();
    await world.send(first.event("reopened"));
    expect(await shown()).toEqual([1, "1"]);
    await close();
    await world.open({ "notes.txt": "again" }, { repo: first.repo, head: first.head });
    await world.send(first.event("closed"));
    expect(await shown()).toEqual([1, "2"]);
  });

  test("a merge ends the count for its branch", async () => {
    const pull = await tripped();
    pull.merge();
    await world.send(pull.event("closed"));
    const next = await world.open({ "reports/next.md": report() }, { repo: pull.repo, head: pull.head });
    expect(next.check(BREAKER).conclusion).toBe("success");
  });

  test("with `runner: both`, the app publishes only its own check until it escalates", async () => {
    const repo = world.install({ [CONFIG]: "runner: both\nbreaker: { escalate-after: 2 }\n" });
    const pull = await world.open(failing(1), { repo });
    expect([pull.checkRuns.map(({ name }) => name), pull.comments]).toEqual([[BREAKER], []]);
    await world.push(pull, failing(2));
    expect(pull.comments).toHaveLength(1);
  });

  test("an edit of the description is checked, and cannot hide its rejected citation", async () => {
    const repo = world.install({ [CONFIG]: "descriptions: { block: true }" });
    const body = "Entries never expire in `src/cache.ts:900`.";
    const pull = await world.open({ "a.txt": "A" }, { repo, author: "Copilot", body });
    const edit = async (to) => {
      const event = Object.assign(pull, { body: to }).event("edited");
      await world.send({ ...event, payload: { ...event.payload, changes: { body: { from: body } } } });
      return pull.check(BREAKER);
    };
    expect((await edit(body.replace(":900", ""))).output.summary).toContain("(`evidence-dropped`)");
    expect((await edit(body.replace(":900", ":12"))).conclusion).toBe("success");
    const events = await connect(world.storage).selectFrom("events").select("body").execute();
    expect(JSON.stringify(events)).toContain("(description)");
    expect(JSON.stringify(events)).not.toMatch(/never expire|cache\.ts/);
  });

  test("a label that a stalled replica set, just before it died, is taken off", async () => {
    const pull = await world.open(valid());
    const label = { name: "handoff-gate:blocked" };
    pull.labels.push(label.name);
    const event = pull.event("labeled", "handoff-gate[bot]");
    await world.send({ ...event, payload: { ...event.payload, label } });
    expect([pull.labels, pull.check(BREAKER).conclusion]).toEqual([[], "success"]);
  });

  test("events that ask for nothing cost no request", async () => {
    const pull = await world.open(failing());
    const before = world.github.requests.length;
    await world.say(pull, "maria", "Looks wrong to me.");
    await world.send(pull.comments[0].event("edited"));
    await world.send(pull.event("edited"));
    await world.send(pull.event("assigned"));
    await world.send(pull.repo.pushEvent(pull.head));
    expect(world.github.requests.slice(before)).toEqual([]);
  });
});
