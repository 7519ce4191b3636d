# The Action beside the app, with `runner: both` in the config. The app counts attempts and takes commands.
# Require the app's check `handoff-gate/breaker` on your branch, and not this job.
name: handoff-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled]
  merge_group:

permissions:
  contents: read
  pull-requests: write
  checks: write

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency:
      group: handoff-gate-${{ github.event.pull_request.number || github.sha }}
    steps:
      - uses: OWNER/handoff-gate@v0
