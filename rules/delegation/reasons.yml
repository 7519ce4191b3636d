about: Tasks that one agent gives to another.
rules:
  delegation-agent: A task for an agent that does not exist is never done.
  delegation-spawner: Who may delegate to whom can be checked only for a known agent.
  delegation-spawner-missing: The task is then treated as the planner's, which may delegate to anyone.
  delegation-allowed: If any agent may delegate to any other, a task can go round in a circle.
  delegation-length: The receiver knows only what the description says, and has to read all of it.
  delegation-empty-phrase: The receiver would have to make the task up.
  delegation-vague: The receiver cannot tell when it is done.
  delegation-path: A path outside the repository sends the agent to files that are not its business.
  delegation-scope: Without them, the receiver chooses for itself what to change and when to stop.
  delegation-complexity: An agent that runs out of room halfway leaves the work half done.
  delegation-rate: A burst of tasks is the usual sign of an agent in a loop.
  delegation-concurrency: Tasks that run side by side tend to edit the same files.
