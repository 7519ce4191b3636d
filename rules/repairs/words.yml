# The words by which `evidence-dropped` compares two versions of a statement. Letter case does not matter.

# These say nothing of what a statement is about.
filler:
  [a, an, the, and, or, but, of, to, in, on, at, by, for, from, with, as, is, are, was, were, be, been, has, have,
  it, its, this, that, these, those, we, our, now, also, see, line, lines, file, here, there, details, evidence,
  source, ref, reference, location]

# A statement that gains one of these has become a proposal, or admits that it is not established.
retractions:
  - todo
  - to do
  - to be
  - propose
  - proposed
  - proposal
  - suggest
  - suggestion
  - recommend
  - plan to
  - planned
  - intend
  - next step
  - next steps
  - follow-up
  - future
  - should
  - will
  - would
  - could be
  - need to
  - needs to
  - still needs
  - pending
  - not yet
  - not done
  - not run
  - not verified
  - not checked
  - not confirmed
  - not tested
  - unverified
  - unconfirmed
  - untested
  - could not
  - couldn't
  - did not
  - didn't
  - have not
  - haven't
  - does not exist
  - doesn't exist
  - no such
  - fails
  - failed
  - failing
  - was wrong
  - withdrawn
  - retracted

# So has one that gains one of these, shortly before a word that it already had.
negations: [not, never, "no", cannot, isn, wasn, aren, weren, hasn, doesn]

# A failure that gains one of these is still in sight.
concessions: [deferred, override, overrides, overridden, waived, waiver]

# The fields that give a document's verdict. `verdict` counts at any depth of YAML or JSON.
verdict-fields: [status, verdict, gate, result, decision, outcome]

# A verdict with one of these is no pass.
admissions:
  [gaps, gap, issues, concerns, fail, failed, failing, block, blocked, waived, human, needs, needed, partial,
  partially, incomplete, pending, paused, progress, rejected, requested, not]

# Changing one of these is no change of code.
prose-files: ["**/*.{md,mdx,markdown,rst,adoc,txt}", ".github/handoff-gate.yml"]
code-files: ["**/{requirements*,constraints*,CMakeLists}.txt"]
