import { holding, testRule } from "../../support/check.js";
import { phases } from "./fixtures.js";
import { edited, testKind } from "./support.js";

const pathOf = (phase) => `run/handoffs/${phase}.json`;
const sibling = (phase, changes, path = pathOf(phase)) => ({
  files: { [path]: changes && JSON.stringify(edited(phases[phase], changes)) },
});
const leaves = (value, path = "") =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, item]) => leaves(item, path ? `${path}.${key}` : key))
    : [path];

function testPhase(phase, cases) {
  const files = Object.fromEntries(
    phases.map((data, other) => [pathOf(other), other !== phase && JSON.stringify(data)]),
  );
  const needed = leaves(phases[phase]).filter((key) => phase === 1 || key.includes("."));
  testKind(
    `from phase ${phase}`,
    { data: phases[phase], stem: "run/handoffs/this", files: { ...files, "out.md": "Text." } },
    [["valid", {}, []], ...needed.map((key) => [`no ${key}`, { [key]: undefined }, ["schema"]]), ...cases],
  );
}

// biome-ignore format: tables
{
  testPhase(0, [
    ["an unquoted version", { schema_version: 1.0 }, []],
    ["another version", { schema_version: "1.1" }, ["schema"]],
    ["not complete", { status: "running" }, ["schema"]],
    ["a day with no time", { created_at: "2026-03-02" }, ["timestamp"]],
    ["a skipped phase", { target_phase: 2 }, ["phase-step"]],
    ["a mistyped source", { source_phase: 2 }, ["phase-step"]],
    ["past the last phase", { source_phase: 6, target_phase: 7 }, ["phase-step"], { files: Object.fromEntries(phases.map((_, phase) => [pathOf(phase), undefined])) }],
    ["a wrong name", { target_phase_name: "Parallel Research" }, ["phase-name"]],
    ["a name in lower case", { target_phase_name: "scope refinement" }, []],
    ["no block", { session: undefined }, ["schema"]],
    ...["session.archival_mode", "session.guidelines_source", "invocation.mode"].map((key) => [`an unknown ${key}`, { [key]: "other" }, ["schema"]]),
    ["a payload path", { "invocation.handoff_payload": "inbound.yaml" }, []],
    ["a payload that is no path", { "invocation.handoff_payload": true }, ["schema"]],
  ]);
  testPhase(1, [
    ["an unknown depth", { "scope.depth_breadth": "wide" }, ["schema"]],
    ["not approved", { "scope.user_approved": false }, ["schema"]],
    ["a weight over 1", { "scope.active_gaps.0.weight": 1.1 }, ["schema"]],
    ["weights that total over 1", { "scope.active_gaps.0.weight": 0.11 }, ["phase-gap-weights (w)"]],
    ["a second file for the transition", {}, ["phase-duplicate"], sibling(1, {})],
    ["the same transition in another workflow", {}, [], sibling(1, { workflow_id: "autumn" })],
    ["two files for another transition", {}, [], sibling(0, {}, "run/handoffs/copy.json")],
    ["no earlier transition", {}, ["phase-missing (w)"], sibling(0, undefined)],
    ["no later transition", {}, [], sibling(2, undefined)],
    ["dated before the earlier one", { created_at: "2026-03-02T09:59:59Z" }, ["phase-time (w)"]],
    ["dated after the later one", { created_at: "2026-03-02T12:00:01Z" }, ["phase-time (w)"]],
    ["dated with the earlier one, in another zone", { created_at: "2026-03-02T05:00:00-05:00" }, []],
    ["others out of order", {}, [], sibling(3, { created_at: "2026-03-02T18:00:00Z" })],
    ["a broken sibling", {}, [], sibling(3, { created_at: 5, source_phase: "x" })],
  ]);
  testPhase(2, [
    ["31 tools", { "research.tools_passed_to_assessment": 31 }, ["phase-tools-passed"]],
    ["more than were found", { "research.total_tools_found": 29 }, ["phase-tools-passed"]],
    ["too many agents", { "research.agents_completed": 5 }, ["phase-agents"]],
    ["too few agents", { "research.agents_completed": 3 }, ["phase-degraded (w)"]],
    ["too few agents, and it says so", { "research.agents_completed": 3, "research.degraded_mode": true }, []],
    ["an absent output", { "research.agent_outputs.0.output_file": "gone.md" }, ["phase-output (w)"]],
    ...["run/handoffs/a.md", "run/a.md", "a.md"].map((path) => [`an output at ${path}`, { "research.agent_outputs.0.output_file": "a.md" }, [], { files: { [path]: "Text." } }]),
    ["an output outside the repository", { "research.agent_outputs.0.output_file": "../../../out.md" }, ["phase-output (w)"]],
  ]);
  testPhase(3, [
    ["a composite over 1", { "assessment.top_tools.0.composite": 7.1 }, ["schema"]],
    ["a score under 0", { "assessment.per_gap_champions.0.score": -0.1 }, ["schema"]],
    ["weights of 110", { "assessment.weight_config": "50/40/20" }, ["phase-weight-config (w)"]],
    ["weights with fractions", { "assessment.weight_config": "33.3/33.3/33.4" }, []],
    ["fewer tools scored", { "assessment.tools_scored": 29 }, ["phase-tools-scored (w)"]],
    ["a champion for an unknown gap", { "assessment.per_gap_champions.0.gap": "Hiring" }, ["phase-champions (w)"]],
    ["no scope to know the gaps from", { "assessment.per_gap_champions.0.gap": "Hiring" }, [], sibling(1, undefined)],
    ["an absent output", { "assessment.output_files.sensitivity": "gone.md" }, ["phase-output (w)"]],
  ]);
  testPhase(4, [
    ["5 horizons", { "roadmap.time_horizons_populated": 5 }, ["phase-horizons"]],
    ["counts that do not add up", { "roadmap.strategic": 2 }, ["phase-roadmap-total (w)"]],
  ]);
  testPhase(5, [
    ["a challenge not counted", { "review.critical_challenges": 3 }, ["phase-challenges (w)"]],
    ["an absent output", { "review.output_file": "gone.md" }, ["phase-output (w)"]],
  ]);
}

const skill = {
  handoff: { protocol_version: "2.0", source_skill: "survey" },
  context: { original_prompt: "Invoice sooner" },
};

// biome-ignore format: a table
testKind("skill-handoff", { data: skill, stem: "handoffs/inbound" }, [
  ["without its optional parts", {}, []],
  ["an unquoted version", { "handoff.protocol_version": 2.0 }, []],
  ["another version", { "handoff.protocol_version": "1.0" }, ["schema"]],
  ["no version", { "handoff.protocol_version": undefined }, ["schema"]],
  ["no prompt", { context: undefined }, ["skill-prompt (w)"]],
  ...["context.gap_analysis", "insights.workflow_gaps", "research_seeds.known_tools"].map((key) => [`${key} as text`, { [key]: "some" }, ["schema"]]),
]);

const parts = { "context.gap_analysis": {}, "research_seeds.known_tools": [] };

testRule("skill-fallback", { kind: "skill-handoff", path: "inbound.json" }, [
  {
    name: "a part left out",
    text: JSON.stringify(edited(skill, parts)),
    expected: [{ severity: "notice", message: holding("insights.workflow_gaps") }],
  },
  {
    name: "every part",
    text: JSON.stringify(edited(skill, { ...parts, "insights.workflow_gaps": [] })),
    expected: [],
  },
]);
