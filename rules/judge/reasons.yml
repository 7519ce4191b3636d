about: A design handoff that a judge agent passes or fails at four checkpoints.
rules:
  judge-stage: The stage decides which checkpoints must have passed.
  judge-unchecked: A rule that could not run must not look like one that passed.
  judge-checkpoint: A verdict under another name is never looked at.
  judge-verdict-value: The workflow has a next step only for the checkpoint's own verdicts.
  judge-summary: The orchestrator reads every summary, and the detail is in the findings.
  judge-dimension: Each checkpoint judges a few things, and leaves the rest to the others.
  judge-screen: A fix needs to know which screen to change.
  judge-findings: A failure with no findings gives the next cycle nothing to fix.
  judge-blocking-pass: After a pass, nobody fixes the blocking finding.
  judge-cycle-fell: Resetting the count would get round the limit on cycles.
  judge-gate: Later stages build on the work, so a fault costs more with each one.
  judge-skipped: Leaving out the files would otherwise be a way round the judge.
  judge-blocked-screens: Later stages would go on working on a screen that was turned down.
  judge-cycle-limit: More cycles seldom fix what the earlier ones did not.
  judge-cycle-overrun: The judge and the worker could otherwise loop for ever.
  judge-artifacts: A pass with nothing to judge was not a judgement.
  judge-artifacts-due: The judge is about to need these files.
  judge-created: A screen with no node id was not shown to exist.
  judge-created-due: The judge finds each new screen by its node id.
  judge-verdict-file: The state is a copy of the judge's decision, and must not improve on it.
  judge-metrics: The figures that come with the pass say that it should have failed.
  judge-figma: The gate cannot see the design, and its pass should not suggest that it did.
  judge-navigation: A link to a screen that nobody lists is a dead end for the developer.
  judge-classification: The classification decides whether the screen gets created.
  judge-gap-categories: A category that is not named may not have been looked at.
  verdict-checkpoint: A verdict is matched with the state by its checkpoint.
  verdict-value: The workflow has a next step only for the checkpoint's own verdicts.
  verdict-cycle: The limit on cycles counts from 1.
  supplement-gaps: The developer gets the supplement, and never learns of a gap that it leaves out.
  supplement-minor-gaps: A minor gap that is left out gets decided by guessing.
  supplement-node-ids: A wrong node id opens the wrong screen.
  supplement-design-values: The design already holds these values, and a copy goes out of date.
