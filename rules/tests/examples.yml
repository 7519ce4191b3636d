claim-tests:
  kind: freeform
  run:
    command: npm test | tail
    output: Tests  1 failed | 11 passed (12)
  bad: All 12 tests pass.
  good: 11 tests pass, and 1 fails.
