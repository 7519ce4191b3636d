# Well-known coding agents. A pull request is an agent's if one of `logins` opened it, or if its branch
# matches one of `branches`: several agents open pull requests under their user's account.
# A config's `breaker.agents` takes the place of this list.

# The REST API says `Copilot`, and other parts of GitHub use the app's name.
copilot:
  logins: [Copilot, "copilot-swe-agent[bot]", "copilot[bot]"]
  branches: ["copilot/**"]
claude:
  logins: ["claude[bot]", "anthropic-claude[bot]"]
  branches: ["claude/**"]
codex:
  logins: ["chatgpt-codex-connector[bot]", "openai-codex[bot]"]
  branches: ["codex/**"]
cursor:
  logins: ["cursor[bot]"]
  branches: ["cursor/**"]
# Devin and Jules are people's names too, so a branch that starts with one says nothing.
devin:
  logins: ["devin-ai-integration[bot]"]
jules:
  logins: ["google-labs-jules[bot]"]
amazon-q:
  logins: ["amazon-q-developer[bot]"]
