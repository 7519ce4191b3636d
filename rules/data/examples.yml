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
