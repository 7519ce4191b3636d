# Other pairs need other keys: `handoff-gate check` names the ones that are missing.
from: architect
to: researcher
research_request: "{what the researcher is to find}"
requirements:
  services:
    - "{a service that the workflow uses}"
