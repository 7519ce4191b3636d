# The working folders of the common agent toolkits. Every Markdown file there is read, and its path gives its role.
# These come last, so that a format with rules of its own (see `conventions`) keeps its kind.
order: 110

documents:
  # GSD
  - files: "**/.planning/**/*{SUMMARY,UAT,AUDIT,REPORT,RESULTS,RETROSPECTIVE,REVIEW?FIX}.{md,markdown,mdx}"
    except: ["**/.planning/research/**", &foreign "**/{fixtures,__fixtures__,testdata,vendor,third_party,_bmad,.bmad,.bmad-core,get-shit-done}/**"]
    kind: gsd-summary
  - files:
      - "**/.planning/{STATE,PROJECT,.continue-here}.{md,markdown,mdx}"
      - "**/.planning/phases/*/.continue-here.{md,markdown,mdx}"
      - "**/.planning/workstreams/*/STATE.{md,markdown,mdx}"
      - "**/.planning/codebase/*.{md,markdown,mdx}"
    except: *foreign
    kind: gsd-state
  - files: ["**/.planning/**/*RESEARCH.{md,markdown,mdx}", "**/.planning/research/**/*.{md,markdown,mdx}"]
    except: *foreign
    kind: gsd-research
  - files: ["**/.planning/MILESTONES.{md,markdown,mdx}", "**/.planning/{debug,reports}/**/*.{md,markdown,mdx}"]
    except: *foreign
    kind: gsd-summary
  - files: "**/.planning/**/*.{md,markdown,mdx}"
    except: &not-work
      - *foreign
      - "**/{.planning,thoughts,memory-bank,_bmad-output,.agent,.agents}/{commands,prompts,skills,rules,workflows,agents,hooks}/**"
    kind: gsd-plan

  # spec-kit
  - files: "**/specs/[0-9][0-9][0-9]*/spec.{md,markdown,mdx}"
    except: *foreign
    when: { has: Feature Branch }
    kind: spec-kit-spec
  - files: ["**/specs/[0-9][0-9][0-9]*/**/*.{md,markdown,mdx}", "**/.specify/specs/**/*.{md,markdown,mdx}"]
    except: [*foreign, "**/{openspec,.kiro}/**"]
    kind: spec-kit-plan
  - { files: "**/.specify/memory/*.{md,markdown,mdx}", except: *foreign, kind: spec-kit-memory }

  # Kiro
  - { files: "**/.kiro/specs/**/*.{md,markdown,mdx}", except: *foreign, kind: kiro-spec }
  - { files: "**/.kiro/steering/**/*.{md,markdown,mdx}", except: *foreign, kind: kiro-steering }

  # OpenSpec
  - { files: "**/openspec/changes/*/proposal.{md,markdown,mdx}", except: *foreign, kind: openspec-proposal }
  - { files: "**/openspec/project.{md,markdown,mdx}", except: *foreign, kind: openspec-project }
  - files: ["openspec/**/*.{md,markdown,mdx}", "**/openspec/{changes,specs}/**/*.{md,markdown,mdx}"]
    except: [*foreign, "**/openspec/{schemas,commands,prompts,skills}/**", "**/{commands,skills,prompts}/openspec/**"]
    kind: openspec-plan

  # BMAD
  - { files: "**/_bmad-output/project-context.{md,markdown,mdx}", except: *foreign, kind: bmad-context }
  - files:
      - "**/_bmad-output/implementation-artifacts/**/*.{md,markdown,mdx}"
      - "**/docs/{stories,sprint-artifacts}/**/*.{md,markdown,mdx}"
    except: [*foreign, "**/*.stories.mdx", "**/{tech-,}spec-*"]
    kind: bmad-story
  - files: ["**/docs/qa/assessments/**/*.{md,markdown,mdx}", "**/_bmad-output/test-artifacts/**/*.{md,markdown,mdx}"]
    except: *foreign
    kind: bmad-assessment
  - files:
      - "**/_bmad-output/**/*.{md,markdown,mdx}"
      - "**/docs/{epics,prd,sprint-artifacts}/**/*.{md,markdown,mdx}"
      - "**/docs/{epics,prd,sprint-change-proposal*}.{md,markdown,mdx}"
      - "**/docs/stories/**/{tech-,}spec-*.{md,markdown,mdx}"
    except: *not-work
    kind: bmad-plan

  # thoughts/. Deeper down, a folder of that name is as likely to be a blog.
  - files: "**/thoughts/**/{plans,research,specs,specifications,tickets,designs}/**/*.{md,markdown,mdx}"
    except: *not-work
    kind: thoughts-plan
  - files: ["thoughts/**/*.{md,markdown,mdx}", "**/thoughts/shared/**/*.{md,markdown,mdx}"]
    except: *not-work
    kind: thoughts-note

  # Cline's memory bank. What is dated or filed in a subfolder is not kept up.
  - files: "**/{memory-bank,cline_docs}/*.{md,markdown,mdx}"
    except: [*foreign, "**/*{20[0-9][0-9],archive}*.*"]
    kind: memory-bank
  - { files: "**/{memory-bank,cline_docs}/**/*.{md,markdown,mdx}", except: *not-work, kind: memory-bank-note }

  # Codex ExecPlans have no fixed folder. PLANS.md is their template.
  - files: &exec-plans
      - "**/.{agent,agents}/**/*.{md,markdown,mdx}"
      - "**/exec{,-,_}plans/**/*.{md,markdown,mdx}"
      - "**/*exec{,-,_}plan.{md,markdown,mdx}"
      - "{,docs/,.codex/}plans/**/*.{md,markdown,mdx}"
    except: &not-exec-plans
      - *foreign
      - "**/.{agent,agents,claude,codex,cursor,gemini,github}/**/{commands,prompts,skills,rules,workflows,agents,hooks,plugins}/**"
      - "**/{PLANS,SKILL}.md"
    when: { contains: Surprises & Discoveries }
    kind: exec-plan
  - { files: *exec-plans, except: *not-exec-plans, when: { contains: ExecPlan }, kind: toolkit, role: plan }
  - files:
      - "**/.{agent,agents}/**/*.{md,markdown,mdx}"
      - "**/exec{,-,_}plans/**/*.{md,markdown,mdx}"
      - "**/*exec{,-,_}plan.{md,markdown,mdx}"
    except: *not-exec-plans
    kind: toolkit
    role: plan

  # What agents' own plan modes write, and specs that are laid out as Kiro's in another folder.
  - files:
      - "**/.{claude,cursor,codex,gemini,opencode,windsurf}/{plans,specs}/**/*.{md,markdown,mdx}"
      - "**/.{claude,cursor,codex,gemini}/{requirements,design,task,tasks,plan}.{md,markdown,mdx}"
      - "**/specs/*/{requirements,design,tasks,plan,research,data-model,quickstart}.{md,markdown,mdx}"
    except: [*foreign, "**/{commands,skills,plugins}/**"]
    kind: toolkit
    role: plan

  # superpowers, whose earlier versions wrote to docs/plans.
  - files: "**/docs/{superpowers,plans}/**/*.{md,markdown,mdx}"
    except: [*foreign, "**/superpowers/{commands,skills,agents}/**"]
    kind: superpowers-plan

  # Within one piece of work, even a README is the agent's, and "templates" is a feature's name.
  - files:
      - "**/openspec/{specs,changes/*/specs,changes/archive/*/specs}/template{,s}/spec.md"
      - "**/{.kiro/specs,openspec/changes}/template{,s}/{requirements,proposal,design,tasks}.md"
    except: *foreign
    kind: toolkit
    role: plan
  - files:
      - "**/{.planning/phases,openspec/changes,.kiro/specs,_bmad-output}/*/**/README.md"
      - "**/specs/[0-9][0-9][0-9]*/**/README.md"
    except: *foreign
    kind: toolkit
    role: plan

kinds:
  toolkit:
    description: Any file in an agent toolkit's working folder.
    extends: freeform
    single-warning: true
    rules:
      # These documents log each commit as it is made, and a later rebase or squash changes the ids.
      citation-commit: notice

  gsd-plan: { extends: toolkit, role: plan, description: "A GSD plan, roadmap, or the context for one." }
  gsd-research: { extends: toolkit, role: plan, description: GSD's research for a project or a phase. }
  gsd-summary: { extends: toolkit, role: record, description: "GSD's account of finished work, such as a plan's summary." }
  gsd-state: { extends: toolkit, role: living, description: "Where a GSD project stands, and its map of the code." }

  spec-kit-spec:
    description: A spec-kit feature specification.
    extends: toolkit
    role: plan
    rules:
      required-sections:
        severity: warning
        sections: [[User Scenarios & Testing, User Scenarios, User Stories], [Requirements, Functional Requirements]]
  spec-kit-plan: { extends: toolkit, role: plan, description: "A spec-kit feature's plan, tasks or research." }
  spec-kit-memory: { extends: toolkit, role: living, description: A spec-kit project's constitution. }

  kiro-spec: { extends: toolkit, role: plan, description: "A Kiro spec's requirements, design or tasks." }
  kiro-steering: { extends: toolkit, role: living, description: What Kiro knows of a project. }

  openspec-proposal:
    description: An OpenSpec proposal for a change.
    extends: toolkit
    role: plan
    rules:
      required-sections: { severity: warning, sections: [Why, What Changes] }
  openspec-plan: { extends: toolkit, role: plan, description: "An OpenSpec specification, design or task list." }
  openspec-project: { extends: toolkit, role: living, description: What OpenSpec knows of a project. }

  bmad-story: { extends: toolkit, role: record, description: "A BMAD story, with its tasks and the files that it changed." }
  bmad-assessment: { extends: toolkit, role: record, description: BMAD's assessment of a story's risks and tests. }
  bmad-plan: { extends: toolkit, role: plan, description: "A BMAD brief, architecture, epic or technical specification." }
  bmad-context: { extends: toolkit, role: living, description: What BMAD knows of a project. }

  thoughts-plan: { extends: toolkit, role: plan, description: "A plan, ticket or specification under `thoughts/`." }
  thoughts-note: { extends: toolkit, role: record, description: Any other note under `thoughts/`. }

  memory-bank: { extends: toolkit, role: living, description: A core file of Cline's memory bank. }
  memory-bank-note: { extends: toolkit, role: record, description: A dated or filed note in a memory bank. }

  exec-plan:
    description: A Codex ExecPlan.
    extends: toolkit
    role: plan
    rules:
      required-sections: { severity: warning, sections: [Progress, Decision Log] }

  superpowers-plan: { extends: toolkit, role: plan, description: A superpowers design or implementation plan. }
