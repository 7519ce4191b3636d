about: General rules, to build your own kinds from.
rules:
  schema: The program or agent that reads the data relies on its keys and types.
  assert: A schema cannot say that two values agree, or that one has not fallen since the base.
  one-of: A misspelt name is silently treated as an unknown one.
  required-text: Some documents must carry a ticket, a sign-off or a marker that another tool looks for.
  forbidden-text: Some text belongs in one place only, and a copy of it goes out of date.
  file-exists: The next stage opens these files, and fails much later if one is missing.
  stage-order: A pipeline that slips back a stage can loop for ever.
  rate-limit: A burst of tasks is the usual sign of an agent in a loop.
  concurrency-limit: Too many tasks at once overload an agent, and their edits collide.
  sentence-count: A field that is meant for a short summary tends to grow into a report.
  id-coverage: An item that the follow-up document leaves out is never worked on.
  known-ids: An id that its source does not list was mistyped or made up.
  table-shape: Markdown drops a row's extra cells without a word.
  section-prose: Long prose is costly to read, and tables and lists are easier to act on.
  mermaid: A diagram that does not parse shows an error in place of the picture.
