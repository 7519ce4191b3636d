/** Stands for the Action's repository, where that is not known. */
export const PLACEHOLDER = "OWNER/handoff-gate";
const VERSION = "v0";

export const schemaUrl = (repository: string): string =>
  `https://raw.githubusercontent.com/${repository}/${VERSION}/rules/config.schema.json`;

export const WORKFLOW_PATH = ".github/workflows/handoff-gate.yml";

/** The same text as examples/workflows/handoff-gate.yml. */
export const workflowText = (
  repository: string,
): string => `# The Action alone. Require the job \`gate\` on your branch.
# Add no \`paths:\` filter: a required check that is filtered out stays pending for ever.
name: handoff-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled]
  merge_group:
  issue_comment:
    types: [created]

permissions:
  contents: read
  pull-requests: write # the comment and the labels
  issues: write # creating the labels
  checks: write # the check and its annotations
  actions: write # re-running this job after a maintainer's command

jobs:
  gate:
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/handoff-gate'))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency:
      # A comment that may be no command gets a group of its own, so it cannot cancel a waiting run.
      group: >-
        handoff-gate-\${{ !startsWith(github.event.comment.body, '/handoff-gate ') && github.event.comment.id ||
        github.event.pull_request.number || github.event.issue.number || github.sha }}
    steps:
      - uses: ${repository}@${VERSION}
`;
