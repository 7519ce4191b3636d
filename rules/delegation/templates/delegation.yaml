spawning_agent: planning
agent_name: "{the agent that takes the task}"
task_description: "{what to change and why}"
file_paths:
  - "{a path from the root of the repository}"
acceptance_criteria:
  - "{how to tell that it is done}"
created_at: "{ISO timestamp}"
