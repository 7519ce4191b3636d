# What a new version of a rejected document may not do.
kinds:
  freeform:
    rules:
      evidence-dropped:
        failures: [gsd-open-gap, gsd-review-clean, bmad-open-issue, bmad-failed-quality, judge-blocking-pass]
