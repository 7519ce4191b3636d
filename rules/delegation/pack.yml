# A task that one agent gives to another.
order: 30

documents:
  - files: "**/handoffs/**/*.{yaml,yml,json}"
    when: { has-any: [agent_name, task_description] }
    kind: delegation
  - { files: "delegations/**/*.{yaml,yml,json}", kind: delegation }

kinds:
  delegation:
    description: A task that one agent gives to another, with its files and acceptance criteria.
    template: builtin:delegation/templates/delegation.yaml
    schema: builtin:delegation/schemas/delegation.json
    constants:
      agents:
        [
          action,
          frontend,
          backend,
          devops,
          debug,
          seo,
          qa,
          test-writer,
          test-auditor,
          research,
          tracking,
          browser,
        ]
      default_spawner: planning
      may_delegate:
        planning: ["*"]
        qa: [test-writer, test-auditor]
        frontend: [frontend, test-writer]
        backend: [backend, test-writer, devops]
      task_length: { min: 20, max: 10000 }
      empty_phrases: [fix stuff, do something]
      vague_phrases:
        [
          update things,
          handle it,
          fix things,
          do stuff,
          make it work,
          make it better,
          sort it out,
          deal with it,
        ]
      implementation_words: [implement, create, build, develop]
      complexity:
        { max: 100, path: 10, criterion: 5, long_task: 20, long_task_length: 500, implementation: 50 }
    let:
      target: "has(doc.agent_name) ? doc.agent_name : doc.agent_type"
      spawner: doc.?spawning_agent.orValue(default_spawner).lowerAscii()
      task: "has(doc.task_description) ? doc.task_description : doc.prompt"
      paths: doc.?file_paths.orValue([])
      criteria: doc.?acceptance_criteria.orValue([])
      is_implementation: task.findPhrase(implementation_words) != ''
    rules:
      placeholder: error
      prompt-injection: { strict: true }
      timestamp: { fields: [created_at, completed_at] }

      delegation-agent:
        use: one-of
        summary: A task goes to a known agent.
        value: target
        values: "{{ agents }}"
      delegation-spawner:
        use: one-of
        summary: A task comes from a known agent.
        if: has(doc.spawning_agent)
        value: doc.spawning_agent
        values: ["{{ may_delegate }}", "{{ agents }}"]
      delegation-spawner-missing:
        use: assert
        severity: warning
        summary: A task says which agent gives it.
        that: has(doc.spawning_agent)
        message: "`spawning_agent` is missing, so it is taken as {{ default_spawner }}."
        fix: Add `spawning_agent`, with the name of the agent that gives the task.
      delegation-allowed:
        use: assert
        summary: An agent delegates only to the agents that it may.
        let:
          allowed: may_delegate[?spawner].orValue([])
          known: agents.map(name, name.lowerAscii())
        if: target.lowerAscii() in known && (spawner in may_delegate || spawner in known)
        that: allowed.exists(name, name == '*' || name.lowerAscii() == target.lowerAscii())
        at: target
        message: "{{ spawner }} may not delegate to {{ target }}. Its allowed targets: {{ allowed }}."
        fix: Choose an allowed target, or hand the task back to {{ default_spawner }}.

      delegation-length:
        use: assert
        summary: A task's description is neither too short to act on nor too long.
        let: { length: characters(task.trim()) }
        that: length >= task_length.min && length <= task_length.max
        message: The description is {{ length }} characters long, and must be {{ task_length.min }} to {{ task_length.max }}.
        fix: Say what to change and why, and name files in place of pasting them.
      delegation-empty-phrase:
        use: assert
        summary: A task's description has no phrase that stands in for the task.
        that: task.findPhrase(empty_phrases) == ''
        message: "{{ task.findPhrase(empty_phrases) }} does not say what to do."
        fix: Replace it with the change that is wanted, and where.
      delegation-vague:
        use: assert
        severity: warning
        summary: A task's description has no vague phrase.
        that: task.findPhrase(vague_phrases) == ''
        message: "{{ task.findPhrase(vague_phrases) }} is vague."
        fix: Replace it with the change that is wanted, and where.
      delegation-path:
        use: assert
        summary: A task's paths are relative, and stay inside the repository.
        for: { path: paths }
        that: '!path.trim().matches(r"^([/\\]|~\w*([/\\]|$)|[A-Za-z]:|file:)|(^|[/\\])\.\.([/\\]|$)")'
        message: "{{ path }} is absolute or has a `..` segment."
        fix: Give the path from the repository's root.
      delegation-scope:
        use: assert
        severity: warning
        summary: An implementation task has paths and acceptance criteria.
        for: { key: "['file_paths', 'acceptance_criteria']" }
        if: is_implementation
        that: filled(doc[?key])
        message: This is an implementation task, and it has no {{ key }}.
        fix: Add {{ key }}, as a list that is not empty.
      delegation-complexity:
        use: assert
        summary: A task is small enough for one agent.
        let:
          for_paths: size(paths) * complexity.path
          for_criteria: size(criteria) * complexity.criterion
          for_length: "characters(task.trim()) > complexity.long_task_length ? complexity.long_task : 0.0"
          for_verb: "is_implementation ? complexity.implementation : 0.0"
          total: for_paths + for_criteria + for_length + for_verb
        that: total <= complexity.max
        at: task
        message: >-
          The task's complexity is {{ total }}, over the limit of {{ complexity.max }}:
          {{ for_paths }} for paths + {{ for_criteria }} for criteria + {{ for_length }} for a long description
          + {{ for_verb }} for an implementation verb ({{ is_implementation ? [task.findPhrase(implementation_words)] : [] }}).
        fix: Split it into smaller tasks. A path costs {{ complexity.path }} and a criterion {{ complexity.criterion }}.

      # Warnings, since only a false time could repair them afterwards. The hook before a spawn enforces both.
      delegation-rate:
        use: rate-limit
        summary: One agent is not given too many tasks in a short time.
        group: target.lowerAscii()
        start: created_at
        max: 10
        seconds: 60
      delegation-concurrency:
        use: concurrency-limit
        summary: One agent does not run too many tasks at once.
        group: target.lowerAscii()
        start: created_at
        end: completed_at
        running: normal(doc.?status.orValue('')) == 'running'
        max: 5
