# The GitHub App's manifest. docs/app.md says how to register an app with these settings.
name: handoff-gate
description: Checks the reports and handoff files that coding agents write, and stops an agent that keeps failing.
public: false

default_permissions:
  checks: write # the two checks, their annotations and buttons
  contents: read # the config, the documents and the files that they cite
  issues: write # creating the labels, and hearing of comments
  merge_queues: read # GitHub sends merge_group only with this
  metadata: read # whether the giver of a command may write
  pull_requests: write # the comment and the labels
  statuses: write # never used, but a ruleset can name only an app with this as the source of a check

default_events:
  - check_run
  - check_suite
  - issue_comment
  - merge_group
  - pull_request
