# How "the tests pass" is said, and what makes it no claim. Letter case does not matter.
# A claim is a subject, such as "all 12 unit tests", then any `fillers`, then a verb.

verbs: [pass, passes, passed, passing, green, succeed, succeeds, succeeded]
# These are verbs before "successfully".
endings: [ran, run, runs, completed, complete, finished, executed]
# After the tests are named, these stand for them: "I ran the tests, and they pass".
pronouns: [they, everything]
plurals: [tests, specs, suite, suites, testcases]
singulars: [test, spec]
# After "test", these count tests, and these count something else: "33 test files".
cases: [cases, case, functions, run, results]
groups: [files, packages, suites, classes, modules, projects]
fillers:
  [is, are, all, both, now, still, also, again, have, has, been, were, already, currently, fully, successfully, continue, continues, remain, remains,
   run, runs, ran, execute, compile, compiles, result, results, status, total, packages]
# "Tests and lint pass".
other-checks: [lint, linting, linter, linters, build, builds, typecheck, typechecks, types, checks, formatting, ci, compile, run, ran, added, updated, written]
# What may follow the verb. Anything else is its object, as in "the test passes a token".
followers:
  [and, with, without, now, again, too, in, on, under, across, after, for, as, at, via, using, locally, successfully, cleanly, consistently,
   reliably, unchanged, including, plus, so, but, except, apart, out, green, here]

# These end the subject on its left. They are no part of the tests' name.
openers: ["no", all, the, every, both, of, and, but, so, that, now, with, then, also, plus, a, an, is, are, has, have, shows, confirm, confirmed, verify, verified, ensure, ensured, ran, run, added]
# With only these before "tests", the claim is about all of them.
whole-words: [full, entire, whole, complete, existing, project, "project's", our, automated, local, total, current, test]
# "The tests in the project" are all of them too.
whole-places: [project, repo, repository, codebase, suite, workspace]
# With one of these, it is about some, and does not say which.
part-words: [new, these, those, this, my, its, their, added, updated, related, relevant, affected, targeted, remaining, other, first, second, last, previously, failing]
# A run that names none of these is taken to run the unit tests.
other-tiers: [integration, e2e, acceptance, system, smoke]
number-words: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

# Earlier in the sentence, these make it a goal. In a ticked task, the goal has been reached.
goals:
  [ensure, ensures, ensuring, verify, verifying, confirm, check that, check if, validate, make, makes, making, keep, keeping, get, getting, must, should,
   shall, to see, so that, need, needs, require, requires, required, expect, expected, goal, target, criteria, acceptance, until, done when]
# Earlier in the sentence, these make it a condition, a guess, the past or another's words.
hedges:
  [if, when, whenever, once, unless, whether, assuming, assume, provided, while, why, how, even, although, though, will, would, could, may, might,
   "let me", "let's", "i'll", "we'll", going to, otherwise, the rest, probably, likely, hopefully, think, believe, unverified, said, says, say, saying, claim, claims, claimed, claiming,
   reported, reports that, states, stated, according to, wrote that, e.g, such as, for example, todo, asked, wanted, want]
# These deny or limit it, unless ", and" or "but" has begun a new statement since.
denials:
  [not, never, cannot, "can't", "couldn't", "don't", "doesn't", "didn't", "haven't", "isn't", none, neither, most, some, almost, nearly, only]
# As its answer, these deny it: "Tests pass: no".
refusals: ["no", "false", nope, not, unknown]
# In the same clause, before or after, these put it at another time or place.
elsewhere:
  [before, previously, earlier, originally, initially, formerly, yesterday, used to, were, was, had, baseline, at the start, last session, on main, on master, on the base,
   upstream, in ci, on ci, in isolation, individually, on retry, without the fix, without my, without this]
# What follows these is about something else: "they pass, so merge when ready".
asides: [so, let, please, feel]
# Later in the sentence, these take it back.
retractions: [if, when, once, unless, until, pending, not run, not yet, not verified, unverified, tbd, todo, was wrong, is wrong, is false, incorrectly, vacuously]
exceptions: [except, apart from, other than, aside from, besides, excluding, but one, but for]
# Beside a failure word, these say that the failure is still there.
lasting: [still, remain, remains, remaining, pre-existing, preexisting, unrelated, flaky, known, as expected]
failure-words: [fail, fails, failed, failing, failure, failures, broken, red]

# Nothing under a heading or a lead-in with one of these is a claim, unless it is ticked.
goal-titles:
  [criteria, acceptance, definition of done, done when, goal, goals, objective, objectives, requirements, prerequisites, preconditions, checklist, expected,
   before, baseline, previous, history, how to, instructions, guidelines, rules, workflow, steps, must, should, ensure, verify, make sure, when, if, once, until, plan]
# In YAML and JSON, only the text under one of these keys reports work.
report-keys: [summary, evidence, result, results, verification, tests, test_results, notes, outcome, status_reason, completed, work_completed]
