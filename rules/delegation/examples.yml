delegation-agent:
  <<: &delegation { kind: delegation, path: delegations/task.yml }
  bad: "agent_name: front-end"
  good: "agent_name: frontend"
delegation-spawner:
  <<: *delegation
  bad: "spawning_agent: planner"
  good: "spawning_agent: planning"
delegation-spawner-missing:
  <<: *delegation
  bad: "agent_name: qa"
  good: "{ spawning_agent: planning, agent_name: qa }"
delegation-allowed:
  <<: *delegation
  bad: "{ spawning_agent: qa, agent_name: backend }"
  good: "{ spawning_agent: qa, agent_name: test-writer }"
delegation-length:
  <<: *delegation
  bad: "task_description: Fix the login."
  good: "task_description: Keep the session when the login form is reloaded."
delegation-empty-phrase:
  <<: *delegation
  bad: "task_description: Open the login form and fix stuff."
  good: "task_description: Open the login form and fix its tab order."
delegation-vague:
  <<: *delegation
  bad: "task_description: The upload times out, so handle it."
  good: "task_description: The upload times out, so send it in parts."
delegation-path:
  <<: *delegation
  bad: "file_paths: [../shared/login.ts]"
  good: 'file_paths: ["app/[...slug].tsx"]'
delegation-scope:
  <<: *delegation
  bad: "task_description: Implement the password reset."
  good: |
    task_description: Implement the password reset.
    file_paths: [src/reset.ts]
    acceptance_criteria: [A link works only once.]
delegation-complexity:
  <<: *delegation
  bad: |
    task_description: Implement the password reset.
    file_paths: [a.ts, b.ts, c.ts, d.ts, e.ts, f.ts]
  good: |
    task_description: Implement the password reset.
    file_paths: [a.ts, b.ts, c.ts, d.ts, e.ts]
delegation-rate:
  <<: *delegation
  config: "rules: { delegation-rate: { max: 1 } }"
  files: { delegations/first.yml: "{ agent_name: qa, created_at: 2026-03-02T10:00:00Z }" }
  bad: "{ agent_name: qa, created_at: 2026-03-02T10:00:59Z }"
  good: "{ agent_name: qa, created_at: 2026-03-02T10:01:00Z }"
delegation-concurrency:
  <<: *delegation
  config: "rules: { delegation-concurrency: { max: 1 } }"
  files: { delegations/first.yml: "{ agent_name: qa, created_at: 2026-03-02T10:00:00Z, status: running }" }
  bad: "{ agent_name: qa, created_at: 2026-03-02T10:30:00Z, status: running }"
  good: "{ agent_name: seo, created_at: 2026-03-02T10:30:00Z, status: running }"
