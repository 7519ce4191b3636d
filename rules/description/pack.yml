# A pull request's description. No path has this kind.
kinds:
  description:
    description: A pull request's description, checked for citations, claims, secrets and prompt injection.
    extends: freeform
    template: builtin:description/templates/description.md
    rules:
      syntax: off
