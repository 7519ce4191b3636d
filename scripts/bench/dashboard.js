// The dashboard, `stats` and an uninstall, with a million records. With DATABASE_URL, an empty database, on PostgreSQL.
import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { addPast, ownerOf, pullsOf, rewriteHistory } from "../demo/history.js";
import { install, scenes } from "../demo/scenes.js";
import { onStage } from "../demo/stage.js";

/** @import { Fake, Stage } from "../demo/stage.js" */
/** @import { Database, Past } from "../demo/history.js" */

/** The default leaves a little over a million records. Give fewer thousands of pull requests for a quick look. */
const PULL_REQUESTS = 1000 * Number(process.argv[2] ?? 202);
const [DOCUMENTS, REPOSITORIES, AGENTS, OPEN_BREAKERS] = [4, 100, 20, 500];
const LAST_PAGE = "?days=90&failures=1000000";
const LOADS = 7;
const BARS = { page: 300, acknowledgement: 250, stats: 200, server: 400 };
const TOKEN = "token-for-the-benchmark";
const OPERATOR = { authorization: `Bearer ${TOKEN}` };

let isMet = true;

/** @type {(name: string, value: number, unit: string, bar?: number) => void} */
function show(name, value, unit, bar = Infinity) {
  isMet &&= value < bar;
  console.log(
    `${name.padEnd(58)}${value.toFixed(0).padStart(8)} ${unit}${value < bar ? "" : ` (bar: ${bar})`}`,
  );
}

/**
 * Gives each pull request a copy of a ledger that was played. Some get the open one.
 * @param {Database} database
 * @param {Past} past
 */
async function addLedgers(database, past) {
  const played = await database.selectFrom("ledgers").selectAll().orderBy("strikes").execute();
  const events = await database.selectFrom("events").selectAll().execute();
  const [closed, open] = ["closed", "open"].map((wanted) => played.find(({ status }) => status === wanted));
  /** @type {Record<string, Fake[]>} */
  const rows = { ledgers: [], events: [] };
  let count = 0;
  for (const [first] of pullsOf(past)) {
    const model = count++ % (PULL_REQUESTS / OPEN_BREAKERS) === 0 ? open : closed;
    const { record, time, ...owner } = /** @type {Fake} */ (first);
    const place = { repository: record.repository, pull_request: record.pullRequest, updated_at: time };
    const id = hash("sha256", String(count));
    rows.ledgers?.push({ ...model, ...owner, ...place, id });
    for (const event of events)
      if (event.ledger_id === model?.id) rows.events?.push({ ...event, ledger_id: id });
    if (count % 1000 > 0) continue;
    for (const [table, batch] of Object.entries(rows))
      await database.insertInto(table).values(batch.splice(0)).execute();
  }
}

/** @type {(stage: Stage, login: string) => Promise<Record<string, string>>} */
async function signIn({ server }, login) {
  /** @param {Response} reply */
  const cookieOf = (reply) => ({ cookie: reply.headers.getSetCookie()[0]?.split(";")[0] ?? "" });
  /** @type {(reply: Response, options: RequestInit) => Promise<Response>} */
  const follow = (reply, options) =>
    fetch(reply.headers.get("location") ?? "", { ...options, redirect: "manual" });
  const leaving = await fetch(`${server.url}/dashboard/sign-in`, { redirect: "manual" });
  const consent = await follow(leaving, { method: "POST", body: new URLSearchParams({ login }) });
  return cookieOf(await follow(consent, { headers: cookieOf(leaving) }));
}

/** @type {(stage: Stage, who: string, headers: Record<string, string>, paths: string[]) => Promise<void>} */
async function timePages({ server }, who, headers, paths) {
  for (const path of paths) {
    const times = [];
    for (let load = 0; load < LOADS; load++) {
      const start = performance.now();
      const reply = await fetch(`${server.url}/dashboard${path}`, { headers });
      if (!(await reply.text()).includes("acme/"))
        throw new Error(`${path} gave ${reply.status}, and no records.`);
      times.push(performance.now() - start);
    }
    show(`${who}: /dashboard${path}`, times.sort((a, b) => a - b)[(LOADS - 1) / 2] ?? NaN, "ms", BARS.page);
  }
}

/** @param {Stage} stage */
async function measureStats({ server }) {
  const [probe = "", cli = ""] = ["peak-memory.cjs", "../../dist/cli.js"].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const log = await server.get("/dashboard/audit.jsonl");
  /** @type {Fake} */
  const child = spawn(process.execPath, ["--require", probe, cli, "stats", "-", "--format", "json"], {
    stdio: ["pipe", "pipe", "inherit", "pipe"],
  });
  const [output, kilobytes] = await Promise.all([
    text(child.stdout),
    text(child.stdio[3]),
    pipeline(log.body, child.stdin),
    once(child, "close"),
  ]);
  show(
    `stats, over ${JSON.parse(output).total.tries} tries: peak memory`,
    (Number(kilobytes) * 1024) / 1e6,
    "MB",
    BARS.stats,
  );
}

/** @type {(stage: Stage, leaving: Fake, staying: Fake) => Promise<void>} */
async function measureUninstall({ app, server }, leaving, staying) {
  const event = staying.openPull({ files: { "notes.txt": "Nothing to check." } }).event("labeled");
  const start = performance.now();
  const deliveries = [await app.deliver(app.uninstall(leaving))];
  const isOver = async () => (await server.metric("handoff_gate_backlog")) === 0;
  do {
    deliveries.push(await app.deliver(event));
    await setTimeout(500);
  } while (!(await isOver()));
  await server.idle();
  if (deliveries.some(({ status }) => status !== 200)) throw new Error("A webhook was refused.");
  if ((await server.audit()).length > 100) throw new Error("The uninstall left records behind.");
  show("uninstall", (performance.now() - start) / 1000, "s");
  const slowest = Math.max(...deliveries.map(({ milliseconds }) => milliseconds));
  show(`slowest of ${deliveries.length} acknowledgements meanwhile`, slowest, "ms", BARS.acknowledgement);
}

const { DATABASE_URL } = process.env;

// A run that is interrupted has met no bar.
process.exitCode = 1;
await onStage({ DASHBOARD_TOKEN: TOKEN, ...(DATABASE_URL && { DATABASE_URL }) }, async (stage) => {
  console.log(
    `${DATABASE_URL ? "PostgreSQL" : "SQLite"}, Node ${process.version}, ${availableParallelism()} cores`,
  );
  const small = install(stage, "small/shop");
  const models = await scenes(stage).ordinaryWork(small);
  await scenes(stage).trouble([small, small, small]);
  models.push((await stage.server.audit()).filter((/** @type {Fake} */ { type }) => type === "error"));
  const repos = Array.from({ length: REPOSITORIES }, (_, index) =>
    stage.github.createRepo(`acme/shop-${index}`),
  );
  const installation = stage.app.install(...repos);
  for (const [index, repo] of repos.entries()) repo.grant(index < 10 ? "rita" : "maria", "read");
  const repositories = repos.map((repo) => ownerOf(stage, repo));
  /** @type {Past["agents"]} */
  const agents = Object.fromEntries(
    Array.from({ length: AGENTS }, (_, index) => [`agent-${index}`, [0.2, 0.2]]),
  );
  const past = { models, repositories, agents, pulls: PULL_REQUESTS, days: 89, documents: DOCUMENTS };
  const { url } = stage.server;
  let written = 0;
  const fill = async (/** @type {Database} */ database) => {
    await addPast(database, past);
    await addLedgers(database, past);
    const { total } = await database
      .selectFrom("audit")
      .select(({ fn }) => fn.countAll().as("total"))
      .executeTakeFirstOrThrow();
    show("stored", Number(total), "records");
    written = performance.now();
  };
  await rewriteHistory(stage, fill, { PORT: new URL(url).port, ...stage.app.signInAt(url) });
  show("start, counting every record", (performance.now() - written) / 1000, "s");
  const resident = await stage.server.metric("process_resident_memory_bytes");
  show("the server's memory after that", resident / 1e6, "MB", BARS.server);

  const periods = [1, 7, 30, 90].map((days) => `?days=${days}`);
  const [[first] = []] = pullsOf(past);
  await timePages(stage, "token", OPERATOR, [
    ...periods,
    "?days=90&repository=acme/shop-7",
    LAST_PAGE,
    "/agents/agent-3?days=90",
    `/pulls/${first?.record.repository}/${first?.record.pullRequest}`,
  ]);
  await timePages(stage, "10 repositories", await signIn(stage, "rita"), periods);
  await timePages(stage, "90 repositories", await signIn(stage, "maria"), [...periods, LAST_PAGE]);
  await measureStats(stage);
  await measureUninstall(stage, installation, small);
  process.exitCode = isMet ? 0 : 1;
});
// Ctrl+C may have left a step waiting for the server.
process.exit();
