syntax:
  path: handoff.yml
  bad: "note: blocked: waiting for review"
  good: 'note: "blocked: waiting for review"'
template-blank:
  bad: "- {what is left to do}"
  good: "- Move the refund job to the new queue."
required-text:
  kind: signed
  config: |
    kinds:
      signed:
        rules:
          required-text: { pattern: "^Reviewed-by: .", example: "Reviewed-by: qa" }
  bad: Ready to merge.
  good: |
    Ready to merge.
    Reviewed-by: qa
