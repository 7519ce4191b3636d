handoff:
  protocol_version: "2.0"
  source_skill: "{the skill that sends}"
  target_skill: "{the skill that receives}"
context:
  original_prompt: "{what the user first asked for}"
  gap_analysis:
    gaps: []
insights:
  workflow_gaps: []
research_seeds:
  known_tools: []
