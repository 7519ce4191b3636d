import type { CreateTableBuilder, Generated, Kysely, Migration } from "kysely";
import type { Breaker } from "../../engine/breaker/state.js";

/** Every row names its owner, so that one installation's data can be deleted. */
interface Owned {
  installation_id: number;
  /** 0 for what concerns the whole installation. */
  repository_id: number;
}

/** Times are in milliseconds since 1970, and each `body` is JSON. */
export interface Tables {
  inbox: Owned & {
    id: Generated<number>;
    delivery: string;
    lane: string;
    /** Null once done. The row stays for a while, so that a repeated delivery is known. */
    body: string | null;
    received_at: number;
    /** Null once done. */
    due_at: number | null;
    tries: number;
  };
  /** The state that each ledger's events lead to, for the dashboard and for retention. */
  ledgers: Owned & {
    id: string;
    repository: string;
    /** 0 once it is closed, until it is reopened or another takes over the branch. */
    pull_request: number;
    author: string;
    status: Breaker["status"];
    cause: Breaker["cause"] | null;
    strikes: number;
    updated_at: number;
  };
  events: { ledger_id: string; id: string; body: string };
  audit: Owned & { id: Generated<number>; time: number; body: string };
}

export type Database = Kysely<Tables>;
export type Engine = "sqlite" | "postgres";

type Table = CreateTableBuilder<string, string>;

const required = (type: "text" | "bigint", names: string[]) => (table: Table) =>
  names.reduce((built, name) => built.addColumn(name, type, (column) => column.notNull()), table);

const serialId = (engine: Engine) => (table: Table) =>
  engine === "sqlite"
    ? table.addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
    : table.addColumn("id", "bigserial", (column) => column.primaryKey());

// Kysely runs SQLite's migrations outside a transaction, so each step must bear repeating after a crash.
async function createTables({ schema }: Kysely<unknown>, engine: Engine): Promise<void> {
  const table = (name: string): Table => schema.createTable(name).ifNotExists();
  const index = (name: string, column: string) =>
    schema.createIndex(`${name}_${column}`).ifNotExists().on(name).column(column);
  const owner = ["installation_id", "repository_id"];
  const steps = [
    table("inbox")
      .$call(serialId(engine))
      .$call(required("bigint", [...owner, "received_at", "tries"]))
      .$call(required("text", ["delivery", "lane"]))
      .addColumn("body", "text")
      .addColumn("due_at", "bigint")
      .addUniqueConstraint("inbox_delivery", ["delivery"]),
    table("ledgers")
      .$call(required("text", ["id", "repository", "author", "status"]))
      .$call(required("bigint", [...owner, "pull_request", "strikes", "updated_at"]))
      .addColumn("cause", "text")
      .addPrimaryKeyConstraint("ledgers_key", ["id"]),
    table("events")
      .addColumn("ledger_id", "text", (column) =>
        column.notNull().references("ledgers.id").onDelete("cascade"),
      )
      .$call(required("text", ["id", "body"]))
      .addPrimaryKeyConstraint("events_key", ["ledger_id", "id"]),
    table("audit")
      .$call(serialId(engine))
      .$call(required("bigint", [...owner, "time"]))
      .$call(required("text", ["body"])),
    index("inbox", "lane"),
    index("inbox", "due_at"),
    index("ledgers", "status"),
    index("audit", "time"),
  ];
  for (const step of steps) await step.execute();
}

/** The schema's version is the last of these that has run. A released one never changes: add another. */
export const migrations = (engine: Engine): Record<string, Migration> => ({
  "0001": { up: (database) => createTables(database, engine) },
});
