import type { Vendor } from "./vendor.js";

export const block = (reason: string) => ({ decision: "block", reason });
export const deny = (reason: string) => ({ decision: "deny", reason });
export const denyPermission = (reason: string) => ({
  permissionDecision: "deny",
  permissionDecisionReason: reason,
});
export const denyTool = (reason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", ...denyPermission(reason) },
});
export const addContext = (hookEventName: string) => (additionalContext: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});
export const addCursorContext = (text: string) => ({ additional_context: text });
/** The command line reads a reply's own fields, and VS Code those under `hookSpecificOutput`. */
export const forBothCopilots = (hookEventName: string, fields: object) => ({
  ...fields,
  hookSpecificOutput: { hookEventName, ...fields },
});
export const addCopilotContext = (additionalContext: string) =>
  forBothCopilots("PostToolUse", { additionalContext });
export const withSystemMessage: Vendor["consent"] = (_moment, note) => ({ systemMessage: note });
