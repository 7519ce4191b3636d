about: Handoffs and run state among an architect, a researcher, a builder and QA.
rules:
  contract-research-request: The researcher cannot search without knowing what for.
  contract-research-findings: The architect cannot tell an empty result from a search that was never made.
  contract-blueprint: The builder would have to guess at the design and the credentials.
  contract-build-guidance: The builder would have to guess each node's settings.
  contract-built-workflow: A build with no id or no nodes was never saved.
  contract-qa-report: Without a scope, the builder may rewrite the parts that work.
  contract-pair: Nothing is checked between these two agents, and one name may be misspelt.
  run-stage: A run that may go back to any stage can loop for ever.
  run-logs: The logs are how a later agent learns what was already tried.
  run-log-entries: The rules on escalation go by who did what, and when.
  run-complete: The user takes a complete run as one that was finished and judged.
  run-execution-data: A fix that is made without seeing the failure is a guess.
  run-hypothesis: Building on an untested idea wastes a whole cycle.
  run-approval: The workflow may be in use, and a change can break it.
  run-incremental: After a wide change, nobody can tell which node caused a fault.
  run-version-id: The version id shows that QA tests what the builder saved.
  run-expected-changes: A builder can report a change that it never saved.
  run-node-count: A count that disagrees was not read from the saved workflow.
  run-stuck: Trying the same idea again gives the same result.
  run-qa-failures: Past this point, more cycles cost money and seldom help.
  run-escalation: A fault that survives several cycles needs another point of view.
  run-debug-level: A quick look has already failed, or cannot cover the fault.
  run-caps: The caps are the user's limit on what one run may cost.
  run-unblocked: A run is blocked so that a person decides what happens next.
  run-counters: Lowering a counter would get round the caps.
  run-version-counter: A lower counter means that the workflow was rolled back, and later work was lost.
  run-new-version: If the version id is the same, nothing was saved.
  run-log-rewritten: A rewritten log hides what was tried, so it gets tried again.
