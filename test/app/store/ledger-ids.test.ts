import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../src/app/store/database.js";
import { Inbox } from "../../../src/app/store/inbox.js";
import { ledgerFor } from "../../../src/app/store/ledger.js";
import { fold } from "../../../src/engine/breaker/fold.js";
import { connect, ENGINES, freshStorage } from "../support.js";

const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");

test.each(ENGINES)(
  "on %s, the ledgers that version 0.1 kept for two authors become one, and its halt holds",
  async (engine) => {
    const storage = await freshStorage(engine);
    const old = connect(storage);
    for (const statement of stored(`version-1.${engine}.sql`).trim().split(/;$/m).filter(Boolean))
      await sql.raw(statement).execute(old);
    for (const [table, rows] of Object.entries(JSON.parse(stored("two-authors.json"))))
      await old
        .insertInto(engine === "postgres" ? `public.${table}` : table)
        .values(rows)
        .execute();

    const { database } = await openDatabase(storage, () => {});
    onTestFinished(() => database.destroy());
    const task = {
      type: "pull",
      installation: 1006,
      repository: { id: 1001, owner: "acme", name: "shop" },
      number: 2,
    };
    await new Inbox(database).add("delivery", task);
    const { id: letter } = await database
      .selectFrom("inbox")
      .select("id")
      .where("delivery", "=", "delivery")
      .executeTakeFirst();
    const ledger = ledgerFor(database, { letter, task }, () => {});
    const key = { repositoryId: 1001, headRepositoryId: 1001, branch: "agent/refunds" };
    expect(await ledger.read({ ...key, branch: "other" })).toEqual([]);

    const breakers = (await Promise.all([ledger.read(key), ledger.read(key)])).map(fold);
    expect(breakers[0]).toEqual(breakers[1]);
    expect(breakers[0]).toMatchObject({ status: "open", cause: "halt", strikes: [{}] });
    expect(breakers[0].commands.map(({ instruction }) => instruction.name).toSorted()).toEqual([
      "halt",
      "reset",
    ]);
    const rows = await database
      .selectFrom("ledgers")
      .select("status")
      .where("repository_id", "=", 1001)
      .execute();
    expect(rows).toEqual([{ status: "open" }]);
  },
);
