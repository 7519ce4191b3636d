kinds:
  freeform:
    rules:
      citation-file: error
      citation-line: error
      citation-ambiguous: notice
      citation-absolute: notice
      citation-quote: warning
      citation-link: warning
      citation-commit: warning
  report:
    rules:
      citation-path: error

instructions: ["**/AGENTS.md", "**/CLAUDE.md"]

roles:
  living:
    rules:
      citation-stale: warning
