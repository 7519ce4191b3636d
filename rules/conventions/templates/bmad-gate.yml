schema: 1
story: "{the epic and story numbers}"
gate: "{PASS, CONCERNS, FAIL or WAIVED}"
status_reason: "{why, in a sentence or two}"
reviewer: "{your agent name}"
updated: "{timestamp}"
# Each has an id, a severity (low, medium or high), a finding and a suggested_action.
top_issues: []
# WAIVED needs active: true, a reason and approved_by.
waiver: { active: false }
