# A design handoff, in which a judge passes or fails the work at four checkpoints.
order: 50

documents:
  - { files: "**/design-handoff/.handoff-state.local.md", kind: judge-state }
  - { files: "**/design-handoff/judge-verdicts/*-verdict.md", kind: judge-verdict }
  - { files: "**/design-handoff/HANDOFF-SUPPLEMENT.md", kind: design-supplement }

kinds:
  judge-state:
    description: The state of a design handoff, with its stage, its screens and each checkpoint's verdict.
    template: builtin:judge/templates/judge-state.md
    schema: builtin:judge/schemas/judge-state.json
    constants:
      checkpoints: &checkpoints
        stage_2j:
          stage: 2J
          verdicts: [pass, needs_fix, block]
          cycles: 3
          dimensions:
            [visual fidelity, naming compliance, token binding, component instantiation, group residue]
          artifacts: [.screen-inventory.md]
          screenshots: [before, after]
          at_least: { naming_compliance: 90, token_coverage: 80 }
          at_most: { group_residue: 0 }
          only_in_figma:
            [visual fidelity, naming compliance, token binding, component instantiation, group residue]
        stage_3j:
          stage: 3J
          verdicts: [pass, needs_deeper]
          cycles: 1
          dimensions:
            [
              gap detection thoroughness,
              navigation dead-end detection,
              missing screen completeness,
              classification accuracy,
            ]
          artifacts: [gap-report.md, handoff-manifest.md]
        stage_3_5j:
          stage: 3.5J
          verdicts: [pass, needs_fix]
          cycles: 2
          dimensions: [visual consistency, component usage, layout coherence, content completeness]
          creates_screens: true
        stage_5j:
          stage: 5J
          verdicts: [pass, needs_revision]
          cycles: 1
          dimensions:
            [
              no Figma duplication,
              gap coverage completeness,
              consistency with Figma,
              machine parseability,
              conciseness,
            ]
          artifacts: [HANDOFF-SUPPLEMENT.md]
      on_final_fail: continue
      classifications: [MUST_CREATE, SHOULD_CREATE, OPTIONAL]
      must_create: MUST_CREATE
      gap_categories: [behaviors, states, animations, data, logic, edge_cases]
      gap_report: gap-report.md
      manifest: handoff-manifest.md
    let:
      screens: byName(doc.?screens.orValue([]))
      missing: byName(doc.?missing_screens.orValue([]))
      unblocked: screens.filter(name, normal(screens[name].?status.orValue('')) != 'blocked')
      to_create: missing.filter(name, normal(missing[name].?classification.orValue('')) == normal(must_create))
      not_created: to_create.filter(name, !filled(missing[name].?created_node_id))
      judged: checkpoints.filter(name, doc.judge_verdicts[?name].?verdict.hasValue())
      gaps_passed: normal(doc.judge_verdicts.?stage_3j.?verdict.orValue('')) == 'pass'
      # These are about the `checkpoint` that a rule's `for` names.
      rules: checkpoints[checkpoint]
      entry: doc.judge_verdicts[checkpoint]
      verdict: doc.judge_verdicts[?checkpoint].?verdict.orValue('').lowerAscii()
      is_known: verdict in rules.verdicts
      has_failed: is_known && verdict != 'pass'
      is_accepted: >-
        filled(doc.judge_verdicts[?checkpoint].?accepted_by)
        && !(normal(entry.accepted_by) in ['none', 'nobody', 'no one', 'n a', 'pending', 'tbd'])
      is_due: "!has(rules.creates_screens) || size(to_create) > 0"
      is_behind: rules.stage in reached && reached[size(reached) - 1] != rules.stage
      artifacts: >-
        rules.?artifacts.orValue([]) + rules.?screenshots.orValue([])
        .map(side, unblocked.map(name, 'screenshots/' + name + '-' + side + '.png')).flatten()
      lacks_artifacts: artifacts.exists(path, !(path in files)) || has(rules.creates_screens) && size(not_created) > 0
      verdict_paths: "[checkpoint, rules.stage, rules.stage.lowerAscii()].map(name, 'judge-verdicts/' + name + '-verdict.md')"
      verdict_path: (verdict_paths.filter(path, path in files) + verdict_paths)[0]
    rules:
      placeholder: error
      judge-stage:
        use: stage-order
        summary: A design handoff's stage is a known one.
        field: current_stage
        stages: ["1", "2", 2J, "3", 3J, "3.5", 3.5J, "4", "5", 5J, complete]
        # A failed checkpoint sends the work back.
        back-if: "true"
      judge-unchecked:
        use: assert
        severity: notice
        summary: The state has the fields that its rules need, or they are not checked.
        for: { field: "['current_stage', 'screens', 'missing_screens']" }
        that: doc[?field].hasValue()
        message: With no {{ field }}, the rules that need it were not checked.
        fix: Add it to the front matter.
      judge-checkpoint:
        use: assert
        severity: warning
        summary: Each verdict is filed under a known checkpoint.
        for: { name: doc.judge_verdicts }
        if: type(doc.judge_verdicts[name]) == map && doc.judge_verdicts[name].?verdict.hasValue()
        that: name in checkpoints
        message: "{{ name }} is not a checkpoint, so its verdict counts for nothing."
        fix: "Rename it. The checkpoints: {{ checkpoints.map(known, known) }}."

      judge-verdict-value:
        use: one-of
        summary: A verdict is one that its checkpoint can give.
        for: { checkpoint: judged }
        value: entry.verdict
        values: "{{ rules.verdicts }}"
      judge-summary:
        use: sentence-count
        summary: A verdict's summary is short.
        for: { checkpoint: judged }
        value: entry.summary
        min: 1
        max: 2
        abbreviations: { inner: [e.g, i.e, vs, cf, approx, fig], final: [etc, "no"] }
      judge-dimension:
        use: one-of
        summary: A finding is about one of its checkpoint's dimensions.
        for: { checkpoint: judged, finding: entry.findings }
        value: finding.dimension
        values: "{{ rules.dimensions }}"
        loose: true
      judge-screen:
        use: one-of
        summary: A finding is about a known screen, or all of them.
        for: { checkpoint: judged, finding: entry.findings }
        if: has(doc.screens)
        value: finding.screen
        values: ["{{ screens }}", "{{ missing }}", cross-screen]
        loose: true
      judge-findings:
        use: assert
        summary: Any verdict but a pass lists its findings.
        for: { checkpoint: judged }
        if: has_failed
        that: size(entry.findings) > 0
        message: The verdict of {{ checkpoint }} is {{ entry.verdict }}, and it lists no findings.
        fix: List what has to change, each with `dimension`, `severity`, `screen`, `detail` and `remediation`.
      judge-blocking-pass:
        use: assert
        summary: A pass lists no blocking finding.
        for: { checkpoint: judged, finding: entry.findings }
        if: verdict == 'pass'
        that: finding.severity != 'blocking'
        message: "{{ checkpoint }} passes with a blocking finding."
        fix: Give a failing verdict or, once the finding is fixed, remove it.
      judge-cycle-fell:
        use: assert
        summary: A checkpoint's cycle count never falls.
        for: { checkpoint: checkpoints }
        let:
          before: base.judge_verdicts[?checkpoint].?cycle.orValue(0)
          now: doc.judge_verdicts[?checkpoint].?cycle.orValue(0)
        that: now >= before
        message: The cycle of {{ checkpoint }} fell from {{ before }} to {{ now }}.
        fix: Keep its verdict, and its cycle at {{ before }} or more.

      judge-gate:
        use: assert
        summary: The work goes past a checkpoint only once it passes, or someone accepts it.
        for: { checkpoint: checkpoints }
        let:
          # A block that names no screen holds them all. `judge-findings` speaks for one with no findings.
          singles_out: >-
            size(unblocked) < size(screens) || size(entry.findings) == 0
            || entry.findings.exists(finding, finding.severity == 'blocking' && normal(finding.screen) != 'cross screen')
          goes_on_without_blocked: >-
            verdict == 'block' && on_final_fail != 'halt_workflow'
            && (!has(doc.screens) || size(unblocked) > 0 && singles_out)
        if: is_behind && is_due && !is_accepted
        that: "verdict == '' ? lacks_artifacts : !has_failed || goes_on_without_blocked"
        at: doc.current_stage
        message: >-
          The stage is {{ string(doc.current_stage) }}, and {{ checkpoint }} has not passed:
          its verdict is {{ verdict == '' ? null : verdict }}.
        fix: Stay at {{ rules.stage }} until it passes or, if someone has accepted the work as it is, name them in its `accepted_by`.
      judge-skipped:
        use: assert
        severity: warning
        summary: No checkpoint is skipped for want of its artifacts.
        for: { checkpoint: checkpoints }
        if: is_behind && is_due && !is_accepted && verdict == ''
        that: "!lacks_artifacts"
        at: doc.current_stage
        message: "{{ checkpoint }} was skipped, and what it judges is missing."
        fix: Go back to {{ rules.stage }}, produce its artifacts, and have them judged.
      judge-blocked-screens:
        use: assert
        summary: The screens that a `block` verdict names are marked as blocked.
        for: { checkpoint: judged, name: screens }
        if: >-
          verdict == 'block' && !is_accepted
          && entry.findings.exists(finding, finding.severity == 'blocking' && normal(finding.screen) == normal(name))
        that: normal(screens[name].?status.orValue('')) == 'blocked'
        message: "{{ checkpoint }} blocks the screen {{ name }}, and its `status` is not `blocked`."
        fix: Set its `status` to `blocked`.
      judge-cycle-limit:
        use: assert
        severity: warning
        summary: A checkpoint that still fails at its last cycle is put to a person.
        for: { checkpoint: judged }
        if: has_failed && !is_accepted
        that: entry.cycle != rules.cycles
        message: "{{ checkpoint }} is still {{ entry.verdict }} at its cycle limit of {{ rules.cycles }}."
        fix: Ask a person to choose. They can accept the work (name them in `accepted_by`), review it themselves, or halt.
      judge-cycle-overrun:
        use: assert
        summary: A failing checkpoint goes past its cycle limit only if someone accepts it.
        for: { checkpoint: judged }
        if: has_failed && !is_accepted
        that: entry.cycle <= rules.cycles
        message: "{{ checkpoint }} is {{ entry.verdict }} at cycle {{ entry.cycle }}, past its limit of {{ rules.cycles }}."
        fix: Stop, and ask a person to accept, review or halt. If they accept, name them in `accepted_by`.

      judge-artifacts:
        use: file-exists
        summary: A pass has the files that it judged, and its verdict file.
        for: { checkpoint: judged }
        if: verdict == 'pass'
        files: ["{{ artifacts }}", "{{ verdict_path }}"]
        at: entry.verdict
        because: The pass of {{ checkpoint }} needs it.
      judge-artifacts-due:
        use: file-exists
        severity: warning
        summary: A checkpoint that is being judged has its files.
        for: { checkpoint: checkpoints }
        if: has_failed || verdict == '' && rules.stage in reached && !is_behind
        files: ["{{ artifacts }}", "{{ has_failed ? [verdict_path] : [] }}"]
        at: "has_failed ? entry.verdict : doc.current_stage"
        because: "{{ checkpoint }} cannot pass without it."
      judge-created:
        use: assert
        summary: A pass of the created screens has a node id for each one that had to be created.
        for: { checkpoint: judged, name: to_create }
        if: has(rules.creates_screens) && verdict == 'pass'
        that: &created filled(missing[name].?created_node_id)
        message: &not-created The screen {{ name }} has no `created_node_id`, and {{ checkpoint }} needs it to pass.
        fix: &create Create the screen, and record its node id.
      judge-created-due:
        use: assert
        severity: warning
        summary: The screens that had to be created have node ids when they are judged.
        for: { checkpoint: checkpoints, name: to_create }
        if: has(rules.creates_screens) && (has_failed || verdict == '' && rules.stage in reached && !is_behind)
        that: *created
        message: *not-created
        fix: *create
      judge-verdict-file:
        use: assert
        summary: A pass agrees with its verdict file.
        for: { checkpoint: judged, field: "['checkpoint', 'verdict', 'cycle']" }
        let:
          written: files[verdict_path].?fields[?field].orValue('')
          stated: "field == 'checkpoint' ? [checkpoint, rules.stage, 'stage ' + rules.stage] : [entry[field]]"
        if: verdict == 'pass' && verdict_path in files && written != ''
        that: stated.exists(value, (normal(written) + ' ').startsWith(normal(value) + ' '))
        at: entry[?field]
        message: "{{ verdict_path }} gives the {{ field }} as {{ written }}, and the state has {{ stated[0] }}."
        fix: Make both say what the judge decided.

      judge-metrics:
        use: assert
        summary: The metrics declared with a pass meet their thresholds.
        for: { checkpoint: judged, metric: "entry.?metrics.orValue({})" }
        let:
          value: entry.metrics[metric]
          least: rules.?at_least[?metric]
          most: rules.?at_most[?metric]
        if: verdict == 'pass' && (least.hasValue() || most.hasValue())
        that: value >= least.orValue(value) && value <= most.orValue(value)
        message: "{{ checkpoint }} passes with a declared {{ metric }} of {{ value }}, and the threshold is {{ least.or(most).value() }}."
        fix: Improve the screens and measure again, or give a failing verdict.
      judge-figma:
        use: assert
        severity: notice
        summary: What only Figma can show is listed as not checked.
        for: { checkpoint: judged }
        if: verdict == 'pass'
        that: "!filled(rules.?only_in_figma)"
        at: entry.verdict
        message: "Not checked, since only Figma can show them: {{ rules.only_in_figma }}. Any metrics are as declared."
        fix: Nothing needs to change.
      judge-navigation:
        use: assert
        summary: Once the gaps pass, every navigation in the manifest leads to a listed or missing screen.
        for:
          target: >-
            gaps_passed ? files[?manifest].?text.orValue('').findAll(r'\bnavigates to:?[ \t]+(?:the )?((?:(?![.]\s|navigates to)[^|\n,;])+)(?<![\s.])') : []
        let:
          listed: files[manifest].rows.map(row, row.?screen.or(row.?screenname).or(row.?name).orValue(''))
          known: (screens.map(name, name) + missing.map(name, name) + listed).filter(name, name != '')
          # Words may follow a name, but `cart-history` is not `cart`.
          compound: target.findAll(r'^\W*([a-z0-9]+(?:[-_][a-z0-9]+)+)')
        that: >-
          known.exists(name, (normal(target) + ' ').startsWith(normal(name) + ' ')
          && compound.all(word, normal(name).startsWith(normal(word))))
        at: doc.judge_verdicts.stage_3j.verdict
        message: "{{ manifest }} navigates to {{ target }}, which is neither a listed screen nor a missing one."
        fix: Correct the name, or add the screen to `missing_screens`.
      judge-classification:
        use: one-of
        summary: Once the gaps pass, each missing screen has a known classification.
        for:
          screen: >-
            !gaps_passed ? [] : missing.map(name, missing[name])
            + files[?manifest].?rows.orValue([]).filter(row, normal(row.?classification.orValue('')) != '')
        value: screen.?classification.orValue('')
        values: "{{ classifications }}"
        loose: true
        because: A missing screen needs a known classification, in the state and in {{ manifest }}.
      judge-gap-categories:
        use: assert
        severity: warning
        summary: Once the gaps pass, the gap report covers every category.
        let:
          words: "' ' + normal(files[gap_report].text) + ' '"
          absent: gap_categories.filter(category, !words.contains(' ' + normal(category) + ' '))
        if: gaps_passed && files[?gap_report].?text.hasValue()
        that: size(absent) == 0
        at: doc.judge_verdicts.stage_3j.verdict
        message: "{{ gap_report }} does not cover {{ absent }}."
        fix: Add the gaps of each, or say there that it has none.

  judge-verdict:
    description: A judge's decision at one checkpoint of a design handoff.
    template: builtin:judge/templates/judge-verdict.md
    constants:
      checkpoints: *checkpoints
    let:
      named: >-
        checkpoints.filter(name, [name, checkpoints[name].stage, 'stage ' + checkpoints[name].stage]
        .exists(spelling, (normal(fields.?checkpoint.orValue('')) + ' ').startsWith(normal(spelling) + ' ')))
    rules:
      placeholder: error
      required-fields: { severity: warning, fields: [Checkpoint, Verdict, Cycle] }
      verdict-checkpoint:
        use: one-of
        summary: A verdict file names a known checkpoint.
        if: has(fields.checkpoint) && size(named) == 0
        value: fields.checkpoint
        values: "{{ checkpoints }}"
      verdict-value:
        use: one-of
        summary: A verdict file gives a verdict that its checkpoint can give.
        if: has(fields.verdict)
        value: fields.verdict.split(' (')[0]
        values: "{{ checkpoints.filter(name, size(named) == 0 || name in named).map(name, checkpoints[name].verdicts).flatten() }}"
        loose: true
      verdict-cycle:
        use: assert
        summary: A verdict file counts its cycle from 1.
        if: has(fields.cycle)
        that: fields.cycle.matches('^[1-9][0-9]*( ?(/|of) ?[0-9]+)?( [(].*)?$')
        message: "`Cycle` cannot be {{ fields.cycle }}."
        fix: Use a whole number, from 1.

  design-supplement:
    description: What a developer needs to know that the designs do not show.
    template: builtin:judge/templates/design-supplement.md
    rules:
      placeholder: error
      supplement-gaps:
        use: id-coverage
        summary: A supplement mentions every critical gap, and nearly every important one.
        source: gap-report.md
        ids: &gap-ids '\b(?:[A-Z][A-Z0-9]{0,15}[-_]){1,3}[A-Z]?\d+\b|\b(?:G|GAP)\d+\b'
        levels: { CRITICAL: 100, IMPORTANT: 90, NICE_TO_HAVE: 0 }
      supplement-minor-gaps:
        use: id-coverage
        severity: warning
        summary: A supplement mentions the minor gaps too.
        source: gap-report.md
        ids: *gap-ids
        levels: { CRITICAL: 0, IMPORTANT: 0, NICE_TO_HAVE: 100 }
      supplement-node-ids:
        use: known-ids
        summary: A supplement uses only the manifest's node ids, under the same screen names.
        source: handoff-manifest.md
        ids: '(?<![\w:.#/])(?!(?:16:9|9:16|4:3|3:2|1:1)\b)\d+:\d+(?![\w:]|\.\d)'
        # Times of day, durations, ratios and ports.
        lookalikes: '^(?:(?:[01]?\d|2[0-4]):[0-5]\d|\d+:0\d|\d\d?:\d|\d+0:1|1:\d+00|\d{4}:(?:80|443|\d0[08]0))$'
        labels: [node, nodes, id, ids, frame]
        names: [screen, screen name, name]
      table-shape: error
      mermaid: error
      section-prose: { max: 20 }
      supplement-design-values:
        use: forbidden-text
        severity: warning
        summary: A supplement repeats no colours or pixel sizes.
        pattern: '(?<![\w&/(])#(?:[0-9a-f]{8}|[0-9a-f]{6}|(?=\d{0,2}[a-f]|000)[0-9a-f]{3})(?![\w-])|\b(?:rgb|hsl)a?\([^()\n]{1,40}\)|(?<![\w.])\d{1,5}(?:\.\d{1,3})? ?px\b'
        fix: Remove it, or name the design token. The designs already hold this value.
