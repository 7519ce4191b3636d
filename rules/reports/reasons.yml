about: The size and shape of reports, handovers and clarifications.
rules:
  token-budget: Whoever reads the document pays for each token, and has that much less room for the work.
  truncated: A reader who does not know that there is more will act on half of the findings.
  title: The title is what a reader sees first when choosing among many reports.
  required-fields: The next agent looks up the author, the time and the task by these names.
  timestamp: A time in a local format can be read in two ways, and cannot be sorted.
  agent-author: Scores are kept by agent name, so one agent must not write under another's.
  required-sections: A reader goes straight to the section that it needs, and must find it there.
  placeholder: Template text passes for content, though it says nothing.
  summary-sentences: Many readers stop at the summary. It should say what was done and what came of it, and no more.
  summary-length: Two sentences can be made as long as a page.
  summary-code: Code crowds out the result, which is what a summary is read for.
  recommendation-verb: The next agent needs something to do, or a reason why nothing is needed.
  recommendation-priority: An agent with a limited budget has to know what to do first.
  recommendation-length: A few words rarely say what to change, where and why.
  recommendation-vague: The next agent would have to repeat the research to know what is meant.
  recommendation-effort: Whoever plans the work needs to know its size.
  evidence-required: Without evidence, a reader cannot tell what the author saw from what it assumed.
  evidence-reasoning: A citation alone does not show why it supports the claim.
  claim-evidence: A finding that is labelled as a claim gets acted on, so each needs its own evidence.
  unsupported-guess: A guess that is passed from agent to agent soon gets treated as a fact.
  clarify-marker: The orchestrator finds a question by its marker, and misses one that has none.
  clarify-options: A choice among options takes one short answer, where an open question takes several rounds.
  answer-marker: The agent that asked finds the reply by its marker.
