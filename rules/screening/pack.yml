kinds:
  freeform:
    rules:
      secret: error
