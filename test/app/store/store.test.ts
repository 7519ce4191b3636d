import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { drain } from "../../../src/app/drain.js";
import { createMetrics } from "../../../src/app/metrics.js";
import { laneOf } from "../../../src/app/queue/tasks.js";
import { writeAudit } from "../../../src/app/store/audit.js";
import { waiting } from "../../../src/app/store/breakers.js";
import { openDatabase } from "../../../src/app/store/database.js";
import { readAudit } from "../../../src/app/store/export.js";
import { Inbox } from "../../../src/app/store/inbox.js";
import { ledgerFor } from "../../../src/app/store/ledger.js";
import { DAY, expire } from "../../../src/app/store/retention.js";
import { fold } from "../../../src/engine/breaker/fold.js";
import { FRESH } from "../../../src/engine/breaker/state.js";
import { connect, ENGINES, freshStorage } from "../support.js";

const TASK = {
  version: 1,
  type: "pull",
  installation: 1,
  repository: { id: 2 ** 33, owner: "acme", name: "shop" },
  number: 1,
};
const keyOf = (branch) => ({ repositoryId: 2 ** 33, headRepositoryId: 2 ** 33, branch });
const ledgerOf = (database, task = TASK, letter = 1) =>
  ledgerFor(database, { letter, task, receivedAt: Date.now() }, () => {});
const entryOf = (name, status, sequence = 1) => ({
  event: {
    version: 1,
    type: "command",
    id: `comment:${sequence}`,
    sequence,
    instruction: { name, reason: "a\0b" },
  },
  pullRequest: 1,
  author: "agent",
  retry: 0,
  before: FRESH,
  after: { ...FRESH, status },
});

async function open(storage) {
  const { database } = await openDatabase(storage, () => {});
  onTestFinished(() => database.destroy());
  return database;
}

async function auditIn(database) {
  const records = [];
  for await (const lines of readAudit(database)) records.push(...lines.map((line) => JSON.parse(line)));
  return records;
}

function passTime(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => vi.useRealTimers());
}

describe.each(ENGINES)("on %s", (engine) => {
  test("an event is stored once, for its own installation, and a repeat changes nothing", async () => {
    const database = await open(await freshStorage(engine));
    await new Inbox(database).add("delivery", TASK);
    const ledger = ledgerOf(database);
    expect(await ledger.append(keyOf("a"), entryOf("halt", "open"))).toBe(true);
    expect(await ledger.append(keyOf("a"), entryOf("reset", "closed"))).toBe(false);
    expect(await ledger.read(keyOf("a"))).toEqual([entryOf("halt").event]);
    expect(await ledgerOf(database, { ...TASK, installation: 2 }).read(keyOf("a"))).toEqual([]);
    expect(await waiting(database).selectAll().execute()).toMatchObject([{ repository_id: 2 ** 33 }]);
    expect(await auditIn(database)).toMatchObject([{ command: "halt" }]);
  });

  test("old records go, but never an open breaker or an unanswered webhook", async () => {
    const database = await open(await freshStorage(engine));
    const [ledger, inbox] = [ledgerOf(database), new Inbox(database)];
    await inbox.add("answered", TASK);
    await ledger.append(keyOf("open"), entryOf("halt", "open"));
    await ledger.append(keyOf("closed"), entryOf("reset", "closed"));
    await inbox.finish(await inbox.due(laneOf(TASK)));
    await inbox.add("waiting", TASK);
    const leftAfter = async (days) => {
      passTime(days * DAY);
      await expire(database, 90);
      const events = [...(await ledger.read(keyOf("open"))), ...(await ledger.read(keyOf("closed")))];
      return [events.map(({ instruction }) => instruction.name), (await auditIn(database)).length];
    };
    expect(await leftAfter(89)).toEqual([["halt", "reset"], 2]);
    expect(await leftAfter(2)).toEqual([["halt"], 0]);
    expect([await inbox.has("answered"), await inbox.has("waiting")]).toEqual([false, true]);
  });

  test("the export holds every record once, however many share a moment", async () => {
    const database = await open(await freshStorage(engine));
    const records = Array.from({ length: 1201 }, (_, number) => ({ time: "2026-03-02T10:00:00Z", number }));
    await writeAudit(database, TASK, records);
    expect(await auditIn(database)).toEqual(records);
  });

  test("a job that always fails waits longer each time, and is then left to a redelivery", async () => {
    const database = await open(await freshStorage(engine));
    const inbox = new Inbox(database);
    const client = vi.fn(() => Promise.reject(new Error("No reply.")));
    const services = {
      inbox,
      metrics: createMetrics(database, inbox),
      github: { client, limitedUntil: () => 0, isUninstalled: () => Promise.reject(new Error("No reply.")) },
      log: { warn() {}, error() {} },
      stopping: new AbortController().signal,
    };
    passTime(0);
    await inbox.add("delivery", TASK);
    const triesAfter = async (seconds) => {
      passTime(seconds * 1000);
      await drain(services, laneOf(TASK));
      return client.mock.calls.length;
    };
    const tries = [];
    for (const seconds of [0, 0, 1, 1, 1, 3, 1]) tries.push(await triesAfter(seconds));
    expect(tries).toEqual([1, 1, 2, 2, 3, 3, 4]);
    for (let hours = 0; hours < 40; hours++) await triesAfter(3600);
    expect([client.mock.calls.length, await inbox.has("delivery")]).toEqual([36, false]);

    await inbox.add("old", TASK);
    for (let hours = 0; hours < 35; hours++) await triesAfter(3600);
    await inbox.add("new", TASK);
    await triesAfter(0);
    expect(await inbox.has("new")).toBe(true);
  });

  test("a database of schema version 1 still opens, with its breaker, records and waiting webhook", async () => {
    const storage = await freshStorage(engine);
    const stored = connect(storage);
    const dump = readFileSync(new URL(`stored/version-1.${engine}.sql`, import.meta.url), "utf8");
    for (const statement of dump.trim().split(/;$/m).filter(Boolean))
      await sql.raw(statement).execute(stored);

    const database = await open(storage);
    const inbox = new Inbox(database);
    const [lane] = await inbox.dueLanes();
    const [{ task, id: letter }] = await inbox.due(lane);
    const { id } = task.repository;
    const key = { repositoryId: id, headRepositoryId: id, branch: "agent/change-1" };
    const ledger = ledgerOf(database, task, letter);
    expect(task).toMatchObject({ type: "comment", comment: { body: "/handoff-gate reset" } });
    expect(fold(await ledger.read(key))).toMatchObject({ status: "open", cause: "halt", strikes: [{}] });
    expect(await ledger.append(key, entryOf("reset", "closed", 3))).toBe(true);
    expect((await auditIn(database)).map(({ command, type }) => command ?? type)).toEqual(
      expect.arrayContaining(["attempt", "halt", "reset"]),
    );
  });

  test("a database of a later version is refused", async () => {
    const storage = await freshStorage(engine);
    const { database } = await openDatabase(storage, () => {});
    await database
      .insertInto("schema_version")
      .values({ name: "9999", timestamp: "2099-01-01T00:00:00Z" })
      .execute();
    await database.destroy();
    await expect(open(storage)).rejects.toThrow("a newer handoff-gate wrote it");
  });
});
