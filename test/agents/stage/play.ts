import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { startModel } from "../models/server.js";
import { AGENTS } from "./agents.js";
import { record } from "./record.js";
import { openStage, PROJECT } from "./stage.js";

export const ALL_AGENTS = Object.keys(AGENTS);
export const REPORT = "reports/review.md";
export const BAD = readFileSync(join(PROJECT, "examples/rejected/session-review.md"), "utf8");
export const GOOD = readFileSync(join(PROJECT, "examples/reports/session-review.md"), "utf8");
export const STOP = { say: "I have finished." };

const STOP_EVENTS = ["Stop", "SubagentStop", "AfterAgent"];

export const isStop = ({ payload }) => STOP_EVENTS.includes(payload.hook_event_name);

/** What a reply says to the agent, if anything. */
export const toldBy = ({ reply }) =>
  reply.reason ??
  reply.hookSpecificOutput?.additionalContext ??
  reply.hookSpecificOutput?.permissionDecisionReason;

async function setUpRepository(stage, agent, { hasHooks = true, files = {}, beforeCommit }) {
  stage.git("init");
  stage.copy(["examples/src"], stage.repo);
  stage.write({ ".gitignore": "node_modules\n", ...files });
  if (hasHooks) {
    stage.copy(["dist", "rules", "package.json"], join(stage.repo, "node_modules/handoff-gate"));
    await stage.run(["node", "node_modules/handoff-gate/dist/cli.js", "init", "--hooks", agent]);
  }
  await beforeCommit?.(stage);
  stage.git("add", "--all");
  stage.git("commit", "--message", "Start");
  stage.git("switch", "--create", "work");
}

/** Plays a scenario under a real agent. test/agents/README.md describes a scenario and the result. */
export async function play(agent, scenario) {
  const name = expect.getState().currentTestName.replace(/\W+/g, "-").toLowerCase().slice(0, 70);
  const stage = openStage(name);
  const { prepare, variables, command, permissions } = AGENTS[agent];
  await setUpRepository(stage, agent, scenario);
  const model = await startModel(scenario, {
    rootOf: (act) => join(stage.repo, act.in ?? ""),
    waitFor: (isAwaited) =>
      vi.waitUntil(() => stage.calls().some(isAwaited), { timeout: 90_000, interval: 200 }),
  });
  try {
    await prepare(stage, model.url);
    await scenario.beforeStart?.(stage);
    const output = await stage.run(
      command([...(scenario.args ?? []), ...(scenario.permissions ?? permissions)]),
      {
        cwd: join(stage.repo, scenario.cwd ?? ""),
        variables: variables(model.url),
      },
    );
    writeFileSync(join(stage.folder, "output"), output);
    writeFileSync(join(stage.folder, "prompts.json"), JSON.stringify(model.prompts));
    const calls = stage.calls();
    if (scenario.recordAs && process.env.RECORD) record(`${agent}-${scenario.recordAs}`, calls, stage);
    return {
      stage,
      output,
      calls,
      stops: calls.filter(isStop).map((call) => (toldBy(call) ? "sent back" : "let go")),
      notes: calls.flatMap(({ reply }) => reply.systemMessage ?? []),
      heard: { main: model.prompts.main.at(-1) ?? "", sub: model.prompts.sub.at(-1) ?? "" },
    };
  } finally {
    model.close();
  }
}
