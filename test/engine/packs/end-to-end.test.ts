import { expect, test } from "vitest";
import { stringify } from "yaml";
import { setUp } from "../../github/support.js";
import { runAction } from "../../support/action.js";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";
import { contracts, delegation, designFiles, inHandoff, judgeState, phases, runState } from "./fixtures.js";
import { edited, labelsOf } from "./support.js";

const STATE = "design-handoff/.handoff-state.local.md";
const RUN = "memory/run_state.json";
const stateFile = (changes) => `---\n${stringify(edited(judgeState, changes))}---\n`;
const failing = (cycle) => ({
  current_stage: "2J",
  "judge_verdicts.stage_2j": {
    verdict: "needs_fix",
    cycle,
    summary: "Not yet.",
    findings: [
      {
        dimension: "group residue",
        severity: "blocking",
        screen: "map",
        detail: "A group.",
        remediation: "Frame it.",
      },
    ],
  },
});
const before = { ...inHandoff(designFiles), [RUN]: JSON.stringify(runState), [STATE]: stateFile(failing(2)) };
const backwards = {
  [RUN]: JSON.stringify(edited(runState, { stage: "research", "usage.tokens_used": 1 })),
  [STATE]: stateFile(failing(1)),
};
const REJECTED = { [RUN]: ["run-counters", "run-stage"], [STATE]: ["judge-cycle-fell"] };
const byPath = ({ files }) => Object.fromEntries(files.map((file) => [file.path, labelsOf(file)]));

async function checkWithBundle(folder, ...args) {
  const { code, stdout } = await folder.run(["check", "--format", "json", ...args], { bundle: true });
  return { code, ...JSON.parse(stdout) };
}

test("--base compares with the merge base, and a plain check does not", async () => {
  const repository = temporaryRepository(before);
  repository.git("switch", "--quiet", "--create", "topic");
  repository.commit(backwards);
  const result = await repository.check("--base", "main");
  expect([result.code, byPath(result)]).toEqual([1, REJECTED]);
  expect((await repository.check()).code).toBe(0);
});

test("the Action compares with the merge base", async () => {
  const { repo } = await setUp({ files: before });
  const { code, results } = await runAction(repo.openPull({ files: backwards }).event("synchronize"));
  expect([code, byPath(results)]).toEqual([1, REJECTED]);
});

test("the bundle routes each default path to its kind, and accepts a valid one of each", async () => {
  const documents = {
    "a/handoffs/1.yml": ["phase-handoff", stringify({ ...phases[0], from: "qa", agent_name: "qa" })],
    "a/handoffs/2.json": ["skill-handoff", '{ "handoff": { "protocol_version": 2.0 }, "to": "qa" }'],
    "Handoffs/3.YAML": ["delegation", stringify({ ...delegation, from: "planning" })],
    "handoffs/4.json": [
      "agent-handoff",
      JSON.stringify({ from: "qa", to: "builder", ...contracts["qa builder"] }),
    ],
    "handoffs/5.json": ["freeform", '{ "handoff": "later" }'],
    "delegations/old/6.json": ["delegation", JSON.stringify(delegation)],
    [RUN]: ["run-state", before[RUN]],
    [STATE]: ["judge-state", stateFile({})],
    "design-handoff/judge-verdicts/2J-verdict.md": [
      "judge-verdict",
      designFiles["judge-verdicts/stage_2j-verdict.md"],
    ],
    "design-handoff/HANDOFF-SUPPLEMENT.md": [
      "design-supplement",
      "```mermaid\nflowchart LR\n  map --> list\n```\n",
    ],
  };
  const entries = Object.entries(documents);
  const folder = temporaryFolder({
    ...inHandoff(designFiles),
    ...Object.fromEntries(entries.map(([path, [, text]]) => [path, text])),
  });
  const { code, files } = await checkWithBundle(folder);
  expect(code).toBe(0);
  expect(files).toEqual(
    expect.arrayContaining(entries.map(([path, [kind]]) => expect.objectContaining({ path, kind }))),
  );
});

test("the bundle compiles a repository's own schema", async () => {
  const folder = temporaryFolder({
    ".github/handoff-gate.yml": "kinds: { job: { schema: job.json } }",
    "job.json":
      '{ "properties": { "due": { "anyOf": [{ "type": "null" }, { "type": "string", "format": "date" }] } } }',
    "a.yml": "due: soon",
  });
  const { files } = await checkWithBundle(folder, "--kind", "job", "a.yml");
  expect(files[0].findings).toMatchObject([
    { rule: "schema", line: 1, column: 6, fix: "Use a valid `date`." },
  ]);
});
