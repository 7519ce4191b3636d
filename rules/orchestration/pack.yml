# An architect, a researcher, a builder and QA take a workflow through fixed stages.
order: 40

documents:
  - { files: "**/handoffs/**/*.{yaml,yml,json}", when: { has-any: [from, to] }, kind: agent-handoff }
  - { files: "**/run_state.json", kind: run-state }

# The contracts. Each kind below says when they apply.
rules:
  contract-research-request:
    use: schema
    summary: The architect gives the researcher a request, and the services that are needed.
    files: [builtin:orchestration/schemas/research-request.json]
  contract-research-findings:
    use: schema
    summary: The researcher gives the architect templates, existing workflows, or the reason for having none.
    files: [builtin:orchestration/schemas/research-findings.json]
  contract-blueprint:
    use: schema
    summary: The architect gives the builder the chosen credentials, and the nodes to build.
    files: [builtin:orchestration/schemas/blueprint.json]
  contract-build-guidance:
    use: schema
    summary: The researcher gives the builder each node's configuration.
    files: [builtin:orchestration/schemas/build-guidance.json]
  contract-built-workflow:
    use: schema
    summary: The builder gives QA a workflow that has an id and at least one node.
    files: [builtin:orchestration/schemas/built-workflow.json]
  contract-qa-report:
    use: schema
    summary: QA gives the builder its report and, after a failure, the nodes to change.
    files: [builtin:orchestration/schemas/qa-report.json]

kinds:
  agent-handoff:
    description: What one agent of the pipeline passes to the next, by the contract for that pair.
    template: builtin:orchestration/templates/agent-handoff.yaml
    schema: builtin:orchestration/schemas/agent-handoff.json
    constants:
      pairs:
        architect: [researcher, builder]
        researcher: [architect, builder]
        builder: [qa]
        qa: [builder]
    let:
      sender: doc.from.trim().lowerAscii()
      receiver: doc.to.trim().lowerAscii()
    rules:
      placeholder: error
      contract-research-request: { if: sender == 'architect' && receiver == 'researcher' }
      contract-research-findings: { if: sender == 'researcher' && receiver == 'architect' }
      contract-blueprint: { if: sender == 'architect' && receiver == 'builder' }
      contract-build-guidance: { if: sender == 'researcher' && receiver == 'builder' }
      contract-built-workflow: { if: sender == 'builder' && receiver == 'qa' }
      contract-qa-report: { if: sender == 'qa' && receiver == 'builder' }
      contract-pair:
        use: one-of
        severity: warning
        summary: A handoff is between two agents that have a contract.
        value: "sender in pairs ? doc.to : doc.from"
        values: "{{ sender in pairs ? pairs[sender] : pairs }}"
        because: No contract covers a handoff from {{ sender }} to {{ receiver }}, so its content is not checked.

  run-state:
    description: The shared state of one run, with its stage, logs, gates and usage.
    template: builtin:orchestration/templates/run-state.json
    schema: builtin:orchestration/schemas/run-state.json
    constants:
      modifying_stages: [impact_analysis, incremental_build, checkpoint_qa, user_approval]
      incremental_stages: [incremental_build, checkpoint_qa, user_approval]
      build_loop: [build, incremental_build, checkpoint_qa, user_approval, validate, final_validate, test]
      stopped_stages: [blocked, complete]
      light_debug_levels: [L1, L2]
      wide_scope: 3
      builder: builder
      analyst: analyst
      stuck: { cycles: 2, qa_failures: 3, final_qa_failures: 7 }
      escalation:
        researcher: { first: 4, last: 5 }
        analyst: { first: 6, last: 7 }
      debug_limits: { fix_attempts: 2, execution_failures: 3 }
      debug_flags: [root_cause_unclear, architectural]
      caps: { tokens_used: 50000, agent_calls: 25, time_elapsed_seconds: 600, cost_usd: 0.5, qa_cycles: 7 }
      version_ids: [workflow.version_id, workflow.versionId, versionId, builder_result.version_id]
      version_counters: [workflow.version_counter, workflow.versionCounter, versionCounter]
    let:
      stage: doc.stage.lowerAscii()
      is_debugging: filled(doc.?debug_level) && !(normal(doc.debug_level) in ['none', 'off', 'n a'])
      is_light_debugging: >-
        is_debugging && light_debug_levels.exists(level, normal(doc.debug_level).split(' ')[0] == normal(level))
      is_modifying: >-
        filled(doc.?modifying_workflow) || normal(doc.?operation.orValue('')) == 'patch' || stage in modifying_stages
      is_same_run: string(base.id) == string(doc.id)
      scope: size(doc.?edit_scope.orValue([]))
      qa_failures: doc.?qa_fail_count.orValue(0)
      worklog: doc.?worklog.orValue([])
      nodes: doc.?workflow.?nodes.orValue([])
      versions: version_ids.map(key, dig(doc, key)).filter(id, filled(id)).map(id, string(id))
      counters: version_counters.map(key, dig(doc, key)).filter(n, n != null)
      base_counters: version_counters.map(key, dig(base, key)).filter(n, n != null)
    rules:
      placeholder: error
      run-stage:
        use: stage-order
        summary: A run's stage is a known one, and moves back only into the build loop, in a new cycle.
        stages:
          - clarification
          - impact_analysis
          - research
          - decision
          - credentials
          - implementation
          - [build, incremental_build, checkpoint_qa, user_approval]
          - [validate, final_validate]
          - test
          - complete
        anytime: [blocked, analysis]
        back-if: "!is_same_run || (stage in build_loop && doc.cycle_count > base.cycle_count)"
        fix: Keep the stage or, to rework the build, return to `build` and raise `cycle_count`. A new run has a new `id`.

      run-logs:
        use: assert
        summary: Both logs have entries once a run is past its first stage.
        for: { log: "['worklog', 'agent_log']" }
        if: size(reached) > 1
        that: filled(doc[?log])
        message: "{{ log }} has no entries, and the run is at {{ doc.stage }}."
        fix: Add an entry for each thing that an agent has done.
      run-log-entries:
        use: schema
        summary: A log entry says when it was made, by which agent, and what was done.
        if: size(reached) > 0
        files: [builtin:orchestration/schemas/run-logs.json]

      contract-research-request:
        if: "'research' in reached && !is_debugging"
        because: &needed The stage {{ doc.stage }} needs it.
      contract-research-findings: { if: "'decision' in reached && !is_debugging", because: *needed }
      contract-blueprint: { if: "'implementation' in reached && !is_debugging", because: *needed }
      contract-build-guidance: { if: "'build' in reached && !is_debugging", because: *needed }
      contract-built-workflow: { if: "'validate' in reached", because: *needed }
      run-complete:
        use: schema
        summary: A complete run is finalized, and QA has said whether it can be deployed.
        if: "'complete' in reached"
        files: [builtin:orchestration/schemas/run-complete.json]
        because: *needed

      run-execution-data:
        use: assert
        summary: Nothing that the user reports broken is rebuilt before its executions are analysed.
        if: "'build' in reached && filled(doc.?user_reports_broken)"
        that: filled(doc.?execution_data_analyzed)
        message: The user reports a broken workflow, and `execution_data_analyzed` is not true at {{ doc.stage }}.
        fix: Analyse the failed executions first and then set it, or set the stage to `blocked`.
      run-hypothesis:
        use: assert
        summary: Nothing is built on a hypothesis that has not been validated.
        if: "'build' in reached && !is_light_debugging"
        that: filled(doc.?research_findings.?hypothesis_validated)
        message: "`research_findings.hypothesis_validated` is not true at {{ doc.stage }}."
        fix: Have the researcher validate the hypothesis first and then set it, or set the stage to `blocked`.
      run-approval:
        use: assert
        summary: An existing workflow is modified only with the user's approval.
        if: "'build' in reached && is_modifying"
        that: filled(doc.?user_approval)
        message: The run modifies a workflow, and `user_approval` is not true at {{ doc.stage }}.
        fix: Get the user's approval first and then set it, or set the stage to `blocked`.
      run-incremental:
        use: assert
        summary: A change to many nodes is built incrementally.
        if: "'build' in reached && scope >= wide_scope"
        that: filled(doc.?incremental) || stage in incremental_stages
        at: doc.edit_scope
        message: "`edit_scope` has {{ scope }} nodes, and {{ wide_scope }} or more must be built incrementally."
        fix: Build one node at a time and set `incremental` to true, or narrow the scope.
      run-version-id:
        use: assert
        severity: warning
        summary: A workflow under validation has a version id.
        if: "'validate' in reached && has(doc.workflow)"
        that: size(versions) > 0
        at: doc.workflow
        message: No version id shows that the build was saved.
        fix: Record the saved workflow's version as {{ version_ids[0] }}.
      run-expected-changes:
        use: assert
        summary: Each expected change is in the workflow's recorded nodes.
        for:
          {
            change: "'validate' in reached && size(nodes) > 0 ? doc.?build_guidance.?expected_changes.orValue([]) : []",
          }
        let:
          node: byName(nodes)[?change.node]
          actual: dig(node.?parameters.orValue({}), change.parameter)
        if: "!node.hasValue() || node.?parameters.hasValue()"
        that: node.hasValue() && actual == change.?value.orValue(null)
        at: "node.hasValue() ? change.value : change.node"
        message: >-
          {{ change.parameter }} of the node {{ change.node }} should be {{ change.?value.orValue(null) }},
          and `workflow.nodes` has {{ node.hasValue() ? actual : 'no such node' }}.
        fix: Make the change and record the saved nodes, or correct the expected change.
      run-node-count:
        use: assert
        severity: warning
        summary: A workflow's node count agrees with its recorded nodes.
        if: "'validate' in reached && size(nodes) > 0"
        that: doc.workflow.node_count == size(nodes)
        message: "`workflow.node_count` is {{ doc.workflow.node_count }}, and `workflow.nodes` has {{ size(nodes) }}."
        fix: Record both from the saved workflow.

      run-stuck:
        use: assert
        summary: A run that repeats its hypothesis or keeps failing QA calls the analyst, or stops.
        let:
          # Case, spacing and stops aside. `>` and `>=` differ.
          hypotheses: >-
            [doc.current_hypothesis, doc.?previous_hypothesis.orValue('')]
            .map(text, string(text).lowerAscii().findAll(r'[^\s.,;:!?]+|!='))
          repeats: >-
            doc.cycle_count >= stuck.cycles && filled(doc.?current_hypothesis)
            && hypotheses[0] == hypotheses[1]
        if: (repeats || qa_failures >= stuck.qa_failures) && qa_failures < stuck.final_qa_failures
        that: stage == 'blocked' || worklog.exists(entry, normal(entry.?agent.orValue('')) == normal(analyst))
        at: "repeats ? doc.current_hypothesis : doc.qa_fail_count"
        message: >-
          The run is stuck, since
          {{ repeats ? 'current_hypothesis == previous_hypothesis' : 'qa_fail_count >= ' + string(int(stuck.qa_failures)) }},
          and `worklog` has no entry by {{ analyst }}.
        fix: Have {{ analyst }} find the root cause and log it, or set the stage to `blocked`.
      run-qa-failures:
        use: assert
        summary: A run stops at its last allowed QA failure.
        if: qa_failures >= stuck.final_qa_failures
        that: stage == 'blocked'
        message: QA has failed {{ qa_failures }} times, and the run must stop at {{ stuck.final_qa_failures }}.
        fix: Set the stage to `blocked`, and tell the user.
      run-escalation:
        use: assert
        severity: warning
        summary: Later cycles bring in the researcher, and then the analyst.
        for: { agent: escalation }
        let: { cycles: "escalation[agent]" }
        if: doc.cycle_count >= cycles.first && doc.cycle_count <= cycles.last
        that: >-
          worklog.exists(entry, normal(entry.?agent.orValue('')) == normal(agent)
          && entry.?cycle.orValue(-1) >= cycles.first && entry.cycle <= cycles.last)
        at: doc.cycle_count
        message: "`worklog` has no entry by {{ agent }} in cycles {{ cycles.first }} to {{ cycles.last }}."
        fix: Bring in {{ agent }} before the next build, and log it.
      run-debug-level:
        use: assert
        summary: A light debug level is not used for a fault that has proved hard or wide.
        let:
          signs: >-
            debug_limits.filter(key, doc[?key].orValue(0) >= debug_limits[key])
            + debug_flags.filter(key, filled(doc[?key])) + (scope >= wide_scope ? ['edit_scope'] : [])
        if: is_light_debugging && stage != 'blocked'
        that: size(signs) == 0
        at: doc.debug_level
        message: "`debug_level` cannot be {{ doc.debug_level }}: the fault is too hard or wide, going by {{ signs }}."
        fix: Use a level other than {{ light_debug_levels }}, and investigate in full.
      run-caps:
        use: assert
        summary: A run stops once its declared usage reaches a cap.
        for: { name: caps }
        if: "!(stage in stopped_stages)"
        that: doc.?usage[?name].orValue(0) < caps[name]
        message: The declared {{ name }} is {{ doc.usage[name] }}, at or past its cap of {{ caps[name] }}.
        fix: Stop the run, and set the stage to `blocked` or, if it is finished, `complete`.

      run-unblocked:
        use: assert
        severity: warning
        summary: A blocked run is taken up again only on purpose.
        if: is_same_run && base.stage.lowerAscii() == 'blocked'
        that: stage == 'blocked'
        message: The run was `blocked`, and is now at {{ doc.stage }}.
        fix: Make sure that the user chose to go on, and log it.
      run-counters:
        use: assert
        summary: A run's cycle count and usage never fall.
        for:
          name: "is_same_run ? ['cycle_count'] + (has(doc.usage) || size(spent) == 0 ? spent : [spent[0]]) : []"
        let:
          # With all of `usage` gone, one of these speaks for the rest.
          spent: >-
            base.?usage.orValue({}).filter(key, !key.matches('remaining|left|limit|budget')).map(key, 'usage.' + key)
            .filter(key, numberAt(base, key) != null && dig(base, key) > 0)
        that: numberAt(doc, name) != null && dig(doc, name) >= dig(base, name)
        message: "{{ name }} fell from {{ dig(base, name) }} to {{ dig(doc, name) }}."
        fix: Keep it at {{ dig(base, name) }} or more, and keep all of `usage`. A new run has a new `id`.
      run-version-counter:
        use: assert
        summary: A workflow's version counter never falls.
        if: is_same_run && size(base_counters) > 0
        that: counters[?0].orValue(0) >= base_counters[0]
        at: doc.?workflow.?version_counter.or(doc.?workflow.?versionCounter)
        message: The version counter fell from {{ base_counters[0] }} to {{ counters[?0].orValue(null) }}.
        fix: Record the saved workflow's counter. If it did fall, the workflow was rolled back, so set the stage to `blocked` and keep the old count.
      run-new-version:
        use: assert
        summary: A new build comes with a new version id.
        let:
          base_versions: version_ids.map(key, dig(base, key)).filter(id, filled(id)).map(id, string(id))
          builds: size(worklog.filter(entry, normal(entry.?agent.orValue('')) == normal(builder)))
          base_builds: size(base.?worklog.orValue([]).filter(entry, normal(entry.?agent.orValue('')) == normal(builder)))
          # The count stays the same if an older entry was dropped.
          has_later_build: >-
            worklog.exists(entry, normal(entry.?agent.orValue('')) == normal(builder)
            && entry.?cycle.orValue(0) > base.cycle_count && !(entry in base.?worklog.orValue([])))
        if: >-
          is_same_run && (size(base_counters) > 0 && counters[?0].orValue(0) > base_counters[0]
          || builds > base_builds || has_later_build)
        that: versions.exists(id, !(id in base_versions))
        at: doc.?workflow.?version_id.or(doc.?workflow.?versionId).or(doc.?versionId).or(doc.?builder_result.?version_id)
        message: "The run records a new build and no new version id, so nothing shows that it was saved. Ids: {{ versions }}."
        fix: Save the workflow, read it back, and record its new version id.
      run-log-rewritten:
        use: assert
        severity: warning
        summary: A run's logs are only added to.
        for: { log: "['worklog', 'agent_log']" }
        if: is_same_run
        that: doc[?log].orValue([]).startsWith(base[?log].orValue([]))
        message: Earlier entries of {{ log }} were changed or removed.
        fix: Restore them, and add new entries at the end.
