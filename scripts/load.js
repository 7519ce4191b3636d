// 1,000 webhooks over 200 pull requests, against the fake GitHub. With DATABASE_URL, an empty database, on PostgreSQL.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { onStage, report, SOURCE_FILES } from "./demo/stage.js";

/** @import { Fake, Stage } from "./demo/stage.js" */

const PULL_REQUESTS = 200;
const PUSHES = 5;
const INSTALLATIONS = 10;
const SENDERS = 10;
const PATIENCE_MILLISECONDS = 300_000;
const BARS = { p99: 100, megabytes: 400 };

/**
 * Every other pull request ends valid.
 * @param {number} pull
 * @param {number} push
 */
function filesOf(pull, push) {
  const line = push === PUSHES && pull % 2 === 0 ? 12 : 100 + push;
  const Findings = `Memory grows with every distinct key, as run ${pull} showed.`;
  return {
    "reports/cache.md": report({ Findings, Evidence: `See \`src/cache.ts:${line}\`: no expiry → growth.` }),
  };
}

/** @param {Stage} stage */
function openPullRequests({ github, app }) {
  const repos = Array.from({ length: INSTALLATIONS }, (_, index) =>
    github.createRepo(`team-${index}/shop`, { files: SOURCE_FILES }),
  );
  for (const repo of repos) app.install(repo);
  return Array.from({ length: PULL_REQUESTS }, (_, index) =>
    repos[index % INSTALLATIONS].openPull({ files: filesOf(index, 1) }),
  );
}

/**
 * A burst of one push to each pull request. It is answered before the next, so that no run serves two webhooks.
 * @param {Stage} stage
 * @param {Worker} sender
 * @param {Fake[]} pulls
 * @param {number} push
 */
async function burst({ app, server }, sender, pulls, push) {
  if (push > 1) for (const [index, pull] of pulls.entries()) pull.push(filesOf(index, push));
  const bodies = pulls.map((pull) => {
    const { payload } = pull.event(push === 1 ? "opened" : "synchronize");
    return JSON.stringify({ ...payload, installation: { id: app.installationOf(pull.repo).id } });
  });
  const start = performance.now();
  sender.postMessage(bodies);
  const [deliveries] = await once(sender, "message");
  await server.idle(PATIENCE_MILLISECONDS);
  return { deliveries, seconds: (performance.now() - start) / 1000 };
}

/**
 * @param {Fake} pull
 * @param {number} index
 */
const isRight = (pull, index) =>
  pull.comments.length === 1 &&
  pull.check("handoff-gate/breaker")?.conclusion === (index % 2 ? "failure" : "success");

const { DATABASE_URL } = process.env;

// A run that is interrupted has met no bar.
process.exitCode = 1;
await onStage({ ...(DATABASE_URL && { DATABASE_URL }) }, async (stage) => {
  const { github, app, server } = stage;
  const pulls = openPullRequests(stage);
  const workerData = { url: server.webhookUrl, secret: app.webhookSecret, senders: SENDERS };
  const sender = new Worker(new URL("load/sender.js", import.meta.url), { workerData });
  const bursts = [];
  for (let push = 1; push <= PUSHES; push++) bursts.push(await burst(stage, sender, pulls, push));

  const seconds = bursts.reduce((total, each) => total + each.seconds, 0);
  const deliveries = bursts.flatMap((each) => each.deliveries);
  const times = deliveries.map(({ milliseconds }) => milliseconds).toSorted((a, b) => a - b);
  const [p50 = NaN, p99 = NaN] = [0.5, 0.99].map((share) => times[Math.ceil(share * times.length) - 1]);
  const megabytes = (await server.metric("handoff_gate_peak_memory_bytes")) / 1e6;
  const acknowledged = deliveries.filter(({ status }) => status === 200).length;
  const right = pulls.filter(isRight).length;
  /** @param {number} total */
  const each = (total) => (total / deliveries.length).toFixed(1);
  console.log(`${DATABASE_URL ? "PostgreSQL" : "SQLite"}, Node ${process.version}, ${availableParallelism()} cores
acknowledged   ${acknowledged} of ${deliveries.length}, from ${SENDERS} senders at once
in             ${p50.toFixed(1)} ms at p50, ${p99.toFixed(1)} ms at p99 (bar: ${BARS.p99})
peak memory    ${megabytes.toFixed(0)} MB (bar: ${BARS.megabytes})
throughput     ${(deliveries.length / seconds).toFixed(1)} webhooks answered a second
requests       ${each(github.requests.length)} a webhook, ${each(github.requestsTo((/** @type {Request} */ { method }) => method !== "GET").length)} of them writes
right result   ${right} of ${PULL_REQUESTS} pull requests`);
  const isSound = acknowledged === deliveries.length && right === PULL_REQUESTS;
  process.exitCode = isSound && p99 <= BARS.p99 && megabytes < BARS.megabytes ? 0 : 1;
});
// Ctrl+C may have left a burst waiting for the server.
process.exit();
