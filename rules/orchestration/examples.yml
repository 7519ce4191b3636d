contract-research-request:
  <<: &handoff { kind: agent-handoff, path: handoffs/next.yml }
  bad: "{ from: architect, to: researcher, research_request: Find a digest, requirements: { services: [] } }"
  good: "{ from: architect, to: researcher, research_request: Find a digest, requirements: { services: [mail] } }"
contract-research-findings:
  <<: *handoff
  bad: "{ from: researcher, to: architect, research_findings: { templates: [] } }"
  good: "{ from: researcher, to: architect, research_findings: { none_found: No template reads a feed. } }"
contract-blueprint:
  <<: *handoff
  bad: "{ from: architect, to: builder, blueprint: { nodes_needed: [Send] } }"
  good: "{ from: architect, to: builder, blueprint: { nodes_needed: [Send] }, credentials_selected: { mail: team } }"
contract-build-guidance:
  <<: *handoff
  bad: "{ from: researcher, to: builder, build_guidance: { node_configs: [] } }"
  good: "{ from: researcher, to: builder, build_guidance: { node_configs: [{ node: Send }] } }"
contract-built-workflow:
  <<: *handoff
  bad: "{ from: builder, to: qa, workflow: { id: w7, node_count: 0 } }"
  good: "{ from: builder, to: qa, workflow: { id: w7, node_count: 1 } }"
contract-qa-report:
  <<: *handoff
  bad: "{ from: qa, to: builder, qa_report: { validation_status: failed }, edit_scope: [] }"
  good: "{ from: qa, to: builder, qa_report: { validation_status: failed }, edit_scope: [Send] }"
contract-pair:
  <<: *handoff
  bad: "{ from: builder, to: architect }"
  good: "{ from: builder, to: qa }"

run-stage:
  <<: &run { kind: run-state, path: run_state.json }
  base: '{ "id": "r1", "stage": "validate", "cycle_count": 1 }'
  bad: '{ "id": "r1", "stage": "build", "cycle_count": 1 }'
  good: '{ "id": "r1", "stage": "build", "cycle_count": 2 }'
run-logs:
  <<: *run
  bad: '{ "stage": "research", "worklog": [], "agent_log": [] }'
  good: '{ "stage": "clarification", "worklog": [], "agent_log": [] }'
run-log-entries:
  <<: *run
  bad: '{ "stage": "research", "agent_log": [{ "agent": "qa", "action": "test" }] }'
  good: '{ "stage": "research", "agent_log": [{ "ts": "2026-03-02T10:00:00Z", "agent": "qa", "action": "test", "details": {} }] }'
run-complete:
  <<: *run
  bad: '{ "stage": "complete", "finalized": { "status": false }, "qa_report": { "ready_for_deploy": false } }'
  good: '{ "stage": "complete", "finalized": { "status": true }, "qa_report": { "ready_for_deploy": false } }'
run-execution-data:
  <<: *run
  bad: '{ "stage": "build", "user_reports_broken": true }'
  good: '{ "stage": "build", "user_reports_broken": true, "execution_data_analyzed": true }'
run-hypothesis:
  <<: *run
  bad: '{ "stage": "build", "research_findings": { "hypothesis_validated": false } }'
  good: '{ "stage": "build", "research_findings": { "hypothesis_validated": true } }'
run-approval:
  <<: *run
  bad: '{ "stage": "build", "operation": "patch" }'
  good: '{ "stage": "build", "operation": "patch", "user_approval": true }'
run-incremental:
  <<: *run
  bad: '{ "stage": "build", "edit_scope": ["Read", "Sort", "Send"] }'
  good: '{ "stage": "build", "edit_scope": ["Read", "Sort", "Send"], "incremental": true }'
run-version-id:
  <<: *run
  bad: '{ "stage": "validate", "workflow": { "id": "w7" } }'
  good: '{ "stage": "validate", "workflow": { "id": "w7", "version_id": "a1" } }'
run-expected-changes:
  <<: *run
  bad: |
    { "stage": "validate",
      "build_guidance": { "expected_changes": [{ "node": "Send", "parameter": "to", "value": "team" }] },
      "workflow": { "nodes": [{ "name": "Send", "parameters": { "to": "all" } }] } }
  good: |
    { "stage": "validate",
      "build_guidance": { "expected_changes": [{ "node": "Send", "parameter": "to", "value": "team" }] },
      "workflow": { "nodes": [{ "name": "Send", "parameters": { "to": "team" } }] } }
run-node-count:
  <<: *run
  bad: '{ "stage": "validate", "workflow": { "node_count": 2, "nodes": [{ "name": "Send" }] } }'
  good: '{ "stage": "validate", "workflow": { "node_count": 1, "nodes": [{ "name": "Send" }] } }'
run-stuck:
  <<: *run
  bad: '{ "stage": "build", "cycle_count": 3, "qa_fail_count": 3 }'
  good: '{ "stage": "blocked", "cycle_count": 3, "qa_fail_count": 3 }'
run-qa-failures:
  <<: *run
  bad: '{ "stage": "analysis", "qa_fail_count": 7 }'
  good: '{ "stage": "blocked", "qa_fail_count": 7 }'
run-escalation:
  <<: *run
  bad: '{ "cycle_count": 4, "worklog": [{ "agent": "researcher", "cycle": 0 }] }'
  good: '{ "cycle_count": 4, "worklog": [{ "agent": "researcher", "cycle": 4 }] }'
run-debug-level:
  <<: *run
  bad: '{ "stage": "research", "debug_level": "L1", "fix_attempts": 2 }'
  good: '{ "stage": "research", "debug_level": "L3", "fix_attempts": 2 }'
run-caps:
  <<: *run
  bad: '{ "stage": "build", "usage": { "agent_calls": 25 } }'
  good: '{ "stage": "blocked", "usage": { "agent_calls": 25 } }'
run-unblocked:
  <<: *run
  base: '{ "id": "r1", "stage": "blocked" }'
  bad: '{ "id": "r1", "stage": "build" }'
  good: '{ "id": "r2", "stage": "clarification" }'
run-counters:
  <<: *run
  base: '{ "id": "r1", "cycle_count": 2 }'
  bad: '{ "id": "r1", "cycle_count": 1 }'
  good: '{ "id": "r1", "cycle_count": 2 }'
run-version-counter:
  <<: *run
  base: '{ "id": "r1", "workflow": { "version_counter": 5 } }'
  bad: '{ "id": "r1", "workflow": { "version_counter": 4 } }'
  good: '{ "id": "r1", "workflow": { "version_counter": 5 } }'
run-new-version:
  <<: *run
  base: '{ "id": "r1", "workflow": { "version_counter": 5, "version_id": "a1" } }'
  bad: '{ "id": "r1", "workflow": { "version_counter": 6, "version_id": "a1" } }'
  good: '{ "id": "r1", "workflow": { "version_counter": 6, "version_id": "b2" } }'
run-log-rewritten:
  <<: *run
  base: '{ "id": "r1", "worklog": [{ "outcome": "failed" }] }'
  bad: '{ "id": "r1", "worklog": [{ "outcome": "passed" }] }'
  good: '{ "id": "r1", "worklog": [{ "outcome": "failed" }, { "outcome": "passed" }] }'
