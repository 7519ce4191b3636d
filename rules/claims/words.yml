# The words that tell a claim of finished work from a plan. Letter case does not matter.

# A title or a key with one of `file-nouns` and one of `change-words` opens a list of changed files.
# So does a change word alone, or one of `list-titles`.
file-nouns: [file, files]
change-words:
  [created, modified, changed, added, updated, new, touched, edited, written, changes, delivered]
list-titles: [what changed, changes made, key changes, code changes, summary of changes, deliverables]

# These may stand before the path in an entry of such a list, as the change words may.
change-verbs: [create, modify, change, add, update, edit, adds, updates, implemented, extended, refactored, fixed, rewrote]

# A list with one of these titles, or in a section with one, tells what was done even in a plan.
record-titles: [file list, dev agent record, completion notes, outcomes retrospective]

# A story briefs its developer under one of these titles, so a list of files there is a plan.
brief-titles: [dev notes, developer notes, developer context, technical notes, technical requirements, project structure notes]

# A title with one of these is about work that is still to do, or about none.
future-words:
  - to create
  - to modify
  - to change
  - to add
  - to update
  - to touch
  - to be
  - to do
  - todo
  - will
  - would
  - planned
  - proposed
  - proposal
  - expected
  - estimated
  - suggested
  - recommended
  - recommendations
  - required changes
  - changes required
  - changes needed
  - next steps
  - next actions
  - future
  - follow up
  - remaining
  - out of scope
  - not modified
  - not changed

# Nothing under a title that starts or ends with one of these is a statement.
example-words: [example, examples, sample output, legend]

removal-words: [removed, deleted, renamed, moved, dropped, remove, delete, rename, move, drop]

# A ticked task with one of these as a note was not done.
skip-words:
  - skipped
  - deferred
  - postponed
  - cancelled
  - canceled
  - obsolete
  - superseded
  - descoped
  - n/a
  - not needed
  - not required
  - not applicable
  - not done
  - not implemented
  - not created
  - no longer needed
  - won't do
  - won't fix
  - out of scope

rows:
  pass-marks: [✅, ✓, ✔, ☑, 🟢]
  fail-marks: [❌, ✗, ✘, ✖, 🔴, ⛔]
  open-marks: [⚠, ⏳, ☐, 🟡, 🚧, ⏭, ⏸, ❓]
  # A cell that holds one of these, and at most a note, is a status in any column.
  pass:
    [pass, passed, passes, passing, verified, confirmed, done, complete, completed, implemented, satisfied, wired, exists, covered, met, fixed]
  fail:
    [fail, failed, fails, failing, missing, broken, stub, orphaned, unsatisfied, unwired, not wired, not met, not found, not implemented, not verified, not satisfied]
  open: [partial, pending, skipped, deferred, planned, todo, in progress, not started, blocked, uncertain, unverified, not run, not tested]
  # These, and a mark with other words, are a status only under one of `status-columns`.
  agreement: ["yes", ok, present, found, green, success]
  status-columns:
    [status, result, results, outcome, verdict, state, check, verified, exists, pass, passed, passing, passes, done, wired, implemented, tested, covered]
  # What these columns hold is not how things are now.
  other-columns: [expected, before, previous, previously, prior, was, old, target, goal, baseline, initial]
