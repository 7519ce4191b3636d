# Later phases carry other blocks: `handoff-gate check` names the keys that are missing.
schema_version: "1.0"
workflow_id: "{an id for the whole workflow}"
source_phase: 0
source_phase_name: Archival Guidelines Review
target_phase: 1
target_phase_name: Scope Refinement
created_at: "{ISO timestamp}"
status: complete
session:
  session_path: "{the folder of this session}"
  archival_mode: advisory
  guidelines_source: defaults
invocation:
  mode: quarterly
  user_prompt: "{what the user asked for}"
  handoff_payload: null
