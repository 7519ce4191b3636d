phase-step:
  <<: &phase { kind: phase-handoff, path: handoffs/next.yml }
  bad: "{ source_phase: 1, target_phase: 3 }"
  good: "{ source_phase: 1, target_phase: 2 }"
phase-name:
  <<: *phase
  bad: "{ source_phase: 1, target_phase: 2, target_phase_name: Research }"
  good: "{ source_phase: 1, target_phase: 2, target_phase_name: Parallel Research }"
phase-gap-weights:
  <<: *phase
  bad: "{ source_phase: 1, target_phase: 2, scope: { active_gaps: [{ weight: 0.7 }, { weight: 0.4 }] } }"
  good: "{ source_phase: 1, target_phase: 2, scope: { active_gaps: [{ weight: 0.7 }, { weight: 0.3 }] } }"
phase-tools-passed:
  <<: *phase
  bad: "{ source_phase: 2, target_phase: 3, research: { total_tools_found: 40, tools_passed_to_assessment: 31 } }"
  good: "{ source_phase: 2, target_phase: 3, research: { total_tools_found: 40, tools_passed_to_assessment: 30 } }"
phase-agents:
  <<: *phase
  bad: "{ source_phase: 2, target_phase: 3, research: { agents_completed: 5, agents_total: 4 } }"
  good: "{ source_phase: 2, target_phase: 3, research: { agents_completed: 4, agents_total: 4 } }"
phase-degraded:
  <<: *phase
  bad: "{ source_phase: 2, target_phase: 3, research: { agents_completed: 3, agents_total: 4, degraded_mode: false } }"
  good: "{ source_phase: 2, target_phase: 3, research: { agents_completed: 3, agents_total: 4, degraded_mode: true } }"
phase-weight-config:
  <<: *phase
  bad: "{ source_phase: 3, target_phase: 4, assessment: { weight_config: 40/40/30 } }"
  good: "{ source_phase: 3, target_phase: 4, assessment: { weight_config: 40/40/20 } }"
phase-tools-scored:
  <<: *phase
  files:
    {
      handoffs/research.yml: "{ workflow_id: w, source_phase: 2, target_phase: 3, research: { tools_passed_to_assessment: 12 } }",
    }
  bad: "{ workflow_id: w, source_phase: 3, target_phase: 4, assessment: { tools_scored: 10 } }"
  good: "{ workflow_id: w, source_phase: 3, target_phase: 4, assessment: { tools_scored: 12 } }"
phase-champions:
  <<: *phase
  files:
    {
      handoffs/scope.yml: "{ workflow_id: w, source_phase: 1, target_phase: 2, scope: { active_gaps: [{ name: Billing }] } }",
    }
  bad: "{ workflow_id: w, source_phase: 3, target_phase: 4, assessment: { per_gap_champions: [{ gap: Hiring }] } }"
  good: "{ workflow_id: w, source_phase: 3, target_phase: 4, assessment: { per_gap_champions: [{ gap: Billing }] } }"
phase-horizons:
  <<: *phase
  bad: "{ source_phase: 4, target_phase: 5, roadmap: { time_horizons_populated: 5 } }"
  good: "{ source_phase: 4, target_phase: 5, roadmap: { time_horizons_populated: 4 } }"
phase-roadmap-total:
  <<: *phase
  bad: "{ source_phase: 4, target_phase: 5, roadmap: { total_items: 5, quick_wins: 1, short_term: 1, medium_term: 1, strategic: 1 } }"
  good: "{ source_phase: 4, target_phase: 5, roadmap: { total_items: 4, quick_wins: 1, short_term: 1, medium_term: 1, strategic: 1 } }"
phase-challenges:
  <<: *phase
  bad: "{ source_phase: 5, target_phase: 6, review: { critical_challenges: 4, challenges_addressed: 3, challenges_unresolved: 0 } }"
  good: "{ source_phase: 5, target_phase: 6, review: { critical_challenges: 4, challenges_addressed: 3, challenges_unresolved: 1 } }"
phase-duplicate:
  <<: *phase
  files: { handoffs/first.yml: "{ workflow_id: w, source_phase: 0, target_phase: 1 }" }
  bad: "{ workflow_id: w, source_phase: 0, target_phase: 1 }"
  good: "{ workflow_id: w, source_phase: 1, target_phase: 2 }"
phase-missing:
  <<: *phase
  files: { handoffs/first.yml: "{ workflow_id: w, source_phase: 0, target_phase: 1 }" }
  bad: "{ workflow_id: w, source_phase: 2, target_phase: 3 }"
  good: "{ workflow_id: w, source_phase: 1, target_phase: 2 }"
phase-time:
  <<: *phase
  files: { handoffs/first.yml: "{ workflow_id: w, source_phase: 0, created_at: 2026-03-02T10:00:00Z }" }
  bad: "{ workflow_id: w, source_phase: 1, target_phase: 2, created_at: 2026-03-02T09:00:00Z }"
  good: "{ workflow_id: w, source_phase: 1, target_phase: 2, created_at: 2026-03-02T11:00:00Z }"
phase-output:
  <<: *phase
  files: { roadmap.md: Start with billing. }
  bad: "{ source_phase: 4, target_phase: 5, roadmap: { output_file: plan.md } }"
  good: "{ source_phase: 4, target_phase: 5, roadmap: { output_file: roadmap.md } }"

skill-prompt:
  <<: &skill { kind: skill-handoff, path: handoffs/inbound.yml }
  bad: "context: { problem_type: strategy }"
  good: "context: { original_prompt: How can we send invoices sooner }"
skill-fallback:
  <<: *skill
  bad: "insights: { workflow_gaps: [] }"
  good: "{ context: { gap_analysis: {} }, insights: { workflow_gaps: [] }, research_seeds: { known_tools: [] } }"
