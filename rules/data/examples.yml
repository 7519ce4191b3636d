# The general rules for data, each through an instance that a config makes.
schema:
  kind: deploy
  path: deploy.yml
  config: |
    kinds:
      deploy:
        schema: schemas/deploy.json
  files:
    schemas/deploy.json: |
      { "required": ["region"], "properties": { "region": { "enum": ["europe", "asia"] } } }
  bad: "region: eruope"
  good: "region: europe"

assert:
  kind: deploy
  path: deploy.yml
  rule: replicas
  config: |
    kinds:
      deploy:
        rules:
          replicas:
            use: assert
            for: { service: doc.services }
            that: service.replicas >= 2
            message: "{{ service.name }} has no spare replica."
            fix: Run at least two.
  bad: "services: [{ name: search, replicas: 1 }]"
  good: "services: [{ name: search, replicas: 2 }]"

one-of:
  kind: deploy
  path: deploy.yml
  rule: known-team
  config: |
    kinds:
      deploy:
        rules:
          known-team: { use: one-of, value: doc.team, values: [search, payments] }
  bad: "team: payment"
  good: "team: Payments"

file-exists:
  kind: deploy
  path: deploy.yml
  config: |
    kinds:
      deploy:
        rules:
          file-exists: { files: "runbooks/{{ doc.service }}.md" }
  files: { runbooks/search.md: Restart it. }
  bad: "service: mail"
  good: "service: search"

stage-order:
  kind: deploy
  path: deploy.yml
  config: |
    kinds:
      deploy:
        rules:
          stage-order: { stages: [staging, canary, live], anytime: [paused] }
  base: "stage: canary"
  bad: "stage: staging"
  good: "stage: live"

rate-limit:
  kind: deploy
  path: deploys/second.yml
  config: |
    kinds:
      deploy:
        rules:
          rate-limit: { start: started, max: 1, seconds: 600 }
  files: { deploys/first.yml: "started: 2026-03-02T10:00:00Z" }
  bad: "started: 2026-03-02T10:05:00Z"
  good: "started: 2026-03-02T10:10:00Z"

concurrency-limit:
  kind: deploy
  path: deploys/second.yml
  config: |
    kinds:
      deploy:
        rules:
          concurrency-limit: { start: started, end: ended, max: 1 }
  files: { deploys/first.yml: "{ started: 2026-03-02T10:00:00Z, ended: 2026-03-02T11:00:00Z }" }
  bad: "{ started: 2026-03-02T10:30:00Z, ended: 2026-03-02T12:00:00Z }"
  good: "{ started: 2026-03-02T11:00:00Z, ended: 2026-03-02T12:00:00Z }"

sentence-count:
  kind: deploy
  path: deploy.yml
  config: |
    kinds:
      deploy:
        rules:
          sentence-count: { value: doc.reason, max: 1 }
  bad: "reason: Search is slow. We add a cache."
  good: "reason: Search is slow, so v2.1 adds a cache."

id-coverage:
  kind: plan
  config: |
    kinds:
      plan:
        rules:
          id-coverage: { source: needs.md, ids: 'R-\d+', levels: { MUST: 100, MAY: 0 } }
  files: { needs.md: "- R-1 (MUST): Sign in.\n- R-2 (MAY): Dark mode." }
  bad: The first release has R-2.
  good: The first release has R-1.

known-ids:
  kind: plan
  config: |
    kinds:
      plan:
        rules:
          known-ids: { source: needs.md, ids: 'R-\d+' }
  files: { needs.md: "- R-1: Sign in." }
  bad: The first release has R-7.
  good: The first release has R-1.

table-shape:
  kind: design-supplement
  bad: |
    | Gap | Decision |
    |---|---|
    | G-1 | Show `on | off` |
  good: |
    | Gap | Decision |
    |---|---|
    | G-1 | Show `on \| off` |

section-prose:
  kind: design-supplement
  config: "rules: { section-prose: { max: 1 } }"
  bad: |
    The list loads first.
    Then the map loads.
  good: |
    1. The list loads.
    2. The map loads.

forbidden-text:
  kind: plan
  config: |
    kinds:
      plan:
        rules:
          forbidden-text: { pattern: '\blorem ipsum\b', fix: Write the real text. }
  bad: The banner says lorem ipsum.
  good: The banner says welcome back.

mermaid:
  kind: design-supplement
  bad: |
    ```mermaid
    flowchart LR
      list --> map[Map (full screen)]
    ```
  good: |
    ```mermaid
    flowchart LR
      list --> map["Map (full screen)"]
    ```
