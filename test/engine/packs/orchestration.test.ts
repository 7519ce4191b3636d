import { contracts, logEntry, runState } from "./fixtures.js";
import { testKind } from "./support.js";

function testPair(pair, cases) {
  const [from, to] = pair.split(" ");
  testKind(`${from} to ${to}`, { data: { from, to, ...contracts[pair] }, stem: "handoffs/next" }, [
    ["valid", {}, []],
    ...cases,
  ]);
}

// biome-ignore format: tables
{
  testPair("architect researcher", [
    ["no request", { research_request: undefined }, ["contract-research-request"]],
    ["a blank request", { research_request: " " }, ["contract-research-request"]],
    ["no services", { "requirements.services": [] }, ["contract-research-request"]],
    ["names in capitals", { from: "Architect", requirements: undefined }, ["contract-research-request"]],
    ["no receiver", { to: undefined }, ["schema"]],
    ["an unlisted pair", { to: "qa" }, ["contract-pair (w)"]],
    ["an unlisted sender", { from: "analyst" }, ["contract-pair (w)"]],
    ["a pair that the config lists", { from: "analyst" }, [], { config: "kinds: { agent-handoff: { constants: { pairs: { analyst: [researcher] } } } }" }],
  ]);
  testPair("researcher architect", [
    ["nothing found, and no reason", { research_findings: { templates: [], existing_workflows: [] } }, ["contract-research-findings"]],
    ["existing workflows only", { research_findings: { existing_workflows: ["w1"] } }, []],
    ["a reason", { research_findings: { templates: [], none_found: "No template reads a feed." } }, []],
    ["templates as text", { "research_findings.templates": "digest" }, ["contract-research-findings"]],
    ["true is no reason", { research_findings: { none_found: true } }, ["contract-research-findings"]],
  ]);
  testPair("architect builder", [
    ["no credentials key", { credentials_selected: undefined }, ["contract-blueprint"]],
    ["no credentials needed", { credentials_selected: {} }, []],
    ["no nodes", { "blueprint.nodes_needed": [] }, ["contract-blueprint"]],
  ]);
  testPair("researcher builder", [["no configs", { "build_guidance.node_configs": [] }, ["contract-build-guidance"]]]);
  testPair("builder qa", [
    ["no id", { "workflow.id": null }, ["contract-built-workflow"]],
    ["no nodes", { "workflow.node_count": 0 }, ["contract-built-workflow"]],
    ["one node", { "workflow.node_count": 1 }, []],
  ]);
  testPair("qa builder", [
    ["no report", { qa_report: undefined }, ["contract-qa-report"]],
    ["a failure with no scope", { edit_scope: [] }, ["contract-qa-report"]],
    ["a pass with no scope", { edit_scope: [], "qa_report.validation_status": "passed" }, []],
  ]);
}

const run = { data: runState, stem: "memory/run_state", kind: "run-state" };
const without = (...keys) => Object.fromEntries(keys.map((key) => [key, undefined]));
const bare = without(
  "research_request",
  "requirements",
  "research_findings",
  "blueprint",
  "credentials_selected",
  "build_guidance",
);
const done = { stage: "complete", finalized: { status: true } };
const repeated = {
  cycle_count: 2,
  previous_hypothesis: "The feed is down",
  current_hypothesis: "The feed is down.",
};
const logged = (agent, cycle = 0) => ({ "worklog.1": logEntry(agent, cycle) });
const three = ["Read", "Sort", "Send"];
const reaching = [
  ["impact_analysis", "research", "research_request", "contract-research-request"],
  ["research", "decision", "research_findings", "contract-research-findings"],
  ["credentials", "implementation", "blueprint", "contract-blueprint"],
  ["implementation", "build", "build_guidance", "contract-build-guidance"],
  ["build", "final_validate", "workflow", "contract-built-workflow"],
];
const caps = { tokens_used: 50000, agent_calls: 25, time_elapsed_seconds: 600, cost_usd: 0.5, qa_cycles: 7 };

// biome-ignore format: a table
testKind("run-state", run, [
  ["valid", {}, []],
  ...["id", "user_request", "stage", "cycle_count"].map((key) => [`no ${key}`, without(key), ["schema"]]),
  ["a cycle count in quotes", { cycle_count: "1" }, ["schema"]],
  ["an unknown stage", { stage: "validating" }, ["run-stage"]],
  ["a stage in capitals", { stage: "VALIDATE" }, []],
  ["a new run, with its keys still null", { ...bare, stage: "clarification", worklog: [], agent_log: null, workflow: { id: null, node_count: 0 }, qa_report: null, edit_scope: null }, []],
  ["an empty log", { worklog: [] }, ["run-logs"]],
  ["no agent log", without("agent_log"), ["run-logs"]],
  ["an entry with no outcome", without("worklog.0.outcome"), ["run-log-entries"]],
  ["an entry with no details", without("agent_log.0.details"), ["run-log-entries"]],
  ["an entry with a wrong type", { "worklog.0.cycle": "one" }, ["schema"]],
  ...["blocked", "analysis"].map((stage) => [`${stage} needs nothing`, { ...bare, ...without("worklog", "workflow"), stage }, []]),
  ...reaching.flatMap(([before, stage, key, rule]) => [
    [`${before} without ${key}`, { stage: before, ...without(key) }, []],
    [`${stage} without ${key}`, { stage, ...without(key) }, [rule]],
  ]),
  ["no findings at build is one mistake", { stage: "build", ...without("research_findings") }, ["contract-research-findings"]],
  ["complete, though not fit to deploy", done, []],
  ["complete and not finalized", { ...done, "finalized.status": false }, ["run-complete"]],
  ["complete with no word from QA", { ...done, "qa_report.ready_for_deploy": "yes" }, ["run-complete"]],
  ["L2 skips four contracts and the hypothesis", { ...bare, debug_level: "L2" }, []],
  ["L3 still needs the hypothesis", { ...bare, debug_level: "L3" }, ["run-hypothesis"]],
  ["debugging still needs a workflow", { debug_level: "L1", ...without("workflow") }, ["contract-built-workflow"]],
  ["broken and not analysed", { user_reports_broken: true }, ["run-execution-data"]],
  ["broken and analysed", { user_reports_broken: true, execution_data_analyzed: true }, []],
  ["broken, before the build", { user_reports_broken: true, stage: "implementation" }, []],
  ["an untested hypothesis", { "research_findings.hypothesis_validated": false }, ["run-hypothesis"]],
  ["modifying, by flag", { modifying_workflow: true }, ["run-approval"]],
  ["modifying, by operation", { operation: "patch", user_approval: false }, ["run-approval"]],
  ["modifying, by stage", { stage: "checkpoint_qa" }, ["run-approval"]],
  ["modifying with approval", { operation: "patch", user_approval: true }, []],
  ["three nodes at once", { edit_scope: three }, ["run-incremental"]],
  ["two nodes at once", { edit_scope: three.slice(1) }, []],
  ["three nodes, incremental", { edit_scope: three, incremental: true }, []],
  ["three nodes in an incremental stage", { edit_scope: three, stage: "incremental_build", user_approval: true }, []],
  ["no version id", without("workflow.version_id"), ["run-version-id (w)"]],
  ...["workflow.versionId", "versionId", "builder_result.version_id"].map((key) => [key, { ...without("workflow.version_id"), [key]: "a1" }, []]),
  ["an expected change that was not made", { "workflow.nodes.1.parameters.to": "all" }, ["run-expected-changes"]],
  ["an expected parameter that is absent", { "workflow.nodes.1.parameters": {} }, ["run-expected-changes"]],
  ["an expected node that is absent", { "workflow.nodes.1.name": "Post" }, ["run-expected-changes"]],
  ["a nested parameter", { "build_guidance.expected_changes.1": { node: "Read", parameter: "options.limit", value: 5 } }, []],
  ["a map as the value", { "build_guidance.expected_changes.1": { node: "Read", parameter: "options", value: { limit: 6 } } }, ["run-expected-changes"]],
  ["nodes that are not recorded", without("workflow.nodes"), []],
  ["nodes recorded by name only", { "workflow.nodes": ["Read", "Send"] }, []],
  ["a change not yet made, at build", { stage: "build", "workflow.nodes.1.parameters.to": "all" }, []],
  ["a wrong node count", { "workflow.node_count": 3 }, ["run-node-count (w)"]],
  ["the same hypothesis twice", repeated, ["run-stuck"]],
  ["hypotheses that differ in an operator", { ...repeated, previous_hypothesis: "code == 200", current_hypothesis: "code != 200" }, []],
  ["the same hypothesis in cycle 1", { ...repeated, cycle_count: 1 }, []],
  ["no hypotheses", { cycle_count: 2 }, []],
  ["the same hypothesis, with the analyst", { ...repeated, ...logged("analyst") }, []],
  ["2 QA failures", { qa_fail_count: 2 }, []],
  ["3 QA failures", { qa_fail_count: 3 }, ["run-stuck"]],
  ["6 QA failures, with the analyst", { qa_fail_count: 6, ...logged("analyst") }, []],
  ["7 QA failures, with the analyst", { qa_fail_count: 7, ...logged("analyst") }, ["run-qa-failures"]],
  ["7 QA failures, blocked", { qa_fail_count: 7, stage: "blocked" }, []],
  ["cycle 3", { cycle_count: 3 }, []],
  ["cycle 4, with an old researcher entry", { cycle_count: 4, ...logged("researcher", 3) }, ["run-escalation (w)"]],
  ["cycle 5, with the researcher", { cycle_count: 5, ...logged("researcher", 4) }, []],
  ["cycle 6, with no analyst", { cycle_count: 6, ...logged("researcher", 6) }, ["run-escalation (w)"]],
  ["cycle 7, with the analyst", { cycle_count: 7, ...logged("analyst", 6) }, []],
  ...[{ fix_attempts: 2 }, { execution_failures: 3 }, { root_cause_unclear: true }, { architectural: true }, { edit_scope: three, incremental: true }].map((sign) => [`L1 with ${Object.keys(sign)[0]}`, { debug_level: "L1", ...sign }, ["run-debug-level"]]),
  ["L2 just within its limits", { debug_level: "L2", fix_attempts: 1, execution_failures: 2, architectural: false }, []],
  ["L3 with many attempts", { debug_level: "L3", fix_attempts: 5 }, []],
  ["L1 that stops after its attempts", { debug_level: "L1", fix_attempts: 2, stage: "blocked" }, []],
  ["a debug level of none", { debug_level: "none", ...without("blueprint") }, ["contract-blueprint"]],
  ...Object.entries(caps).flatMap(([name, cap]) => [
    [`${name} at its cap`, { [`usage.${name}`]: cap }, ["run-caps"]],
    [`${name} under its cap`, { [`usage.${name}`]: cap - 0.01 }, []],
  ]),
  ["past the caps, complete", { ...done, usage: caps }, []],
  ["a cap that the config raises", { "usage.agent_calls": 30 }, [], { config: "kinds: { run-state: { constants: { caps: { agent_calls: 40 } } } }" }],
]);

const unchanged = { base: {} };

// biome-ignore format: a table
testKind("run-state against its base", run, [
  ["forward", { stage: "test" }, [], unchanged],
  ["sideways", { stage: "final_validate" }, [], unchanged],
  ["back to build", { stage: "build" }, ["run-stage"], unchanged],
  ["back to build in a new cycle", { stage: "build", cycle_count: 2 }, [], unchanged],
  ["back to research in a new cycle", { stage: "research", cycle_count: 2 }, ["run-stage"], unchanged],
  ["a new run", { id: "r2", stage: "research", cycle_count: 0, usage: {}, worklog: [logEntry("architect")] }, [], unchanged],
  ["into blocked", { stage: "blocked" }, [], unchanged],
  ["out of blocked", {}, ["run-unblocked (w)"], { base: { stage: "blocked" } }],
  ["out of analysis", { stage: "research" }, [], { base: { stage: "analysis" } }],
  ["a base that was not valid", { stage: "research" }, [], { base: { stage: 7, cycle_count: "many" } }],
  ["a lower cycle count", { cycle_count: 0 }, ["run-counters"], unchanged],
  ["lower usage", { "usage.cost_usd": 0.05 }, ["run-counters"], unchanged],
  ["usage left out", without("usage.tokens_used"), ["run-counters"], unchanged],
  ["all of usage left out", without("usage"), ["run-counters"], { base: { usage: { tokens_used: 9, agent_calls: 2 } } }],
  ["a counter recorded for the first time", {}, [], { base: without("workflow.version_counter") }],
  ["a counter left out", without("workflow.version_counter"), ["run-version-counter"], unchanged],
  ["higher usage", { "usage.cost_usd": 0.2 }, [], unchanged],
  ["less left", { "usage.tokens_remaining": 1 }, [], { base: { "usage.tokens_remaining": 9 } }],
  ["a lower version counter", { "workflow.version_counter": 2 }, ["run-version-counter"], unchanged],
  ["a higher counter with the old id", { "workflow.version_counter": 4 }, ["run-new-version"], unchanged],
  ["the counter's other spelling", { ...without("workflow.version_counter"), "workflow.versionCounter": 4 }, ["run-new-version"], unchanged],
  ["a higher counter with a new id", { "workflow.version_counter": 4, "workflow.version_id": "b2" }, [], unchanged],
  ["a new build with the old id", logged("builder", 1), ["run-new-version"], unchanged],
  ["a new build in place of an old one", { worklog: [logEntry("builder", 9)] }, ["run-log-rewritten (w)", "run-new-version"], { base: { worklog: [logEntry("builder", 0)] } }],
  ["a new entry by QA", logged("qa", 1), [], unchanged],
  ["a rewritten entry", { "worklog.0.outcome": "perfect" }, ["run-log-rewritten (w)"], unchanged],
]);
