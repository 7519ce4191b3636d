import { once } from "node:events";
import { createServer, connect as dial } from "node:net";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { rerequestEvent } from "../support/fake-github/index.js";
import { checkRunJson } from "../support/fake-github/json.js";
import { until } from "./server.js";
import { BREAKER, connect, ENGINES, freshStorage, startWorld, valid } from "./support.js";

/** Stands between the server and PostgreSQL, and can hold back all that passes. */
async function behindRelay(storage) {
  const target = new URL(storage.DATABASE_URL);
  const sockets = new Set();
  let isHeld = false;
  const relay = createServer((client) => {
    const database = dial(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [client, database],
      [database, client],
    ]) {
      from.on("data", (bytes) => to.write(bytes)).on("error", () => {});
      from.on("close", () => sockets.delete(from) && to.destroy());
      sockets.add(isHeld ? from.pause() : from);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  const hold = async (held) => {
    isHeld = held;
    for (const socket of sockets) socket[held ? "pause" : "resume"]();
  };
  const DATABASE_URL = Object.assign(new URL(target), { host: `127.0.0.1:${relay.address().port}` }).href;
  return { variables: { DATABASE_URL }, hold };
}

async function startWithHold(engine) {
  if (engine === "postgres") {
    const { variables, hold } = await behindRelay(await freshStorage(engine));
    return { world: await startWorld(engine, variables), hold };
  }
  const world = await startWorld(engine);
  const database = connect(world.storage);
  return { world, hold: (held) => sql.raw(held ? "begin immediate" : "rollback").execute(database) };
}

describe.each(ENGINES)("on %s", (engine) => {
  test("a hung database gives 503, and a halt that met it takes effect once it is back", async () => {
    const { world, hold } = await startWithHold(engine);
    const pull = await world.open(valid());
    await hold(true);
    const [delivery, health] = await Promise.all([
      world.app.deliver(pull.comment("maria", "/handoff-gate halt").event()),
      world.server.get("/healthz"),
    ]);
    // SQLite can still be read while it is locked.
    expect([delivery.status, health.status]).toEqual([503, engine === "postgres" ? 503 : 200]);
    await hold(false);
    await until(() => pull.labels.includes("handoff-gate:blocked"));
    expect(pull.check(BREAKER).conclusion).toBe("failure");
  });
});

test("news of a check leads to a run only if no job saw that check through", async () => {
  const world = await startWorld("sqlite");
  const pull = await world.open(valid());
  const completed = (check) => {
    const event = rerequestEvent(check, "check_run", "maria");
    return { ...event, payload: { ...event.payload, action: "completed", check_run: checkRunJson(check) } };
  };
  await world.send(completed(pull.check(BREAKER)));
  expect(pull.checkRuns).toHaveLength(2);

  const orphan = { ...pull.check(BREAKER), id: world.github.nextId(), conclusion: "failure" };
  pull.repo.checkRuns.push(orphan);
  await world.send(completed(orphan));
  expect(pull.check(BREAKER).conclusion).toBe("success");
});
