judge-stage:
  <<: &state { kind: judge-state, path: design-handoff/.handoff-state.local.md }
  bad: |
    ---
    current_stage: 4J
    ---
  good: |
    ---
    current_stage: 5J
    ---
judge-unchecked:
  <<: *state
  bad: |
    ---
    current_stage: 2
    screens: []
    ---
  good: |
    ---
    current_stage: 2
    screens: []
    missing_screens: []
    ---
judge-checkpoint:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_4j: { verdict: pass }
    ---
  good: |
    ---
    judge_verdicts:
      stage_5j: { verdict: pass }
    ---
judge-verdict-value:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_3j: { verdict: needs_fix }
    ---
  good: |
    ---
    judge_verdicts:
      stage_3j: { verdict: needs_deeper }
    ---
judge-summary:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_3j: { verdict: pass, summary: It is done. It is good. It can ship. }
    ---
  good: |
    ---
    judge_verdicts:
      stage_3j: { verdict: pass, summary: It is done. It can ship. }
    ---
judge-dimension:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, findings: [{ dimension: conciseness }] }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, findings: [{ dimension: token_binding }] }
    ---
judge-screen:
  <<: *state
  bad: |
    ---
    screens: [{ name: map }]
    judge_verdicts:
      stage_2j: { verdict: needs_fix, findings: [{ screen: maps }] }
    ---
  good: |
    ---
    screens: [{ name: map }]
    judge_verdicts:
      stage_2j: { verdict: needs_fix, findings: [{ screen: map }] }
    ---
judge-findings:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, findings: [] }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, findings: [] }
    ---
judge-blocking-pass:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, findings: [{ severity: blocking }] }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, findings: [{ severity: warning }] }
    ---
judge-cycle-fell:
  <<: *state
  base: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, cycle: 2 }
    ---
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, cycle: 1 }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, cycle: 3 }
    ---
judge-gate:
  <<: *state
  bad: |
    ---
    current_stage: 3
    judge_verdicts:
      stage_2j: { verdict: needs_fix }
    ---
  good: |
    ---
    current_stage: 3
    judge_verdicts:
      stage_2j: { verdict: needs_fix, accepted_by: the designer }
    ---
judge-skipped:
  <<: *state
  bad: |
    ---
    current_stage: 3
    judge_verdicts: {}
    ---
  good: |
    ---
    current_stage: 2
    judge_verdicts: {}
    ---
judge-blocked-screens:
  <<: *state
  bad: |
    ---
    screens: [{ name: map }]
    judge_verdicts:
      stage_2j: { verdict: block, findings: [{ severity: blocking, screen: map }] }
    ---
  good: |
    ---
    screens: [{ name: map, status: blocked }]
    judge_verdicts:
      stage_2j: { verdict: block, findings: [{ severity: blocking, screen: map }] }
    ---
judge-cycle-limit:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, cycle: 3 }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, cycle: 2 }
    ---
judge-cycle-overrun:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: needs_fix, cycle: 4 }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, cycle: 4 }
    ---
judge-artifacts:
  <<: *state
  files:
    design-handoff/HANDOFF-SUPPLEMENT.md: "# Supplement"
    design-handoff/judge-verdicts/5J-verdict.md: "**Verdict**: pass"
  bad: |
    ---
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
  good: |
    ---
    judge_verdicts:
      stage_5j: { verdict: pass }
    ---
judge-artifacts-due:
  <<: *state
  bad: |
    ---
    current_stage: 2J
    judge_verdicts: {}
    ---
  good: |
    ---
    current_stage: 2
    judge_verdicts: {}
    ---
judge-created:
  <<: *state
  bad: |
    ---
    missing_screens: [{ name: offline, classification: MUST_CREATE }]
    judge_verdicts:
      stage_3_5j: { verdict: pass }
    ---
  good: |
    ---
    missing_screens: [{ name: offline, classification: MUST_CREATE, created_node_id: "7:70" }]
    judge_verdicts:
      stage_3_5j: { verdict: pass }
    ---
judge-created-due:
  <<: *state
  bad: |
    ---
    missing_screens: [{ name: offline, classification: MUST_CREATE }]
    judge_verdicts:
      stage_3_5j: { verdict: needs_fix }
    ---
  good: |
    ---
    missing_screens: [{ name: offline, classification: MUST_CREATE, created_node_id: "7:70" }]
    judge_verdicts:
      stage_3_5j: { verdict: needs_fix }
    ---
judge-verdict-file:
  <<: *state
  files: { design-handoff/judge-verdicts/5J-verdict.md: "**Verdict**: needs_revision" }
  bad: |
    ---
    judge_verdicts:
      stage_5j: { verdict: pass }
    ---
  good: |
    ---
    judge_verdicts:
      stage_5j: { verdict: needs_revision }
    ---
judge-metrics:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, metrics: { token_coverage: 79 } }
    ---
  good: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass, metrics: { token_coverage: 80 } }
    ---
judge-figma:
  <<: *state
  bad: |
    ---
    judge_verdicts:
      stage_2j: { verdict: pass }
    ---
  good: |
    ---
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
judge-navigation:
  <<: *state
  files: { design-handoff/handoff-manifest.md: Navigates to offline. }
  bad: |
    ---
    screens: [{ name: map }]
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
  good: |
    ---
    screens: [{ name: map }]
    missing_screens: [{ name: offline, classification: MUST_CREATE }]
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
judge-classification:
  <<: *state
  bad: |
    ---
    missing_screens: [{ name: offline, classification: NEEDED }]
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
  good: |
    ---
    missing_screens: [{ name: offline, classification: MUST_CREATE }]
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
judge-gap-categories:
  <<: *state
  files: { design-handoff/gap-report.md: "Covers behaviors and states." }
  bad: |
    ---
    judge_verdicts:
      stage_3j: { verdict: pass }
    ---
  good: |
    ---
    judge_verdicts:
      stage_3j: { verdict: needs_deeper }
    ---

verdict-checkpoint:
  kind: judge-verdict
  bad: "**Checkpoint**: 4J"
  good: "**Checkpoint**: 5J"
verdict-value:
  kind: judge-verdict
  bad: "**Checkpoint**: 5J\n**Verdict**: block"
  good: "**Checkpoint**: 2J\n**Verdict**: block"
verdict-cycle:
  kind: judge-verdict
  bad: "**Cycle**: 0"
  good: "**Cycle**: 1"

supplement-gaps:
  <<: &supplement
    kind: design-supplement
    files:
      gap-report.md: "- G-1 (CRITICAL): No signal.\n- G-2 (NICE_TO_HAVE): Pin drop."
  bad: "G-2: The pin bounces once."
  good: "G-1: The last map stays on show."
supplement-minor-gaps:
  <<: *supplement
  bad: "G-1: The last map stays on show."
  good: "G-2: The pin bounces once."
supplement-node-ids:
  kind: design-supplement
  files: { handoff-manifest.md: "| Screen | Node ID |\n|---|---|\n| map | 7:10 |\n| list | 7:20 |" }
  bad: "## map (7:20)"
  good: "## map (7:10)"
supplement-design-values:
  kind: design-supplement
  bad: "The pin is #d93025, and 24px tall."
  good: The pin uses the alert colour.
