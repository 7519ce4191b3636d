# What every kind gets, and the paths that no other pack claims.
order: 100

documents:
  - files: "**/handoffs/**/*.{yaml,yml,json}"
    kind: freeform
    warn: >-
      Add the keys that tell its kind (`from` and `to`, `source_phase`, or `agent_name`),
      or give its path a kind under `documents` in the config.
  - files:
      - "**/HANDOFF.md"
      - "**/handoffs/**/*.md"
      - "thoughts/**/research/*.md"
      - ".planning/**/*{VERIFICATION,REVIEW}.md"
      - ".planning/HANDOFF.json"
      - "docs/qa/gates/*.{yml,yaml}"
    kind: freeform

kinds:
  freeform:
    description: Any document, checked for syntax, citations, secrets and prompt injection.
    template: builtin:common/templates/freeform.md
    rules:
      syntax: error
