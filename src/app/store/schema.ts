import {
  type CreateTableBuilder,
  type Generated,
  type Kysely,
  type Migration,
  PostgresIntrospector,
  sql,
} from "kysely";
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
    /** Since when it has needed a person. Null while it is closed. */
    waiting_since: number | null;
  };
  events: { ledger_id: string; id: string; body: string };
  audit: Owned & { id: Generated<number>; time: number; body: string };
  /** What the dashboard's lists look for in each audit record. A record is counted once it has a row here. */
  audit_index: {
    id: number;
    repository_id: number;
    pull_request: number;
    time: number;
    /** Empty for what is no attempt. */
    agent: string;
    /** Null for what is neither a try nor a run that could not check. */
    try: "first" | "retry" | null;
    outcome: "accepted" | "rejected" | "injection" | "unchecked" | null;
    /** 1 for a run that could not check, until its pull request is checked or closed. */
    unsettled: 0 | 1;
  };
  /** A `Summary` of the records in `span` milliseconds from `start`. The owner 0 has those of all owners. */
  summaries: Owned & { span: number; start: number; body: string };
  /** A `BranchHistory`. */
  branches: Owned & { id: string; updated_at: number; body: string };
  /** Each name that a repository has had, and when it was last seen under it. */
  repositories: Owned & { name: string; updated_at: number };
  /** The dashboard's, until they expire or are ended. */
  sessions: { id: string; expires_at: number };
  schema_version: { name: string; timestamp: string };
}

export type Database = Kysely<Tables>;
export type Engine = "sqlite" | "postgres";

export const isPostgres = ({ introspection }: Database): boolean =>
  introspection instanceof PostgresIntrospector;

type Table = CreateTableBuilder<string, string>;

const OWNER = ["installation_id", "repository_id"];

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
  const steps = [
    table("inbox")
      .$call(serialId(engine))
      .$call(required("bigint", [...OWNER, "received_at", "tries"]))
      .$call(required("text", ["delivery", "lane"]))
      .addColumn("body", "text")
      .addColumn("due_at", "bigint")
      .addUniqueConstraint("inbox_delivery", ["delivery"]),
    table("ledgers")
      .$call(required("text", ["id", "repository", "author", "status"]))
      .$call(required("bigint", [...OWNER, "pull_request", "strikes", "updated_at"]))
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
      .$call(required("bigint", [...OWNER, "time"]))
      .$call(required("text", ["body"])),
    index("inbox", "lane"),
    index("inbox", "due_at"),
    index("ledgers", "status"),
    index("audit", "time"),
  ];
  for (const step of steps) await step.execute();
}

/** Only adds, and leaves the new tables to be filled by `catchUp`. */
async function addCounts(database: Kysely<unknown>, engine: Engine): Promise<void> {
  const { schema } = database;
  const table = (name: string): Table => schema.createTable(name).ifNotExists();
  const index = (name: string, on: string, columns: string[]) =>
    schema.createIndex(`${on}_${name}`).ifNotExists().on(on).columns(columns);
  const list = (name: string, condition: string, ...first: string[]) =>
    index(name, "audit_index", [...first, "time", "id", "repository_id", "agent", "outcome"]).where(
      sql.raw<boolean>(condition),
    );
  const steps = [
    table("audit_index")
      .addColumn("id", engine === "sqlite" ? "integer" : "bigint", (column) =>
        column.primaryKey().references("audit.id").onDelete("cascade"),
      )
      .$call(required("bigint", ["repository_id", "pull_request", "time", "unsettled"]))
      .$call(required("text", ["agent"]))
      .addColumn("try", "text")
      .addColumn("outcome", "text"),
    table("summaries")
      .$call(required("bigint", [...OWNER, "span", "start"]))
      .$call(required("text", ["body"]))
      .addPrimaryKeyConstraint("summaries_key", ["repository_id", "span", "start", "installation_id"]),
    table("branches")
      .$call(required("bigint", [...OWNER, "updated_at"]))
      .$call(required("text", ["id", "body"]))
      .addPrimaryKeyConstraint("branches_key", ["id"]),
    table("repositories")
      .$call(required("bigint", [...OWNER, "updated_at"]))
      .$call(required("text", ["name"]))
      .addPrimaryKeyConstraint("repositories_key", [...OWNER, "name"]),
    table("sessions")
      .$call(required("text", ["id"]))
      .$call(required("bigint", ["expires_at"]))
      .addPrimaryKeyConstraint("sessions_key", ["id"]),
    ...["inbox", "ledgers", "audit", "branches"].map((name) => index("owner", name, OWNER)),
    index("owner", "summaries", ["installation_id", "start", "repository_id"]),
    ...["ledgers", "branches"].map((name) => index("updated_at", name, ["updated_at"])),
    index("start", "summaries", ["start"]),
    index("pull", "audit_index", ["repository_id", "pull_request", "time"]),
    list("rejections", "outcome in ('rejected', 'injection')"),
    list("injections", "outcome = 'injection'"),
    list("unchecked", "outcome = 'unchecked'", "unsettled"),
  ];
  for (const step of steps) await step.execute();
  const tables = engine === "sqlite" ? await database.introspection.getTables() : [];
  if (!tables.some(({ columns }) => columns.some(({ name }) => name === "waiting_since")))
    await schema.alterTable("ledgers").addColumn("waiting_since", "bigint").execute();
}

/** The schema's version is the last of these that has run. A released one never changes: add another. */
export const migrations = (engine: Engine): Record<string, Migration> => ({
  "0001": { up: (database) => createTables(database, engine) },
  "0002": { up: (database) => addCounts(database, engine) },
});
