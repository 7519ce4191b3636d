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

# Within a statement, these say whether a path or a name is claimed to exist. The nearest one before it decides.
wording:
  # What follows is there.
  makes:
    [add, adds, added, create, created, implement, implemented, write, wrote, update, updated, modify, modified,
    extend, extended, define, defined, introduce, introduced, keep, kept, new]
  # What follows is gone, until one of `places` or `successors`.
  removes:
    [remove, removes, removed, removing, removal, delete, deletes, deleted, deleting, deletion, drop, drops, dropped,
    eliminate, eliminated, retire, retired, strip, stripped, clean up, cleaned up, purge, purged, revert, reverted,
    deprecate, deprecated, uninstall]
  # What follows is gone, until one of `successors`.
  replaces:
    [rename, renames, renamed, renaming, move, moves, moved, moving, replace, replaces, replaced, replacing, migrate,
    migrated, convert, converted, merge, merged, consolidate, consolidated, split, inline, inlined, relocate,
    relocated, swap, swapped, switch, switched, port, ported, supersedes, archive, archived, old, legacy, former,
    formerly, previous, previously, was, obsolete, unused, dead, stale]
  places: [from, in]
  successors: [to, into, with, by, now, →, ->, =>]
  # What follows is not claimed, to the end of the clause.
  denies:
    ["no", not, never, none, neither, nor, without, instead of, rather than, zero, absent, absence, missing, avoid,
    avoids, don't, doesn't, didn't, isn't, cannot, nonexistent, non-existent]
  supposes:
    [e.g., eg, for example, for instance, such as, like, similar to, example, if, unless, whether, or, will, would,
    could, might, consider, optional, optionally, planned, future, later, todo]
  # A file after one of these is made or read when the program runs.
  runs:
    [generates, generate, generated, generating, creates, creating, writes, writing, written to, outputs, output, produces,
    produce, produced, saves, save, saved, saving, emits, emit, stores, store, stored, persists, persist, persisted,
    reads, read, reading, loads, load, loading, downloads, download, copies, installs, scaffolds, returns, detects,
    detect, parses, parse, given, when]
  # Just after a path or a name, these say that it is not there.
  gone:
    [removed, deleted, dropped, renamed, moved, replaced, merged, consolidated, inlined, superseded, eliminated, retired,
    archived, gone, absent, missing, no longer, not exist, not present, not found, not created, not used, not needed, never,
    delete, remove, deletion, removal, temporary, gitignored, git-ignored, ignored, untracked, not committed, uncommitted,
    generated, auto-generated, optional, if, planned, future, todo, to be, will be, or]
