# An agent's last message in a turn. No path has this kind.
kinds:
  message:
    description: An agent's answer, checked for test claims and, if it is a subagent's, for invented citations.
    template: builtin:message/templates/message.md
    rules:
      syntax: off
