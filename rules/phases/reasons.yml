about: Handoffs between the numbered phases of a piece of research.
rules:
  phase-step: Each phase needs the output of the one before it.
  phase-name: A name that does not match its number shows that one of them is wrong.
  phase-gap-weights: The weights are shares of one whole, and the scores are worked out from them.
  phase-tools-passed: The next phase scores each tool, and has room for only so many.
  phase-agents: The count cannot be true, so the coverage that it suggests is in doubt.
  phase-degraded: Later phases would take partial research for complete.
  phase-weight-config: With another total, the scores are not on the same scale as other runs'.
  phase-tools-scored: A tool that is not scored drops out with no decision.
  phase-champions: A champion for another gap answers a question that nobody asked.
  phase-horizons: The roadmap has no place for another horizon.
  phase-roadmap-total: If the counts disagree, an item was lost or counted twice.
  phase-challenges: A challenge that is in neither count was dropped without an answer.
  phase-duplicate: The next phase cannot tell which file to start from.
  phase-missing: The earlier phase may have been skipped.
  phase-time: A phase that ended before the one that feeds it cannot have used its output.
  phase-output: The next phase opens these files.
  skill-prompt: The receiver otherwise works from a paraphrase of what the user wanted.
  skill-fallback: The sender should know what the receiver will do without this part.
