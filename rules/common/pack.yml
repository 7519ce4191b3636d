# What every kind gets, and the paths that no other pack claims.
order: 100

documents:
  - files: "**/handoffs/**/*.{yaml,yml,json}"
    kind: freeform
    warn: >-
      Add the keys that tell its kind (`from` and `to`, `source_phase`, or `agent_name`),
      or give its path a kind under `documents` in the config.
  - files: ["**/HANDOFF.{md,markdown,mdx}", .planning/HANDOFF.json]
    # One that is filed away, or under a date, is a record of that day.
    except: ["**/{archive,archived,archives}/**", "**/*20[0-9][0-9]?(-)[01][0-9]?(-)[0-3][0-9]*/**"]
    kind: freeform
    role: living
  - { files: "thoughts/**/research/*.{md,markdown,mdx}", kind: freeform, role: plan }
  - files:
      - "**/HANDOFF.{md,markdown,mdx}"
      - "**/handoffs/**/*.{md,markdown,mdx}"
      - ".planning/**/*{VERIFICATION,REVIEW}.{md,markdown,mdx}"
      - "docs/qa/gates/*.{yml,yaml}"
    kind: freeform
    role: record

roles:
  living:
    rules:
      # Every session reads it whole.
      token-budget: { severity: warning, max: 10000, step: 10000 }

kinds:
  freeform:
    description: Any document, checked for syntax, citations, secrets and prompt injection.
    template: builtin:common/templates/freeform.md
    rules:
      syntax: error
      template-blank: error
