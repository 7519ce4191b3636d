about: GSD's verifications, reviews and handoffs, BMAD's gates, and notes under `thoughts/`.
rules:
  score-table: People and tools read the score and the status, and seldom the rows beneath them.
  gsd-status: GSD chooses its next step by this value.
  gsd-open-gap: After a pass, nobody plans work for the gap.
  gsd-gaps-listed: GSD plans the follow-up work from this list.
  gsd-one-status: GSD reads the front matter and people read the header, so they would act on different results.
  gsd-review-total: If the counts disagree, a finding was dropped or made up.
  gsd-review-clean: A clean review lets the phase go on with the critical finding unfixed.
  gsd-review-count: A finding that is not counted is easily left unfixed.
  gsd-next-action: The session that resumes the work remembers nothing, and starts from this field.
  gsd-task-number: The work would resume at a task that does not exist.
  gsd-task-twice: The next session cannot tell whether to do the task.
  gsd-work-remains: Nobody resumes work that is marked complete.
  bmad-fields: A decision cannot be traced or questioned without its story, reason, reviewer and time.
  bmad-decision: BMAD's next step depends on which of the four it is.
  bmad-open-issue: A pass lets the story close with the issue unfixed.
  bmad-failed-quality: A pass hides the failed requirement from anyone who reads only the decision.
  bmad-lenient: BMAD's criteria fix the decision, so a milder one should be a deliberate waiver.
  bmad-waiver: A waiver that nobody approved is a failure under another name.
  bmad-quality-score: A score off the scale cannot be compared with any other.
  thoughts-date: Models often guess the date, and readers use it to tell which note is newest.
