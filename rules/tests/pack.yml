kinds:
  freeform:
    rules:
      claim-tests: error
