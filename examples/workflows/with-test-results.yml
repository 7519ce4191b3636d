# The Action, with the results of your tests. Require the jobs `test` and `gate` on your branch.
# The tests have a job of their own, so that a pull request's code never runs beside a token that can write.
name: handoff-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled]
  merge_group:
  issue_comment:
    types: [created]

permissions:
  contents: read

jobs:
  test:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Your own commands. Any runner that writes JUnit XML will do.
      - run: npm ci
      - run: npx vitest run --reporter=default --reporter=junit --outputFile=test-results/junit.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: test-results
          path: test-results
          overwrite: true

  gate:
    needs: test
    # It runs after failing tests too, and `always()` keeps it from being skipped, which would count as a pass.
    if: >-
      always() && (github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/handoff-gate')))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the comment and the labels
      issues: write # creating the labels
      checks: write # the check and its annotations
      actions: write # re-running this job after a maintainer's command
    concurrency:
      # A comment that may be no command gets a group of its own, so it cannot cancel a waiting run.
      group: >-
        handoff-gate-${{ !startsWith(github.event.comment.body, '/handoff-gate ') && github.event.comment.id ||
        github.event.pull_request.number || github.event.issue.number || github.sha }}
    steps:
      - uses: actions/download-artifact@v5
        if: github.event_name != 'issue_comment'
        continue-on-error: true # the gate itself reports missing results
        with:
          name: test-results
          path: test-results
      - uses: OWNER/handoff-gate@v0
        with:
          test-results: test-results/**/*.xml
