score-table:
  kind: gsd-verification
  bad: |
    **Score:** 2/2

    ## Observable Truths

    | Truth | Status |
    | --- | --- |
    | A coupon lowers the total | VERIFIED |
    | An expired coupon is refused | FAILED |
  good: |
    **Score:** 1/2

    ## Observable Truths

    | Truth | Status |
    | --- | --- |
    | A coupon lowers the total | VERIFIED |
    | An expired coupon is refused | FAILED |

gsd-status:
  kind: gsd-verification
  bad: |
    ---
    status: done
    ---
  good: |
    ---
    status: passed
    ---

gsd-open-gap:
  kind: gsd-verification
  bad: |
    ---
    status: passed
    gaps:
      - { truth: An expired coupon is refused, status: failed }
    ---
  good: |
    ---
    status: gaps_found
    gaps:
      - { truth: An expired coupon is refused, status: failed }
    ---

gsd-gaps-listed:
  kind: gsd-verification
  bad: |
    ---
    status: gaps_found
    ---
  good: |
    ---
    status: gaps_found
    gaps:
      - { truth: An expired coupon is refused, status: failed }
    ---

gsd-one-status:
  kind: gsd-verification
  bad: |
    ---
    status: passed
    ---

    **Status:** gaps_found
  good: |
    ---
    status: passed
    ---

    **Status:** passed

gsd-review-total:
  kind: gsd-review
  bad: |
    ---
    findings: { critical: 1, warning: 2, info: 0, total: 2 }
    ---
  good: |
    ---
    findings: { critical: 1, warning: 2, info: 0, total: 3 }
    ---

gsd-review-clean:
  kind: gsd-review
  bad: |
    ---
    status: clean
    findings: { critical: 1 }
    ---
  good: |
    ---
    status: issues_found
    findings: { critical: 1 }
    ---

gsd-review-count:
  kind: gsd-review
  bad: |
    ---
    findings: { critical: 0 }
    ---

    ### CR-01: A coupon can be used twice
  good: |
    ---
    findings: { critical: 1 }
    ---

    ### CR-01: A coupon can be used twice

gsd-next-action:
  kind: gsd-handoff
  path: .planning/HANDOFF.json
  bad: |
    { "remaining_tasks": [{ "name": "Refuse expired coupons" }] }
  good: |
    { "remaining_tasks": [{ "name": "Refuse expired coupons" }], "next_action": "Write the failing test" }

gsd-task-number:
  kind: gsd-handoff
  path: .planning/HANDOFF.json
  bad: |
    { "task": 7, "total_tasks": 4 }
  good: |
    { "task": 3, "total_tasks": 4 }

gsd-task-twice:
  kind: gsd-handoff
  path: .planning/HANDOFF.json
  bad: |
    {
      "completed_tasks": [{ "id": 2, "name": "Refuse expired coupons", "status": "done" }],
      "remaining_tasks": [{ "id": 2, "name": "Refuse expired coupons" }]
    }
  good: |
    {
      "completed_tasks": [{ "id": 1, "name": "Apply coupons", "status": "done" }],
      "remaining_tasks": [{ "id": 2, "name": "Refuse expired coupons" }]
    }

gsd-work-remains:
  kind: gsd-handoff
  path: .planning/HANDOFF.json
  bad: |
    { "status": "complete", "blockers": ["The sandbox key has expired"] }
  good: |
    { "status": "paused", "blockers": ["The sandbox key has expired"] }

bmad-fields:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    gate: PASS
  good: |
    story: "2.1"
    gate: PASS
    status_reason: Each criterion has a passing test.
    reviewer: qa
    updated: 2026-03-02T10:00:00Z

bmad-decision:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    gate: APPROVED
  good: |
    gate: PASS

bmad-open-issue:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    gate: PASS
    top_issues:
      - { severity: high, finding: A coupon can be used twice }
  good: |
    gate: FAIL
    top_issues:
      - { severity: high, finding: A coupon can be used twice }

bmad-failed-quality:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    gate: PASS
    nfr_validation:
      security: { status: FAIL }
  good: |
    gate: FAIL
    nfr_validation:
      security: { status: FAIL }

bmad-lenient:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    gate: PASS
    top_issues:
      - { severity: medium, finding: Refunds have no test }
  good: |
    gate: CONCERNS
    top_issues:
      - { severity: medium, finding: Refunds have no test }

bmad-waiver:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    gate: WAIVED
    waiver: { active: false }
  good: |
    gate: WAIVED
    waiver: { active: true, reason: Coupons stay behind a flag, approved_by: product owner }

bmad-quality-score:
  kind: bmad-gate
  path: docs/qa/gates/2.1-coupons.yml
  bad: |
    quality_score: 110
  good: |
    quality_score: 90

thoughts-date:
  kind: thoughts-research
  path: thoughts/shared/research/2026-03-02-coupons.md
  bad: |
    ---
    date: 2025-03-02T10:00:00Z
    ---
  good: |
    ---
    date: 2026-03-02T10:00:00Z
    ---
