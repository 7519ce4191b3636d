name: handoff-gate
description: Checks the reports and handoff files that coding agents write, and stops an agent that keeps failing.
branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: Reads the repository, and writes the comment, the check and the labels.
    default: ${{ github.token }}
  commit-status:
    description: Also publish the result as a commit status. Needs `statuses` write permission.
    default: "false"
  name:
    description: Gives this instance a comment, a check and a count of its own, where several run on one pull request.
  nudge-token:
    description: Posts the config's `breaker.nudge` comments, for agents that answer only to a person's account.
  test-results:
    description: JUnit XML files that claims such as "the tests pass" are checked against. One path or glob a line.

outputs:
  verdict:
    description: "`accepted`, `rejected`, or `error` if the check could not be made."
  breaker:
    description: "`closed`, `escalated` or `open`."
  strikes:
    description: The number of rejected attempts in the current streak.
  results-file:
    description: The path of a JSON file with every finding, as `handoff-gate check --format json` prints them.

runs:
  using: node24
  main: dist/action.js
