// Weeks cannot be played in a minute, so the past is made of copies of what was played, written into the database.
import { join } from "node:path";
import { Kysely, PostgresDialect, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import pg from "pg";

/** @import { Fake, Stage } from "./stage.js" */
/** @typedef {Kysely<any>} Database */

const HOUR = 3_600_000;
const MINUTES_BETWEEN_PUSHES = 9;
const ROWS_AT_ONCE = 2000;
/** Above the numbers of the pull requests that are played. */
const FIRST_NUMBER = 101;

/**
 * Stops the server, changes its records, and starts it again. It then counts them anew, as it does an older version's.
 * @param {Stage} stage
 * @param {(database: Database) => Promise<void>} change
 * @param {Record<string, string>} variables
 */
export async function rewriteHistory(stage, change, variables = {}) {
  const { DATABASE_URL, DATA_DIR = "" } = stage.variables;
  await stage.server.stop();
  const dialect = DATABASE_URL
    ? new PostgresDialect({ pool: new pg.Pool({ connectionString: DATABASE_URL }) })
    : new SqliteDialect({ database: new Sqlite(join(DATA_DIR, "handoff-gate.db")) });
  /** @type {Database} */
  const database = new Kysely({ dialect });
  await database.transaction().execute(async (transaction) => {
    for (const table of ["audit_index", "summaries", "branches"])
      await transaction.deleteFrom(table).execute();
    await change(transaction);
  });
  await database.destroy();
  await stage.start(variables);
}

/**
 * Moves a pull request that was played into the past, with its pushes some minutes apart.
 * @param {Database} database
 * @param {Fake} pull
 * @param {number} hours
 */
export async function backdate(database, { repo, number }, hours) {
  /** @param {number} step */
  const timeAt = (step) => new Date(Date.now() - hours * HOUR + step * MINUTES_BETWEEN_PUSHES * 60_000);
  const rows = await database
    .selectFrom("audit")
    .selectAll()
    .where("repository_id", "=", repo.id)
    .orderBy("id")
    .execute();
  const own = rows.filter(({ body }) => JSON.parse(body).pullRequest === number);
  for (const [step, { id, body }] of own.entries()) {
    const time = timeAt(step);
    const changes = { time: time.getTime(), body: JSON.stringify({ ...JSON.parse(body), time }) };
    await database.updateTable("audit").set(changes).where("id", "=", id).execute();
  }
  const ledger = await database
    .updateTable("ledgers")
    .set({ waiting_since: null })
    .where("repository_id", "=", repo.id)
    .where("pull_request", "=", number)
    .returning("id")
    .executeTakeFirstOrThrow();
  for (const { id, body } of await database
    .selectFrom("events")
    .selectAll()
    .where("ledger_id", "=", ledger.id)
    .execute()) {
    const event = JSON.parse(body);
    const changes = { body: JSON.stringify({ ...event, at: timeAt(event.sequence - 1) }) };
    await database
      .updateTable("events")
      .set(changes)
      .where("ledger_id", "=", ledger.id)
      .where("id", "=", id)
      .execute();
  }
}

/**
 * @typedef {object} Past
 * @property {Fake[][]} models The records of some pull requests. The first made no mistake.
 * @property {{ installation_id: number, repository_id: number, name: string }[]} repositories
 * @property {Record<string, [number, number]>} agents The share of pull requests in which each slips, at first and now.
 * @property {number} pulls
 * @property {number} days
 * @property {number} [documents] In each pull request.
 */

/**
 * Each pull request's rows, oldest first, and the same at every run.
 * @param {Past} past
 */
export function* pullsOf({
  models: [flawless = [], ...flawed],
  repositories,
  agents,
  pulls,
  days,
  documents = 1,
}) {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  /** @type {<T>(items: T[]) => T} */
  const oneOf = (items) => /** @type {Fake} */ (items[Math.floor(random() * items.length)]);
  const [end, team] = [Date.now() - HOUR, Object.entries(agents)];
  for (let index = 0; index < pulls; index++) {
    const progress = (index + random()) / pulls;
    const [[agent, [atFirst, now]], { name, ...owner }] = [oneOf(team), oneOf(repositories)];
    const model = random() < atFirst + (now - atFirst) * progress ? oneOf(flawed) : flawless;
    const number = FIRST_NUMBER + index;
    const place = { repository: name, pullRequest: number, branch: `agent/change-${number}` };
    const author = { agent, actor: `${agent}-agent[bot]` };
    const paths = Array.from({ length: documents }, (_, part) => `reports/cache-${number + part}.md`);
    yield model.flatMap(({ try: _try, countedAs: _countedAs, ...record }, step) => {
      const time =
        Math.round(end - (1 - progress) * days * 24 * HOUR) + step * MINUTES_BETWEEN_PUSHES * 60_000;
      const latencyMs = Math.round(250 + 300 * random() + 900 * random() ** 8);
      const shared = { ...record, ...place, ...author, time: new Date(time), latencyMs };
      return paths.map((path) => ({ ...owner, time, record: { ...shared, path } }));
    });
  }
}

/**
 * @param {Database} database
 * @param {Past} past
 */
export async function addPast(database, past) {
  /** @type {object[]} */
  const rows = [];
  const flush = () => rows.length > 0 && database.insertInto("audit").values(rows.splice(0)).execute();
  for (const pull of pullsOf(past)) {
    for (const { record, ...row } of pull) rows.push({ ...row, body: JSON.stringify(record) });
    if (rows.length >= ROWS_AT_ONCE) await flush();
  }
  await flush();
}

/**
 * @param {Stage} stage
 * @param {Fake} repo
 */
export const ownerOf = ({ app }, repo) => ({
  installation_id: app.installationOf(repo).id,
  repository_id: repo.id,
  name: repo.fullName,
});
