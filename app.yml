# The GitHub App's manifest. docs/app.md says how to register an app with these settings.
name: handoff-gate
description: Checks the reports and handoff files that coding agents write, and stops an agent that keeps failing.
public: false

default_permissions:
  checks: write # the two checks, their annotations and buttons
  contents: read # the config, the documents and the files that they cite
  issues: read # GitHub sends issue_comment only with this
  merge_queues: read # and merge_group only with this
  metadata: read # whether the giver of a command may write
  pull_requests: write # the comment and the labels

default_events:
  - check_run
  - check_suite
  - issue_comment
  - merge_group
  - pull_request
