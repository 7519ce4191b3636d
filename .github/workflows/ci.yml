name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      # Node 24, actionlint and GitHub's OpenAPI description. The script names their versions.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/handoff-gate-ci
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('.ci/run') }}
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        shell: bash -el {0}
