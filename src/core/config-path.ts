export const CONFIG_PATH = ".github/handoff-gate.yml";
