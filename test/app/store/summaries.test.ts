import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeAudit } from "../../../src/app/store/audit.js";
import { catchUp } from "../../../src/app/store/catch-up.js";
import { openDatabase } from "../../../src/app/store/database.js";
import { Inbox } from "../../../src/app/store/inbox.js";
import { listRecords } from "../../../src/app/store/lists.js";
import { forget } from "../../../src/app/store/retention.js";
import { HOUR, SPANS, summariesOver } from "../../../src/app/store/summaries.js";
import { addSummary, countRecord, latencyAt, NO_AGENT } from "../../../src/app/store/summary.js";
import { AttemptTable } from "../../../src/cli/stats/attempt-table.js";
import { remember } from "../../../src/core/objects.js";
import { countTry } from "../../../src/engine/audit/counts.js";
import { attempt, hoursAgo, outage } from "../dashboard/support.js";
import { ENGINES, freshStorage } from "../support.js";

const START = Date.UTC(2026, 2, 2, 10, 7);
const MINUTE = 60_000;
const taskOf = (id) => ({ installation: id < 3 ? 1 : 2, repository: { id } });

const document = fc.record({
  path: fc.constantFrom("a.md", "b.md", "c.md"),
  kind: fc.constantFrom("report", "report", "config"),
  contentHash: fc.constantFrom("x", "y"),
  agent: fc.constantFrom("qa", "docs", undefined, undefined),
  rules: fc.subarray(["title", "token-budget"]),
});
const push = fc.record({
  id: fc.integer({ min: 1, max: 3 }),
  branch: fc.nat(8).map(String),
  fork: fc.constantFrom(undefined, 7),
  retry: fc.constantFrom(0, 0, 2),
  documents: fc.uniqueArray(document, { selector: ({ path }) => path, minLength: 1 }),
});
/** About ten days of attempts, each a repository's id and its records. */
const PUSHES = fc.sample(push, { seed: 16, numRuns: 150 }).map(({ id, documents, ...shared }, index) => {
  const time = new Date(START + index * 97 * MINUTE).toISOString();
  const records = documents.map((each) =>
    attempt(each.rules, { ...shared, ...each, time, repository: `acme/${id}` }),
  );
  return { id, records };
});

function inStats(pushes, since) {
  const table = new AttemptTable();
  for (const { records } of pushes.toReversed()) for (const record of records) table.add(record);
  const agents = new Map();
  for (const each of table.counted(since)) {
    if (each.try !== "repeat")
      countTry(
        remember(agents, each.countedAs, () => new Map()),
        each.try,
        each,
      );
  }
  return agents;
}

async function inStore(database, scope, step = HOUR) {
  const sum = [...(await summariesOver(database, scope, step)).values()].reduce(
    (a, b) => addSummary(a, b),
    new Map(),
  );
  sum.delete(NO_AGENT);
  return sum;
}

async function open(engine) {
  const { database } = await openDatabase(await freshStorage(engine), () => {});
  onTestFinished(() => database.destroy());
  return database;
}

const write = (database, { id, records }) =>
  database.transaction().execute((transaction) => writeAudit(transaction, taskOf(id), records));

/** As the first release stored them. */
async function writeUncounted(database, pushes) {
  const rows = pushes.flatMap(({ id, records }) =>
    records.map((record) => ({
      installation_id: taskOf(id).installation,
      repository_id: id,
      time: Date.parse(record.time),
      body: JSON.stringify(record),
    })),
  );
  await database.insertInto("audit").values(rows).execute();
}

describe.each(ENGINES)("on %s", (engine) => {
  test("stored counts equal those of stats, from any moment and for any repositories", async () => {
    const database = await open(engine);
    await writeUncounted(database, PUSHES.slice(0, 60));
    await catchUp(database);
    await writeUncounted(database, PUSHES.slice(60, 100));
    await Promise.all([catchUp(database), catchUp(database)]);
    for (const each of PUSHES.slice(100)) await write(database, each);
    for (const minutes of [-5, 0, 0.001, 96, 97, 9 * 97, 3000, 9700, 20_000]) {
      const since = START + minutes * MINUTE;
      for (const repositories of [undefined, [2], [1, 3]]) {
        const expected = inStats(
          PUSHES.filter(({ id }) => repositories?.includes(id) ?? true),
          since,
        );
        for (const step of [SPANS[1], 2 * SPANS[3]])
          expect(await inStore(database, { repositories, since }, step)).toEqual(expected);
      }
    }
  });

  test("an earlier version's run that could not check is settled by a later attempt on its pull request", async () => {
    const database = await open(engine);
    const at = (hours, pullRequest) => ({ time: hoursAgo(hours), pullRequest });
    const records = [
      attempt([], at(4, 1)),
      outage("", at(3, 1)),
      outage("", at(2, 2)),
      attempt([], at(1, 2)),
    ];
    await writeUncounted(database, [{ id: 1, records }]);
    await catchUp(database);
    expect(await listRecords(database, "unchecked", { since: 0 }, { offset: 0, limit: 5 })).toMatchObject([
      { pull_request: 1, unsettled: 1 },
      { pull_request: 2, unsettled: 0 },
    ]);
  });

  test("writers at the same moment lose no count", async () => {
    const database = await open(engine);
    const pushes = Array.from({ length: 12 }, (_, index) => ({ id: (index % 3) + 1, records: [attempt()] }));
    await Promise.all(pushes.map((each) => write(database, each)));
    expect((await inStore(database, { since: 0 })).get("qa").get("first:accepted")).toBe(12);
  });

  test("what is forgotten leaves the shared totals, even if the deletion is cut short", async () => {
    const database = await open(engine);
    await writeUncounted(database, PUSHES);
    await catchUp(database);
    const expectOnly = async (...ids) =>
      expect(await inStore(database, { since: 0 })).toEqual(
        inStats(
          PUSHES.filter(({ id }) => ids.includes(id)),
          0,
        ),
      );
    await forget(database, 1, 2);
    await expectOnly(1, 3);

    await sql`alter table branches rename to elsewhere`.execute(database);
    await expect(forget(database, 1)).rejects.toThrow("branches");
    await sql`alter table elsewhere rename to branches`.execute(database);
    const inbox = new Inbox(database);
    expect(await inbox.dueLanes()).toEqual([{ name: "1/uninstall", installation: 1 }]);
    await forget(database, 1);
    await expectOnly(3);
    const left = await database.selectFrom("audit_index").select("repository_id").distinct().execute();
    expect([left, await inbox.backlog()]).toEqual([[{ repository_id: 3 }], 0]);
  });
});

test("on SQLite, which shares the thread, an uninstall lets other work in before it has deleted everything", async () => {
  const database = await open("sqlite");
  await write(database, { id: 1, records: Array.from({ length: 500 }, () => attempt()) });
  const seen = new Set();
  const forgetting = forget(database, 1);
  while (!seen.has(0)) {
    seen.add((await database.selectFrom("audit").select("id").execute()).length);
    await setImmediate();
  }
  await forgetting;
  expect([...seen].filter((left) => left > 0 && left < 500)).not.toEqual([]);
});

test("a percentile of latency is right to within 5%", () => {
  const summary = new Map();
  for (let ms = 1; ms <= 2000; ms++)
    countRecord(summary, { agent: "qa", try: "first" }, attempt([], { latencyMs: ms }));
  for (const share of [0.1, 0.5, 0.95, 1])
    expect(Math.abs(latencyAt(summary.get(NO_AGENT), share) / (2000 * share) - 1)).toBeLessThan(0.05);
  expect(latencyAt(new Map(), 0.5)).toBeNull();
});
