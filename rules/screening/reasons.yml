about: Text that is dangerous to commit or to hand to another agent.
rules:
  secret: Agents paste logs and config files, and whatever is committed stays in the history.
  prompt-injection: A handoff becomes part of the next agent's prompt, so an order hidden in it may be obeyed.
