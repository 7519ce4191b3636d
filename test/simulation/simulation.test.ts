import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { openDatabase } from "../../src/app/store/database.js";
import { reconcilePullRequest } from "../../src/github/flow.js";
import { freshStorage } from "../app/support.js";
import { bad, GOOD, REPORT, setUp } from "../github/support.js";
import { possibleAfter, START } from "./model.js";
import { replicas } from "./replicas.js";
import { Scheduler } from "./scheduler.js";
import { workflow } from "./workflow.js";

/** `npm run simulate` runs the long one. */
const SEEDS = Array.from({ length: import.meta.env.MODE === "long" ? 1000 : 8 }, (_, index) => index + 1);
const ROUNDS = 6;
const ACTS = "break break break break fix fix code describe mention halt late-halt reset extend accept".split(
  " ",
);
const COMMANDS = {
  halt: "halt",
  "late-halt": "halt",
  reset: "reset",
  extend: "extend 1",
  accept: "accept fine",
};

function people(scheduler, repo, system) {
  let serial = 0;
  const stage = { pull: repo.openPull({ files: GOOD }) };
  const push = (files) => stage.pull.push(files) && system.send(stage.pull.event("synchronize"));
  const say = (text, pull = stage.pull) => system.send(pull.comment("maria", text).event());
  const acts = {
    break: () => push(bad(++serial)),
    fix: () => push({ [REPORT]: GOOD[REPORT].replace("today", `in version ${++serial}`) }),
    code: () => push({ "src/other.ts": `// ${++serial}\n` }),
    // As by a workflow's token, which starts no run.
    describe: () => (stage.pull.body = `Version ${++serial}.`),
    mention: () => say("See .github/handoff-gate.yml"),
    "change login": () => {
      stage.closed = stage.pull;
      stage.pull.close();
      system.send(stage.pull.event("closed"));
      stage.pull = repo.openPull({ head: stage.pull.head, author: `agent-${++serial}` });
      system.send(stage.pull.event());
    },
  };
  stage.act = (name) => {
    scheduler.log.push(name);
    if (acts[name]) return acts[name]();
    const pull = name === "late-halt" ? stage.closed : undefined;
    say(`${scheduler.pick(["", "", "As agreed:\n"])}/handoff-gate ${COMMANDS[name]}`, pull);
  };
  system.send(stage.pull.event());
  return stage;
}

function actsOfRound({ pick, chance }) {
  const first = pick(ACTS);
  if (["halt", "break", "fix"].includes(first) && chance(0.2)) return [first, "change login"];
  return chance(0.6) ? [first, pick(ACTS)] : [first];
}

/** Runs until nothing is left to do. With `keepsStalls`, a job that nothing waits for may stay paused. */
async function settle(scheduler, system, keepsStalls) {
  for (;;) {
    while (await scheduler.step(system.moves));
    if (scheduler.jobs.size === 0 || (keepsStalls && !(await system.isWaiting()))) return;
    scheduler.resume(scheduler.pick([...scheduler.jobs]));
  }
}

/** Where the Action has no comment it keeps no ledger, so each run shows its own time. */
const untimed = (output) => output && { ...output, summary: output.summary.replace(/ · [\d: -]+ UTC/, "") };

async function expectFreshRunToAgree(system, pull, states) {
  const shown = () => ({
    checks: system.checks.map((name) => pull.check(name)).map((it) => [it?.conclusion, untimed(it?.output)]),
    labels: pull.labels.toSorted(),
  });
  const before = shown();
  const flow = { ...system.freshFlow(), repository: { owner: "acme", repo: "shop" } };
  const fresh = await reconcilePullRequest(flow, pull.number);
  system.onFreshRun?.();
  expect(fresh.failure).toBeUndefined();
  expect(fresh.after.strikes).toEqual(fresh.before.strikes);
  expect(before).toEqual(shown());
  expect(states.map((it) => (it.isOpen || it.isFailing ? "failure" : "success"))).toContain(fresh.conclusion);
  if (system.jobConclusion) expect(system.jobConclusion(pull)).toBe(fresh.conclusion);
}

async function play(scheduler, repo, system) {
  const stage = people(scheduler, repo, system);
  await settle(scheduler, system, system.stallsOutlastRounds);
  let states = [START];
  for (let round = 1; round <= ROUNDS + 1; round++) {
    const acts = round > ROUNDS ? [] : actsOfRound(scheduler);
    for (const act of acts) {
      stage.act(act);
      for (let steps = scheduler.random() * 80; steps > 0; steps--) await scheduler.step(system.moves);
    }
    await settle(scheduler, system, system.stallsOutlastRounds && round <= ROUNDS);
    const { status, strikes } = await system.breaker(stage.pull);
    const countOf = (state) => `${state.strikes}, open: ${state.isOpen}`;
    const found = countOf({ strikes: strikes.length, isOpen: status === "open" });
    states = possibleAfter(states, acts);
    expect(states.map(countOf)).toContain(found);
    states = states.filter((state) => countOf(state) === found);
    if (scheduler.jobs.size === 0) await expectFreshRunToAgree(system, stage.pull, states);
  }
}

const SYSTEMS = { "the Action": workflow, "two replicas": replicas };
const RUNS = SEEDS.flatMap((seed) => Object.keys(SYSTEMS).map((name) => [seed, name]));

describe("through pauses, kills and API faults", () => {
  const totals = { pauses: 0, kills: 0, faults: 0 };
  const cleanups = [];
  let database;
  beforeAll(async () => {
    ({ database } = await openDatabase(
      await freshStorage("sqlite", (each) => cleanups.push(each)),
      () => {},
    ));
  });
  afterAll(async () => {
    await database.destroy();
    for (const cleanup of cleanups) cleanup();
  });

  test.each(RUNS)("seed %i leaves %s with a fresh run's checks and the model's count", async (seed, name) => {
    vi.stubEnv("GITHUB_WORKFLOW", "handoff-gate").stubEnv("GITHUB_WORKFLOW_REF", undefined);
    for (const table of ["inbox", "ledgers"]) await database.deleteFrom(table).execute();
    const { github, repo } = await setUp();
    const scheduler = new Scheduler(seed, github);
    await play(scheduler, repo, SYSTEMS[name](scheduler, repo, database)).catch((error) => {
      error.message += `\n${scheduler.log.join("\n")}`;
      throw error;
    });
    expect(scheduler.jobs.size).toBe(0);
    for (const sort of Object.keys(totals)) totals[sort] += scheduler.counts[sort];
  });

  test("each sort of trouble took place", () => {
    if (SEEDS.length > 100) console.log(totals);
    expect(Math.min(...Object.values(totals))).toBeGreaterThan(0);
  });
});
