export const delegation = {
  spawning_agent: "planning",
  agent_name: "frontend",
  task_description: "Build the page that lists a member's loans.",
  file_paths: ["app/loans/page.tsx"],
  acceptance_criteria: ["Overdue loans come first."],
  created_at: "2026-03-02T10:00:00Z",
};

export const contracts = {
  "architect researcher": {
    research_request: "Find a daily digest",
    requirements: { services: ["feed", "mail"] },
  },
  "researcher architect": {
    research_findings: { templates: [{ id: "digest" }], hypothesis_validated: true },
  },
  "architect builder": {
    credentials_selected: { mail: "team" },
    blueprint: { nodes_needed: ["Read", "Send"] },
  },
  "researcher builder": {
    build_guidance: {
      node_configs: [{ node: "Send" }],
      expected_changes: [{ node: "Send", parameter: "to", value: "team" }],
    },
  },
  "builder qa": {
    workflow: {
      id: "w7",
      node_count: 2,
      version_id: "a1",
      version_counter: 3,
      nodes: [
        { name: "Read", parameters: { options: { limit: 5 } } },
        { name: "Send", parameters: { to: "team" } },
      ],
    },
  },
  "qa builder": { qa_report: { validation_status: "failed", ready_for_deploy: false }, edit_scope: ["Send"] },
};

export const logEntry = (agent, cycle = 0) => ({
  ts: "2026-03-02T10:00:00Z",
  cycle,
  agent,
  action: "work",
  outcome: "done",
});

export const runState = {
  id: "r1",
  user_request: "Mail the team a daily digest",
  stage: "validate",
  cycle_count: 1,
  ...Object.assign({}, ...Object.values(contracts)),
  usage: { tokens_used: 900, cost_usd: 0.1 },
  worklog: [logEntry("builder")],
  agent_log: [{ ts: "2026-03-02T10:00:00Z", agent: "builder", action: "save", details: {} }],
};

const PHASE_NAMES = [
  "Archival Guidelines Review",
  "Scope Refinement",
  "Parallel Research",
  "Strategic Assessment",
  "Roadmap Synthesis",
  "Adversarial Review",
  "Editorial Polish",
];

export const phases = [
  {
    session: {
      session_path: "/srv/runs/spring",
      archival_mode: "enforced",
      guidelines_source: ".archive-metadata.yaml",
    },
    invocation: { mode: "deep_dive", user_prompt: "How can we invoice sooner?", handoff_payload: null },
  },
  {
    scope: {
      mode: "deep_dive",
      active_gaps: [0.1, 0.2, 0.7].map((weight, index) => ({
        name: `Gap ${index}`,
        weight,
        description: "Slow",
      })),
      tool_categories: ["billing"],
      known_tools: [],
      depth_breadth: "broad",
      user_approved: true,
    },
  },
  {
    research: {
      agents_completed: 4,
      agents_total: 4,
      degraded_mode: false,
      total_tools_found: 40,
      tools_passed_to_assessment: 30,
      convergence: { tools_found_by_multiple_agents: 0, high_signal_tools: [] },
      agent_outputs: [{ agent: "billing", output_file: "out.md", tools_found: 40 }],
    },
  },
  {
    assessment: {
      tools_scored: 30,
      weight_config: "40/40/20",
      top_tools: [{ name: "Tally", composite: 1, radar_ring: "Adopt" }],
      sensitivity: { weight_robust_tools: [], weight_sensitive_tools: [], top_recommendation_stable: false },
      per_gap_champions: [{ gap: "Gap 1", champion: "Tally", score: 0 }],
      output_files: { scored_matrix: "out.md", gap_analysis: "out.md", sensitivity: "out.md" },
    },
  },
  {
    roadmap: {
      time_horizons_populated: 4,
      total_items: 4,
      quick_wins: 1,
      short_term: 1,
      medium_term: 1,
      strategic: 1,
      output_file: "out.md",
    },
  },
  {
    review: {
      critical_challenges: 2,
      challenges_addressed: 2,
      challenges_unresolved: 0,
      methodology_challenged: true,
      output_file: "out.md",
    },
  },
].map((blocks, phase) => ({
  schema_version: "1.0",
  workflow_id: "spring",
  source_phase: phase,
  source_phase_name: PHASE_NAMES[phase],
  target_phase: phase + 1,
  target_phase_name: PHASE_NAMES[phase + 1],
  created_at: `2026-03-02T1${phase}:00:00Z`,
  status: "complete",
  ...blocks,
}));

const pass = { verdict: "pass", cycle: 1, findings: [], summary: "All is in order." };

export const judgeState = {
  current_stage: "complete",
  screens: [{ name: "map" }, { name: "list" }],
  missing_screens: [{ name: "offline", classification: "MUST_CREATE", created_node_id: "7:30" }],
  judge_verdicts: {
    stage_2j: { ...pass },
    stage_3j: { ...pass },
    stage_3_5j: { ...pass },
    stage_5j: { ...pass },
  },
};

export const verdictFile = (checkpoint, verdict = "pass", cycle: unknown = 1) =>
  `# Verdict\n\n**Checkpoint**: ${checkpoint}\n**Verdict**: ${verdict}\n**Cycle**: ${String(cycle)}\n`;

export const inHandoff = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`design-handoff/${path}`, text]));

export const designFiles = {
  ".screen-inventory.md": "# Screens\n",
  ...Object.fromEntries(
    ["map-before", "map-after", "list-before", "list-after"].map((name) => [
      `screenshots/${name}.png`,
      "\0PNG",
    ]),
  ),
  ...Object.fromEntries(
    Object.keys(judgeState.judge_verdicts).map((name) => [
      `judge-verdicts/${name}-verdict.md`,
      verdictFile(name),
    ]),
  ),
  "gap-report.md": "Covers behaviors, states, animations, data, logic and edge cases.\n",
  "handoff-manifest.md":
    "| Screen | Node ID | Navigation |\n|---|---|---|\n| map | 7:10 | Navigates to list |\n| list | 7:20 | Navigates to offline |\n",
  "HANDOFF-SUPPLEMENT.md": "# Supplement\n",
};
