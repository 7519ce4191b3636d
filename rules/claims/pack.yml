kinds:
  freeform:
    rules:
      claim-file: warning
      claim-name: warning
