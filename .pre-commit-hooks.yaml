- id: handoff-gate
  name: handoff-gate
  description: Checks the reports and handoff files that coding agents write.
  # The committed bundle runs as it is, so there is nothing to install but Node.
  language: script
  entry: scripts/pre-commit.js
  # A named file is always checked, and here the policy has to choose the documents.
  pass_filenames: false
