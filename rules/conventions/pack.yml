# Formats that agents' toolkits write. A document's fields choose its kind; without them it is `freeform`.
# `init` also recognises a route that `has` several fields in other folders.
order: 70

documents:
  - files: &verifications "**/.planning/**/*VERIFICATION.{md,markdown,mdx}"
    when: { has: [phase, verified, status] }
    kind: gsd-verification
  - { files: *verifications, when: { contains: Observable Truths }, kind: gsd-verification }
  - files: "**/.planning/**/*REVIEW.{md,markdown,mdx}"
    when: { has: [files_reviewed, findings] }
    kind: gsd-review
  - files: "**/.planning/HANDOFF.json"
    when: { has-any: [next_action, completed_tasks, remaining_tasks] }
    kind: gsd-handoff
  - files: &gates "**/qa/gates/**/*.{yml,yaml}"
    when: { has: [gate, status_reason] }
    kind: bmad-gate
  - { files: *gates, when: { has-any: [gate, status_reason] }, kind: bmad-gate }
  - files: &handoffs "**/thoughts/**/handoffs/**/*.{md,markdown,mdx}"
    when: { has: [date, researcher], contains: "# Handoff" }
    kind: thoughts-handoff
  - { files: *handoffs, when: { has-any: [researcher, git_commit] }, kind: thoughts-handoff }
  - files: &research "**/thoughts/**/research/**/*.{md,markdown,mdx}"
    when: { has: [date, researcher], contains: "# Research" }
    kind: thoughts-research
  - { files: *research, when: { has-any: [researcher, git_commit] }, kind: thoughts-research }

kinds:
  gsd-verification:
    description: GSD's account of whether a phase reached its goal.
    extends: freeform
    role: record
    single-warning: true
    template: builtin:conventions/templates/gsd-verification.md
    constants:
      passing: &passing [passed, pass, verified, approved, complete]
      closed:
        [resolved, closed, fixed, deferred, accepted, override, overridden, waived, passed, verified, none]
    rules:
      required-fields: { severity: warning, fields: [status] }
      placeholder: error
      score-table:
        field: score
        sections: [Observable Truths]
        column: Status
        met: [verified, passed, pass, ✅, ✓, ✔, ☑, 🟢, ":white_check_mark:"]
        unmet: [failed, fail, not verified, not met, unmet, missing, "no", ❌, ✗, ✘, ✖, ✕, ×, ❎, 🔴, ⛔, 🚫, ":x:"]
        excused: [overrides, deferred]
        verdict: { field: status, passing: *passing, failing: gaps_found }
      gsd-status:
        use: one-of
        summary: A verification's status is one that GSD acts on.
        severity: warning
        if: has(doc.status)
        value: doc.status
        values: [passed, gaps_found, human_needed]
      gsd-open-gap:
        use: assert
        summary: A verification that passes lists no open gap.
        for: { gap: "normal(dig(doc, 'status')) in passing ? [gaps, remaining].flatten() : []" }
        let:
          gaps: listAt(doc, 'gaps')
          remaining: listAt(doc, 're_verification.gaps_remaining')
          state: "type(gap) == map ? gap.?status.orValue('') : gap"
          name: "type(gap) == map ? gap.?truth.orValue(gap) : gap"
        that: >-
          !filled(gap) || normal(state).split(' ')[0] in closed ||
          filled(dig(gap, 'resolution')) || filled(dig(gap, 'resolved'))
        at: "type(gap) == map ? gap : doc.status"
        message: The status is {{ doc.status }}, but the gap {{ name }} is still open.
        fix: "Set the status to `gaps_found`. If the gap is closed, give it `status: resolved`; if a later phase has it, move it to `deferred`."
      gsd-gaps-listed:
        use: assert
        summary: A verification that found gaps lists them, so that they can be planned.
        # Admitting a gap must never look worse than hiding it.
        severity: notice
        if: normal(dig(doc, 'status')) == 'gaps found'
        that: filled(dig(doc, 'gaps'))
        at: doc.status
        message: The status is `gaps_found`, but the front matter lists no `gaps`.
        fix: Add `gaps`, each with its `truth`, `status` and `reason`.
      gsd-one-status:
        use: assert
        summary: A verification that passes in its front matter does not report gaps in its header.
        severity: warning
        if: normal(dig(doc, 'status')) in passing
        that: >-
          file.text.findAll('^\\*\\*Status:?\\*\\*:?[^\\w\\n]{0,9}(\\w+(?: found)?)').size() == 0 ||
          normal(file.text.findAll('^\\*\\*Status:?\\*\\*:?[^\\w\\n]{0,9}(\\w+(?: found)?)')[0]) != 'gaps found'
        at: doc.status
        message: The status is {{ doc.status }} here, and `gaps_found` under the title.
        fix: Make the two agree.

  gsd-review:
    description: GSD's code review of a phase.
    extends: freeform
    role: record
    single-warning: true
    template: builtin:conventions/templates/gsd-review.md
    constants:
      prefixes: { critical: "(?:CR|BL)", blocker: "(?:CR|BL)", warning: WR, info: IN }
      levels: [critical, blocker, high, medium, low, warning, info]
    rules:
      placeholder: error
      gsd-review-total:
        use: assert
        summary: A review's total is the sum of its findings.
        if: numberAt(doc, 'findings.total') != null
        let:
          sum: levels.map(level, numberAt(doc.findings, level)).filter(n, n != null).sum()
          others: doc.findings.filter(key, key != 'total' && !(key in levels))
        that: doc.findings.total == sum || (doc.findings.total > sum && filled(others))
        message: The total is {{ doc.findings.total }}, but the counts add up to {{ sum }}.
        fix: Count the findings again.
      gsd-review-clean:
        use: assert
        summary: A clean review counts no critical finding.
        for: { level: "['critical', 'blocker']" }
        if: normal(dig(doc, 'status')) == 'clean' && numberAt(doc, 'findings.' + level) != null
        that: doc.findings[level] == 0
        message: The status is `clean`, but {{ level }} is {{ doc.findings[level] }}.
        fix: Set the status to `issues_found`, or review again once they are fixed.
      gsd-review-count:
        use: assert
        summary: A review counts each finding that it describes.
        severity: warning
        for: { level: prefixes }
        let: { described: "file.text.findAll('^#{2,4} ' + prefixes[level] + '-\\\\d').size()" }
        if: numberAt(doc, 'findings.' + level) != null && normal(dig(doc, 'status')) != 'clean'
        that: doc.findings[level] >= described
        message: The count for {{ level }} is {{ doc.findings[level] }}, but the review describes {{ described }}.
        fix: Count the findings again.

  gsd-handoff:
    description: Where paused GSD work stands, for the session that resumes it.
    extends: freeform
    role: living
    single-warning: true
    template: builtin:conventions/templates/gsd-handoff.json
    schema: builtin:conventions/schemas/gsd-handoff.json
    constants:
      done: [done, complete, completed]
    rules:
      placeholder: error
      timestamp: { severity: warning, fields: [timestamp] }
      gsd-next-action:
        use: assert
        summary: A handoff with work remaining says what to do next.
        if: filled(dig(doc, 'remaining_tasks'))
        that: doc.exists(key, key.matches('^(next|resume)_') && filled(doc[key]))
        at: doc.remaining_tasks
        message: Tasks remain, but there is no `next_action`.
        fix: Add `next_action`, with the first thing to do on resuming.
      gsd-task-number:
        use: assert
        summary: A handoff's current task is one of its tasks.
        if: numberAt(doc, 'task') != null && numberAt(doc, 'total_tasks') != null && doc.total_tasks > 0
        # With every task done, the counter may stand one past the last.
        that: "doc.task <= doc.total_tasks + (filled(dig(doc, 'remaining_tasks')) ? 0 : 1)"
        message: The current task is {{ doc.task }}, but there are only {{ doc.total_tasks }}.
        fix: Correct `task` or `total_tasks`.
      gsd-task-twice:
        use: assert
        summary: No task is both done and remaining.
        let:
          finished: byName(doc.?completed_tasks.orValue([]).filter(task, normal(dig(task, 'status')) in done))
          twice: >-
            doc.?remaining_tasks.orValue([]).filter(task, textAt(task, 'name') != null &&
            task.name in finished && dig(finished[task.name], 'id') == dig(task, 'id'))
        for: { task: twice }
        that: "false"
        at: task.name
        message: The task {{ task.name }} is listed as done and as remaining.
        fix: Keep it in one of `completed_tasks` and `remaining_tasks`.
      gsd-work-remains:
        use: assert
        summary: A handoff that is complete has no task left and nothing in its way.
        severity: warning
        for: { key: "['remaining_tasks', 'blockers']" }
        if: normal(dig(doc, 'status')) in done
        that: "!filled(dig(doc, key))"
        at: doc.status
        message: The status is {{ doc.status }}, but {{ key }} is not empty.
        fix: Set the status to `paused`, or remove what is finished.

  bmad-gate:
    description: BMAD's quality decision on a story.
    extends: freeform
    role: record
    single-warning: true
    template: builtin:conventions/templates/bmad-gate.yml
    constants:
      closed: [resolved, fixed, closed, addressed, mitigated, clarified]
      serious: [high, critical]
    let:
      decision: normal(dig(doc, 'gate'))
      issues: >-
        listAt(doc, 'top_issues').filter(issue,
        !filled(dig(issue, 'resolution')) && !filled(dig(issue, 'resolved')) &&
        !(normal(dig(issue, 'status')).split(' ')[0] in closed) &&
        !(textAt(issue, 'finding') != null && issue.finding.matches('^.{0,4}(RESOLVED|FIXED)')))
      qualities: mapAt(doc, 'nfr_validation')
    rules:
      required-fields: { severity: warning, fields: [gate] }
      placeholder: error
      bmad-fields:
        use: required-fields
        summary: A gate names its story, its reason, its reviewer and its time.
        severity: warning
        fields:
          [
            [story, story_id, epic],
            status_reason,
            [reviewer, reviewed_by],
            [updated, reviewed_at, review_date],
          ]
      bmad-decision:
        use: one-of
        summary: A gate's decision is one of BMAD's four.
        severity: warning
        if: textAt(doc, 'gate') != null
        value: doc.gate
        values: [PASS, CONCERNS, FAIL, WAIVED]
      bmad-open-issue:
        use: assert
        summary: A gate that passes lists no open issue of high severity.
        for: { issue: issues }
        if: decision == 'pass'
        that: "!(normal(dig(issue, 'severity')) in serious)"
        at: issue.severity
        message: The gate is `PASS`, but an issue of {{ issue.severity }} severity is open.
        fix: "Set the gate to `FAIL`, or to `WAIVED` with a waiver. If the issue is fixed, give it `status: resolved`."
      bmad-failed-quality:
        use: assert
        summary: A gate that passes fails none of its non-functional requirements.
        for: { quality: qualities }
        if: decision == 'pass'
        that: normal(dig(qualities[quality], 'status')) != 'fail'
        at: qualities[quality].status
        message: The gate is `PASS`, but {{ quality }} is `FAIL`.
        fix: Set the gate to `FAIL`, or to `WAIVED` with a waiver.
      bmad-lenient:
        use: assert
        summary: A gate's decision is no milder than BMAD's criteria give for what it lists.
        severity: warning
        let:
          severities: issues.map(issue, normal(dig(issue, 'severity')))
          statuses: qualities.map(quality, normal(dig(qualities[quality], 'status')))
          risks: numberAt(doc, 'risk_summary.totals.critical')
          beyond_concerns: >-
            {'top_issues': severities.exists(level, level in serious), 'nfr_validation': 'fail' in statuses}
          beyond_pass: >-
            {'top_issues': 'medium' in severities, 'nfr_validation': 'concerns' in statuses,
            'risk_summary': risks != null && risks > 0}
          beyond: "decision == 'pass' ? beyond_pass : beyond_concerns"
          causes: beyond.filter(key, beyond[key])
        if: decision in ['pass', 'concerns']
        that: size(causes) == 0
        at: doc.gate
        message: The gate is {{ doc.gate }}, which is milder than what {{ causes[0] }} lists.
        fix: BMAD gives `FAIL` for a high issue, a failed requirement or a critical risk, and `CONCERNS` for a medium issue or a requirement with concerns.
      bmad-waiver:
        use: assert
        summary: A waived gate has an active waiver, with its reason and who approved it.
        for: { key: "['active', 'reason', 'approved_by']" }
        if: decision == 'waived'
        that: filled(dig(doc, 'waiver.' + key))
        at: doc.gate
        message: The gate is `WAIVED`, but {{ 'waiver.' + key }} is not set.
        fix: "Give `waiver` the keys `active: true`, `reason` and `approved_by`, or choose another decision."
      bmad-quality-score:
        use: assert
        summary: A gate's quality score is from 0 to 100.
        if: numberAt(doc, 'quality_score') != null
        that: doc.quality_score >= 0 && doc.quality_score <= 100
        message: The quality score is {{ doc.quality_score }}, and the scale is 0 to 100.
        fix: Score it again.

  thoughts-research:
    description: Research on a codebase, kept under `thoughts/`.
    extends: freeform
    role: plan
    single-warning: true
    template: builtin:conventions/templates/thoughts-research.md
    rules: &thoughts
      required-fields: { severity: warning, fields: [date, git_commit, topic] }
      placeholder: error
      thoughts-date:
        use: assert
        summary: A note's `date` is within a day of the date in its file name.
        severity: warning
        let:
          day: "string(fields.?date.orValue('')).findAll('^\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d')"
          named: "file.path.findAll('(?:^|/)(\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d)[^/]*$')"
          written: seconds(day[0] + 'T00:00:00Z')
          filed: seconds(named[0] + 'T00:00:00Z')
        if: filled(day) && filled(named)
        that: written != null && filed != null && written - filed <= 86400 && filed - written <= 86400
        at: fields.date
        message: The date is {{ day[0] }}, and the file's name says {{ named[0] }}.
        fix: Take both from the clock; `date -u +%FT%TZ` prints the time.

  thoughts-handoff:
    description: What one session leaves for the next, kept under `thoughts/`.
    extends: freeform
    role: record
    single-warning: true
    template: builtin:conventions/templates/thoughts-handoff.md
    rules:
      <<: *thoughts
      required-sections:
        severity: warning
        sections:
          - - Action Items & Next Steps
            - Action Items
            - Next Steps
            - Recommended Next Steps
            - What's Next
            - Next Session
            - Remaining Work
            - Remaining Tasks
            - Remaining Phases
            - Remaining Issues
