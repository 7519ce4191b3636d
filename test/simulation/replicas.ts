import { drain } from "../../src/app/drain.js";
import { taskSchema } from "../../src/app/queue/tasks.js";
import { Inbox } from "../../src/app/store/inbox.js";
import { ledgerFor } from "../../src/app/store/ledger.js";
import { subscribe } from "../../src/app/subscriptions.js";
import { fold } from "../../src/engine/breaker/fold.js";
import { checkRunJson } from "../support/fake-github/json.js";
import { judge } from "./judge.js";

const REPLICAS = 2;
const nothing = () => {};

/** The app's own inbox, jobs and ledger on one database. A paused job's lease lapses, and the other replica takes its lane. */
export function replicas(scheduler, repo, database) {
  const app = repo.world.createApp({ slug: "gate" });
  const installation = app.install(repo);
  const token = app.token(installation);
  const inbox = new Inbox(database);
  const handlers = new Map();
  const accept = (delivery, task) => inbox.add(delivery, taskSchema.parse(task));
  subscribe({ on: (names, handler) => names.map((name) => handlers.set(name, handler)) }, app.id, accept);
  const undelivered = [];
  let [deliveries, checksTold] = [0, 0];
  const send = ({ name, payload }) =>
    undelivered.push({ name, id: `delivery-${++deliveries}`, payload: { ...payload, installation } });

  const labelsTold = new Map();
  function tellOfLabels(pull) {
    const told = labelsTold.get(pull) ?? [];
    labelsTold.set(pull, [...pull.labels]);
    for (const name of new Set([...told, ...pull.labels])) {
      if (told.includes(name) === pull.labels.includes(name)) continue;
      const event = pull.event(told.includes(name) ? "unlabeled" : "labeled", "gate[bot]");
      send({ ...event, payload: { ...event.payload, label: { name } } });
    }
  }

  const flowFor = (job) => ({
    client: scheduler.clientFor(job, token),
    login: "gate[bot]",
    judge,
    sleep: async () => {},
  });

  function servicesFor(job) {
    const { client, login, sleep } = flowFor(job);
    const stoppingFirst =
      (method) =>
      async (...given) => {
        await job.stop(method);
        return inbox[method](...given);
      };
    return {
      database,
      inbox: {
        ...Object.fromEntries(
          ["due", "finish", "forestall", "countFailure"].map((name) => [name, stoppingFirst(name)]),
        ),
        postpone: async () => {},
      },
      github: {
        client: () => client,
        login: () => login,
        limitedUntil: () => 0,
        isUninstalled: async () => false,
        sleep,
      },
      judges: { judge: (_, request) => judge(request) },
      sink: { announce: nothing },
      metrics: { jobs: { inc: nothing }, answers: { observe: nothing } },
      log: { info: nothing, warn: nothing, error: nothing },
      stopping: new AbortController().signal,
    };
  }

  function work(lane) {
    const onEnd = (result) => {
      if (result?.error) throw result.error;
    };
    scheduler.start("replica", (job) => drain(servicesFor(job), lane), onEnd).lane = lane.name;
  }

  const deliver = (index) => async () => {
    const delivery = scheduler.chance(0.1) ? undelivered[index] : undelivered.splice(index, 1)[0];
    await handlers.get(`${delivery.name}.${delivery.payload.action}`)?.(delivery);
  };

  const task = { installation: installation.id, repository: { id: repo.id } };
  const ledger = ledgerFor(database, { task }, nothing);
  return {
    checks: ["handoff-gate/breaker", "handoff-gate"],
    stallsOutlastRounds: true,
    send,
    async moves() {
      for (const check of repo.checkRuns.slice(checksTold)) {
        const repository = { id: repo.id, full_name: repo.fullName };
        send({
          name: "check_run",
          payload: { action: "completed", check_run: checkRunJson(check), repository },
        });
      }
      checksTold = repo.checkRuns.length;
      repo.pulls.forEach(tellOfLabels);
      const free = (await inbox.dueLanes()).filter(({ name }) => {
        const holders = [...scheduler.jobs].filter(({ lane }) => lane === name);
        return holders.length < REPLICAS && holders.every(({ isPaused }) => isPaused);
      });
      return [...undelivered.map((_, index) => deliver(index)), ...free.map((lane) => () => work(lane))];
    },
    isWaiting: async () => (await inbox.backlog()) > 0,
    breaker: async ({ head: branch }) =>
      fold(await ledger.read({ repositoryId: repo.id, headRepositoryId: repo.id, branch })),
    freshFlow: () => ({
      ...flowFor(),
      runner: "app",
      ledger: { ...ledger, append: async () => false },
    }),
    onFreshRun: () => (checksTold = repo.checkRuns.length),
  };
}
