import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { matches } from "../support/fake-github/faults.js";
import { until } from "./server.js";
import { BREAKER, connect, ENGINES, failing, ownComments, startWorld, valid } from "./support.js";

const PULL_REQUESTS = 6;
/** The request at which a server is killed in each round: before the ledger is written, and after. */
const KILL_POINTS = [
  "GET /repos/{owner}/{repo}/git/blobs/{file_sha}",
  /^PATCH .*comments/,
  /^POST .*check-runs/,
];

describe.each(ENGINES)("on %s", (engine) => {
  test("through kills, repeats and 10% of requests failing, each webhook is answered and counted once", async () => {
    const world = await startWorld(engine);
    const { app, github } = world;
    const servers = [world.server];
    let turn = 0;
    const spread = () => (app.webhookUrl = () => servers[turn++ % servers.length].webhookUrl);
    const repos = [world.install(), world.install()];
    const pulls = Array.from({ length: PULL_REQUESTS }, (_, index) =>
      repos[index % 2].openPull({ files: { a: "a" } }),
    );
    github.faults.random(0.1, 7);

    for (const [round, point] of KILL_POINTS.entries()) {
      spread();
      let [held, isKilled] = [0, false];
      // Work is held at the kill point until every webhook is acknowledged, so none is saved by a redelivery.
      github.faults.before(
        (request) => !isKilled && matches(point, request),
        () => {
          held++;
          return until(() => isKilled);
        },
        { times: Infinity },
      );
      for (const pull of pulls) pull.push(failing(round));
      const deliveries = await Promise.all(pulls.map((pull) => app.deliver(pull.event("synchronize"))));
      const repeats = await Promise.all(deliveries.map((each) => app.redeliver(each)));
      expect([...deliveries, ...repeats].filter(({ status }) => status !== 200)).toEqual([]);
      await until(() => held >= 2);
      // The second replica joins once the first holds jobs, so it has to take those over.
      if (engine === "postgres" && round === 0) servers.push(await world.start());
      await servers.shift().stop("SIGKILL");
      isKilled = true;
      await servers[0]?.idle();
      servers.push(await world.start());
      await world.server.idle();
      for (const pull of pulls)
        expect(pull.check(BREAKER)?.output.title).toContain(`strike ${round + 1} of 7`);
    }

    spread();
    const [fixed, ...stuck] = pulls;
    fixed.push(valid());
    await app.deliver(fixed.event("synchronize"));
    await app.redeliver(await app.deliver(stuck[0].comment("maria", "/handoff-gate extend").event()));
    await world.server.idle();

    expect(pulls.map((pull) => ownComments(pull).length)).toEqual(pulls.map(() => 1));
    expect(fixed.check(BREAKER).conclusion).toBe("success");
    const history = async (pull) =>
      (await world.auditOf(pull)).map(({ result, retry }) => `${retry} ${result}`);
    const strikes = ["0 rejected", "1 rejected", "2 rejected"];
    expect(
      await Promise.all(
        pulls.map(async (pull) => (await history(pull)).filter((line) => !line.endsWith("error"))),
      ),
    ).toEqual([[...strikes, "3 accepted"], [...strikes, "3 applied"], ...stuck.slice(1).map(() => strikes)]);
    expect(stuck.map(({ labels }) => labels)).toEqual(stuck.map(() => ["handoff-gate:escalated"]));
  }, 300_000);

  test("a stop finishes the job in hand, and a start asks for what was missed", async () => {
    const world = await startWorld(engine);
    const { app, github, server } = world;
    const repo = world.install();
    const [inHand, missed] = [1, 2].map((number) => repo.openPull({ files: failing(number) }));
    github.faults.before(/^POST .*comments$/, async () => {
      void server.stop();
      await until(() => server.log.some((line) => line.includes("Shutting down")));
    });
    await app.deliver(inHand.event());
    expect(await server.exited).toBe(0);
    expect(inHand.check(BREAKER).conclusion).toBe("failure");

    const lost = await app.deliver(missed.event());
    await app.redeliver(lost);
    await app.deliver(missed.event("assigned"));
    expect(lost.status).toBe(0);
    // The port changes, so GitHub must not redeliver before it knows the new one.
    const started = world.start();
    github.faults.before("/app/hook/deliveries", () => started);
    await started;
    await until(() => missed.check("handoff-gate"));
    expect(github.requestsTo("/attempts")).toHaveLength(1);
    expect(missed.comments).toHaveLength(1);
  });
});

describe.each(ENGINES.filter((engine) => engine !== "sqlite"))("on %s", (engine) => {
  test("the server outlives the loss of its database connections, in the middle of a job", async () => {
    const world = await startWorld(engine);
    const database = connect(world.storage);
    const pull = world.install().openPull({ files: failing() });
    let cut = [];
    world.github.faults.before("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", async () => {
      ({ rows: cut } = await sql`select pg_terminate_backend(pid, 60000) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()`.execute(database));
    });
    await world.app.deliver(pull.event());
    await until(() => pull.check(BREAKER));
    await world.server.idle();

    expect(cut).not.toEqual([]);
    expect(pull.check(BREAKER).output.title).toContain("strike 1 of 7");
    await world.push(pull, valid());
    expect(pull.check(BREAKER).conclusion).toBe("success");
    expect(ownComments(pull)).toHaveLength(1);
  });
});
