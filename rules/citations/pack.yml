kinds:
  freeform:
    rules:
      citation-file: error
      citation-line: error
      citation-ambiguous: notice
      citation-absolute: notice
