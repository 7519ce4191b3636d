about: Statements of finished work, in every kind.
rules:
  claim-file: A ticked task or a list of created files says that the work exists, and reviewers rarely look.
  claim-name: A row that says a named test passes proves nothing if no such test was written.
  claim-tests: It is the claim that reviewers lean on most, and a pipe can hide a failing run from the agent itself.
  evidence-dropped: Without it, the cheapest way to pass is to delete the evidence and keep the claim.
