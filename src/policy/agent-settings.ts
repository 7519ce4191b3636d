/** Top-level config keys for agents' hooks and the local audit log. */
export const agentSettings = {};
