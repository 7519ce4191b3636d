kinds:
  freeform:
    rules:
      secret: error
      prompt-injection: error
