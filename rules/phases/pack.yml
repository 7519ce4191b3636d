# A research workflow in numbered phases, and the handoff that starts one from another skill.
order: 20

documents:
  - files: "**/handoffs/**/*.{yaml,yml,json}"
    when: { has-any: [source_phase, target_phase] }
    kind: phase-handoff
  - files: "**/handoffs/**/*.{yaml,yml,json}"
    when: { has-any: [handoff.protocol_version, handoff.source_skill] }
    kind: skill-handoff

kinds:
  phase-handoff:
    description: What one phase of a workflow passes to the next.
    template: builtin:phases/templates/phase-handoff.yaml
    schema: builtin:phases/schemas/phase-handoff.json
    constants:
      phases:
        - Archival Guidelines Review
        - Scope Refinement
        - Parallel Research
        - Strategic Assessment
        - Roadmap Synthesis
        - Adversarial Review
        - Editorial Polish
      max_gap_weight: 1
      max_tools: 30
      weight_total: 100
      horizons: [quick_wins, short_term, medium_term, strategic]
      max_horizons: 4
    let:
      phase: doc.source_phase
      is_transition: doc.target_phase == phase + 1 && doc.target_phase < size(phases)
      # Until both numbers agree, there is no telling which block the handoff should carry.
      leaving: "is_transition ? phase : -1.0"
    rules:
      placeholder: error
      timestamp: { fields: [created_at] }

      phase-step:
        use: assert
        summary: A handoff goes from one phase to the next.
        that: is_transition
        at: "phase + 1 < size(phases) ? doc.target_phase : doc.source_phase"
        message: There is no transition from phase {{ phase }} to phase {{ doc.target_phase }}.
        fix: Make `target_phase` one higher than `source_phase`. The phases are 0 to {{ size(phases) - 1 }}.
      phase-name:
        use: one-of
        summary: A handoff gives both phases their names.
        for: { end: "['source_phase', 'target_phase']" }
        if: is_transition
        value: doc[end + '_name']
        values: "{{ phases[int(doc[end])] }}"
        loose: true

      phase-gap-weights:
        use: assert
        severity: warning
        summary: The gaps' weights total no more than the whole.
        let: { total: "doc.scope.active_gaps.map(gap, gap.weight).sum()" }
        if: leaving == 1
        that: total <= max_gap_weight
        message: The gaps' weights total {{ total }}.
        fix: Scale them to total at most {{ max_gap_weight }}.
      phase-tools-passed:
        use: assert
        summary: Research passes on a limited number of tools, and no more than it found.
        let: { passed: doc.research.tools_passed_to_assessment }
        if: leaving == 2
        that: passed <= max_tools && passed <= doc.research.total_tools_found
        message: "{{ passed }} tools are passed on, and {{ doc.research.total_tools_found }} were found."
        fix: Pass on no more than were found, and at most {{ max_tools }}.
      phase-agents:
        use: assert
        summary: No more research agents finish than were started.
        if: leaving == 2
        that: doc.research.agents_completed <= doc.research.agents_total
        message: "`agents_completed` is {{ doc.research.agents_completed }}, and `agents_total` only {{ doc.research.agents_total }}."
        fix: Correct the count that is wrong.
      phase-degraded:
        use: assert
        severity: warning
        summary: Research with unfinished agents says that it is degraded.
        if: leaving == 2 && doc.research.agents_completed < doc.research.agents_total
        that: doc.research.degraded_mode
        message: Only {{ doc.research.agents_completed }} of {{ doc.research.agents_total }} agents finished.
        fix: Set `degraded_mode` to true, or run the others.
      phase-weight-config:
        use: assert
        severity: warning
        summary: The scoring weights total the whole.
        let:
          {
            total: "doc.assessment.weight_config.findAll('[0-9]+(?:[.][0-9]+)?').map(part, double(part)).sum()",
          }
        if: leaving == 3
        that: total == weight_total
        message: The weights in `weight_config` total {{ total }}.
        fix: Make them total {{ weight_total }}.
      phase-tools-scored:
        use: assert
        severity: warning
        summary: The assessment scores as many tools as research passed on.
        group: doc.workflow_id
        let:
          {
            passed: "siblings.filter(other, other.source_phase == 2).map(other, other.research.tools_passed_to_assessment)",
          }
        if: leaving == 3 && size(passed) > 0
        that: doc.assessment.tools_scored in passed
        message: "{{ doc.assessment.tools_scored }} tools are scored, and research passed on {{ passed }}."
        fix: Score each tool that was passed on, or correct the count.
      phase-champions:
        use: one-of
        severity: warning
        summary: Each champion is for a gap that the scope names.
        group: doc.workflow_id
        for: { champion: "leaving == 3 ? doc.assessment.per_gap_champions : []" }
        let: { scopes: "siblings.filter(other, other.source_phase == 1)" }
        if: size(scopes) > 0
        value: champion.gap
        values: "{{ scopes.map(other, other.scope.active_gaps.map(gap, gap.name)).flatten() }}"
        loose: true
        because: The scope has no such gap.
      phase-horizons:
        use: assert
        summary: A roadmap fills no more time horizons than there are.
        if: leaving == 4
        that: doc.roadmap.time_horizons_populated <= max_horizons
        message: "`time_horizons_populated` is {{ doc.roadmap.time_horizons_populated }}."
        fix: Use at most {{ max_horizons }}.
      phase-roadmap-total:
        use: assert
        severity: warning
        summary: A roadmap's counts add up to its total.
        let: { total: "horizons.map(horizon, doc.roadmap[horizon]).sum()" }
        if: leaving == 4
        that: doc.roadmap.total_items == total
        message: "`total_items` is {{ doc.roadmap.total_items }}, and {{ horizons }} total {{ total }}."
        fix: Correct the count that is wrong.
      phase-challenges:
        use: assert
        severity: warning
        summary: Every critical challenge is counted as addressed or unresolved.
        let: { total: doc.review.challenges_addressed + doc.review.challenges_unresolved }
        if: leaving == 5
        that: doc.review.critical_challenges == total
        message: "`critical_challenges` is {{ doc.review.critical_challenges }}, and those addressed and unresolved total {{ total }}."
        fix: Correct the count that is wrong.

      phase-duplicate:
        use: assert
        summary: A workflow has one file for each transition.
        group: "[string(doc.workflow_id), phase, doc.target_phase]"
        that: size(siblings) == 0
        at: doc.source_phase
        message: "The workflow {{ doc.workflow_id }} has another handoff from phase {{ phase }}: {{ siblings.map(other, pathOf(other)) }}."
        fix: Keep one of the files, or give this one its own `workflow_id`.
      phase-missing:
        use: assert
        severity: warning
        summary: The transition before a handoff has its own file.
        group: doc.workflow_id
        if: is_transition && phase > 0
        that: siblings.exists(other, other.source_phase == phase - 1)
        at: doc.source_phase
        message: This folder has no handoff from phase {{ phase - 1 }} of the workflow {{ doc.workflow_id }}.
        fix: Add it, or correct `workflow_id`.
      phase-time:
        use: assert
        severity: warning
        summary: A workflow's handoffs are dated in the order of their phases.
        group: doc.workflow_id
        let:
          now: seconds(doc.created_at)
          clashes: >-
            siblings.filter(other, seconds(other.created_at) != null
            && (other.source_phase - phase) * (seconds(other.created_at) - now) < 0)
        if: is_transition && now != null
        that: size(clashes) == 0
        at: doc.created_at
        message: Time runs backwards between this handoff and {{ clashes.map(other, pathOf(other)) }}.
        fix: Give each handoff the time at which its phase ended.
      phase-output:
        use: file-exists
        severity: warning
        summary: A phase's output files exist.
        for:
          holder: >-
            leaving == 2 ? doc.research.agent_outputs : leaving == 3 ? [doc.assessment.output_files]
            : leaving == 4 ? [doc.roadmap] : leaving == 5 ? [doc.review] : []
          key: "leaving == 3 ? holder : ['output_file']"
        if: type(holder[?key].orValue(null)) == string
        files: "{{ holder[key] }}"
        in: [., .., /]

  skill-handoff:
    description: The context that one skill passes to another, so that the user is not asked again.
    template: builtin:phases/templates/skill-handoff.yaml
    schema: builtin:phases/schemas/skill-handoff.json
    constants:
      fallbacks:
        context.gap_analysis: interactive scoping
        insights.workflow_gaps: no extra context
        research_seeds.known_tools: researchers find tools themselves
    rules:
      placeholder: error
      skill-prompt:
        use: assert
        severity: warning
        summary: A skill handoff carries the user's original prompt.
        that: filled(doc.?context.?original_prompt)
        message: With no `context.original_prompt`, the receiver falls back to its own prompt.
        fix: Add what the user first asked for.
      skill-fallback:
        use: assert
        severity: notice
        summary: A skill handoff's optional parts are there, or the receiver falls back.
        for: { part: fallbacks }
        that: dig(doc, part) != null
        message: "{{ part }} is absent. The fallback: {{ fallbacks[part] }}."
        fix: Add it if the sending skill has it.
