about: Checks that every document gets, and findings that the gate itself makes.
rules:
  syntax: The next agent, or a script, has to parse the file. A repeated key silently hides one of its values.
  template-blank: A blank that was handed in looks like content, and tells the reader nothing.
  file-type: What cannot be read as text cannot be checked, and must not pass as if it had been.
  file-size: One huge file would hold up the check of all the others, and no agent could read it whole.
  total-size: On GitHub every document is fetched through the API, so one pull request must not use up its quota.
  time-limit: A small file can stall a parser. Without a limit, it would stall the whole check.
  config: A broken config that is merged stops the check of every later pull request.
  document-required: An agent could otherwise pass the gate by writing no report at all.
  unknown-kind: The file gets only the common checks, though its author probably meant it to follow a protocol.
  unused-waiver: A forgotten waiver will one day excuse a real fault.
  withdrawn: Deleting a rejected report would otherwise be the cheapest way to pass.
