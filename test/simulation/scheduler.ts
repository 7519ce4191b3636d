import { setImmediate } from "node:timers/promises";
import { answerDirectly } from "../support/fake-github/server.js";

const MAX_STEPS = 20_000;

/** Mulberry32. */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function addressOf(route, { request: _signal, ...parameters }) {
  const [method, template] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = parameters[name];
    delete parameters[name];
    return encodeURIComponent(value);
  });
  const rest = JSON.parse(JSON.stringify(parameters));
  return method === "GET" ? [method, `${path}?${new URLSearchParams(rest)}`] : [method, path, rest];
}

/** Runs jobs one step at a time, in an order that the seed decides. A job stops before and after each request. */
export class Scheduler {
  jobs = new Set();
  log = [];
  counts = { pauses: 0, kills: 0, faults: 0 };
  #github;
  #steps = 0;
  #started = 0;
  #rates;

  constructor(seed, github) {
    this.random = randomFrom(seed);
    this.#github = github;
    this.#rates = {
      fault: this.pick([0, 0.03, 0.1]),
      pause: this.pick([0.03, 0.15]),
      kill: this.pick([0, 0.03]),
    };
  }

  chance = (rate) => this.random() < rate;
  pick = (list) => list[Math.floor(this.random() * list.length)];

  /** `onEnd` gets what the work gave, or nothing if the job was killed. */
  start(name, work, onEnd) {
    const job = { name: `${name} ${++this.#started}`, stops: [], isPaused: false, failing: 0, onEnd };
    job.stop = (label) => new Promise((resume) => job.stops.push({ label, resume }));
    this.jobs.add(job);
    work(job).then(
      (result) => this.#end(job, result),
      (error) => this.#end(job, { error }),
    );
    return job;
  }

  #end(job, result) {
    if (this.jobs.delete(job)) job.onEnd(result);
  }

  #fails(job) {
    // Now and then it is an outage, which outlasts a request's tries.
    if (job.failing === 0 && this.chance(this.#rates.fault)) job.failing = this.chance(0.03) ? 12 : 1;
    if (job.failing === 0) return false;
    job.failing--;
    return ++this.counts.faults > 0;
  }

  clientFor(job, token) {
    const request = async (route, parameters) => {
      const [method, address, body] = addressOf(route, parameters);
      const label = `${method} ${address.replace("/repos/acme/shop/", "").slice(0, 32)}`;
      await job?.stop(label);
      const fails = job && this.#fails(job);
      const reply =
        fails && this.chance(0.5) ? undefined : answerDirectly(this.#github, token, method, address, body);
      if (job && (fails || method !== "GET"))
        this.log.push(
          `  ${job.name}: ${label} ${body?.output?.title ?? ""}${fails ? ` fails, landed: ${!!reply}` : ""}`,
        );
      await job?.stop(`${label} replied`);
      const status = fails ? 502 : reply.status;
      if (status >= 400)
        throw Object.assign(new Error(`Status ${status}`), { response: { status, headers: {} } });
      return { data: reply.body, headers: reply.headers };
    };
    return { request };
  }

  async #advance(job) {
    const index = Math.floor(this.random() * job.stops.length);
    const { label, resume } = job.stops[index];
    // Trouble matters most around a write.
    const weight = label.startsWith("GET") ? 0.15 : 1;
    if (this.chance(weight * this.#rates.kill)) {
      this.counts.kills++;
      this.log.push(`  ${job.name} is killed at ${label}`);
      this.#end(job, undefined);
    } else if (this.chance(weight * this.#rates.pause)) {
      this.counts.pauses++;
      this.log.push(`  ${job.name} is paused at ${label}`);
      job.isPaused = true;
    } else {
      job.stops.splice(index, 1);
      resume();
    }
  }

  resume(job) {
    this.log.push(`  ${job.name} resumes`);
    job.isPaused = false;
  }

  /** Takes one step of a job, or one of the moves that `movesNow` offers. False if there is none. */
  async step(movesNow) {
    if (++this.#steps > MAX_STEPS) throw new Error("It never became quiet.");
    do await setImmediate();
    while ([...this.jobs].some(({ stops }) => stops.length === 0));
    const running = [...this.jobs].filter(({ isPaused }) => !isPaused);
    const paused = [...this.jobs].filter(({ isPaused }) => isPaused);
    if (paused.length > 0 && this.chance(0.005)) return !this.resume(this.pick(paused));
    const moves = running.length > 0 && this.chance(0.8) ? [] : await movesNow();
    if (moves.length > 0) await this.pick(moves)();
    else if (running.length > 0) await this.#advance(this.pick(running));
    return moves.length + running.length > 0;
  }
}
