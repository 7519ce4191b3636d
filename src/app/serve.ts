import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { sql } from "kysely";
import type { Probot } from "probot";
import { reasonOf } from "../core/words.js";
import { ApiError } from "../github/api.js";
import { startChores } from "./chores.js";
import { dashboardRoutes, hasDashboard } from "./dashboard/routes.js";
import { drain } from "./drain.js";
import { createProbot, GitHub } from "./github.js";
import { Judges } from "./judges/judges.js";
import { createMetrics } from "./metrics.js";
import { type Environment, readEnvironment } from "./platform/environment.js";
import { httpServer, promptly, type Routes } from "./platform/http.js";
import { embeddedQueue } from "./queue/embedded.js";
import { afterLull } from "./queue/lull.js";
import { type Drain, GRACE_SECONDS, type Queue } from "./queue/queue.js";
import { laneOf, taskSchema } from "./queue/tasks.js";
import type { Services } from "./services.js";
import { Sink } from "./sink.js";
import { openDatabase } from "./store/database.js";
import { Inbox } from "./store/inbox.js";
import { forget } from "./store/retention.js";
import { subscribe } from "./subscriptions.js";
import { webhookRoute } from "./webhooks.js";

const WARM_UP_MILLISECONDS = 1000;

const reporter = (probot: Probot, message: string) => (error: unknown) =>
  probot.log.error({ reason: reasonOf(error) }, message);

async function assemble(environment: Environment, probot: Probot, stopping: AbortSignal) {
  const { DATABASE_URL } = environment;
  const onError = reporter(probot, "The database failed");
  const { database, flush, scrub } = await openDatabase(environment, onError, (records) =>
    probot.log.info({ records }, "Counting the records of an earlier version"),
  );
  const inbox = new Inbox(database);
  const metrics = createMetrics(database, inbox);
  const sink = new Sink(environment, metrics);
  const services: Services = {
    database,
    inbox,
    metrics,
    sink,
    stopping,
    log: probot.log,
    dashboardOrigin: hasDashboard(environment) ? environment.PUBLIC_URL : undefined,
    judges: new Judges(environment),
    github: new GitHub(probot, (installation, seconds) =>
      sink.emit("rate_limit_triggered", { installation, seconds }),
    ),
    async forget(installation, repository) {
      await forget(database, installation, repository);
      await scrub();
    },
    async enqueue(delivery, task) {
      await inbox.add(delivery, task);
      await flush();
      queue.wake([laneOf(task)]).catch(onError);
    },
  };
  const work: Drain = (lane) => drain(services, lane).catch(onError);
  const runner = DATABASE_URL
    ? await (await import("./queue/postgres.js")).postgresQueue(DATABASE_URL, work, onError)
    : embeddedQueue(work);
  const queue: Queue = afterLull(runner, onError);
  return { services, queue };
}

function routesOf({ database, metrics }: Services, probot: Probot, environment: Environment): Routes {
  return {
    "POST /api/github/webhooks": webhookRoute(probot, metrics),
    "GET /healthz": async () => {
      await promptly(sql`select 1`.execute(database));
      return { body: "ok\n" };
    },
    "GET /metrics": async () => ({
      type: "text/plain; version=0.0.4",
      body: await promptly(metrics.registry.metrics()),
    }),
    ...dashboardRoutes(database, environment, reporter(probot, "GitHub did not answer for the dashboard")),
  };
}

async function listen(server: Server, { HOST, PORT }: Environment): Promise<string> {
  await once(server.listen(PORT, HOST), "listening").catch((cause: unknown) => {
    throw new Error(`Cannot listen on HOST and PORT: ${reasonOf(cause)}`, { cause });
  });
  return `http://${HOST.includes(":") ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`;
}

/** Wrong credentials do not stop the start, since webhooks can be stored until they are put right. */
async function signIn({ github, log }: Services): Promise<void> {
  await github.login().catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.status !== 401) return;
    log.error(
      { reason: error.message },
      "GitHub refuses the app. Check APP_ID, the private key and the clock.",
    );
  });
}

/** Runs the app until SIGTERM or SIGINT. */
export async function serve(variables: NodeJS.ProcessEnv): Promise<void> {
  const environment = readEnvironment(variables);
  // Left to itself, V8 lets each thread's heap grow to four times what it holds before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const stop = new AbortController();
  const stopped = once(stop.signal, "abort");
  const probot = await createProbot(environment);
  const { services, queue } = await assemble(environment, probot, stop.signal);
  let onMissed = () => {};
  await probot.load((app) =>
    subscribe(app, Number(environment.APP_ID), (delivery, task) =>
      promptly(services.enqueue(delivery, taskSchema.parse(task))).catch((error: unknown) => {
        onMissed();
        throw error;
      }),
    ),
  );
  const server = httpServer(routesOf(services, probot, environment), reporter(probot, "A request failed"));
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => stop.abort());
  try {
    // The first request loads Node's HTTP client, which would hold up the first webhooks.
    await Promise.race([signIn(services), setTimeout(WARM_UP_MILLISECONDS)]);
    probot.log.info(`Listening on ${await listen(server, environment)}`);
    onMissed = startChores(services, probot, queue, environment.RETENTION_DAYS);
    await stopped;
    probot.log.info("Shutting down");
  } finally {
    stop.abort();
    // Whatever still waits on GitHub by then must not keep the process alive.
    void setTimeout(GRACE_SECONDS * 1000, undefined, { ref: false }).then(() => process.exit());
    await Promise.all([new Promise((resolve) => server.close(resolve)), queue.stop()]);
    await services.sink.flush();
    await services.database.destroy();
  }
}
