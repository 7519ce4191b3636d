import { didYouMean, quote, series } from "../../core/words.js";
import {
  addContext,
  addCopilotContext,
  addCursorContext,
  block,
  deny,
  denyPermission,
  denyTool,
  forBothCopilots,
  withSystemMessage,
} from "./replies.js";
import type { Subscription, Vendor } from "./vendor.js";

const TIMEOUT_SECONDS = 60;

const matcherOf = ({ tools, laterTools = [] }: Subscription) => tools && [...tools, ...laterTools].join("|");

const nestedEntry =
  (timeout: number): Vendor["entry"] =>
  (command, subscription) => ({
    matcher: matcherOf(subscription),
    hooks: [{ type: "command", command, timeout }],
  });

export const VENDORS: readonly Vendor[] = [
  {
    name: "claude",
    title: "Claude Code",
    settings: ".claude/settings.json",
    signs: [".claude", "CLAUDE.md"],
    subscriptions: [
      { event: "SessionStart", moments: ["start"] },
      { event: "Stop", moments: ["stop"] },
      { event: "SubagentStop", moments: ["stop"] },
      { event: "PreToolUse", moments: ["spawn"], tools: ["Agent", "Task"] },
      {
        event: "PostToolUse",
        moments: ["write", "spawn-result"],
        tools: ["Write", "Edit", "MultiEdit", "Agent", "Task"],
        laterTools: ["Bash", "PowerShell"],
      },
      {
        event: "PostToolUseFailure",
        moments: ["spawn-result"],
        tools: ["Agent", "Task"],
        laterTools: ["Bash", "PowerShell"],
      },
    ],
    shellTool: "Bash",
    needsRoot: true,
    rootVariable: "CLAUDE_PROJECT_DIR",
    namesWriters: true,
    entry: nestedEntry(TIMEOUT_SECONDS),
    object: { stop: block, write: block, spawn: denyTool },
    advise: addContext("PostToolUse"),
    consent: withSystemMessage,
  },
  {
    name: "codex",
    title: "Codex",
    settings: ".codex/hooks.json",
    signs: [".codex"],
    subscriptions: [
      { event: "SessionStart", moments: ["start"] },
      { event: "Stop", moments: ["stop"] },
      { event: "SubagentStop", moments: ["stop"] },
      { event: "PreToolUse", moments: ["spawn"], tools: ["Agent"], laterTools: ["collaborationspawn_agent"] },
      { event: "PostToolUse", moments: ["write"], tools: ["Edit", "Write"], laterTools: ["Bash"] },
    ],
    shellTool: "Bash",
    namesWriters: true,
    afterInstall: "Codex skips these hooks until you trust them with /hooks.",
    entry: nestedEntry(TIMEOUT_SECONDS),
    // A block after a write would replace the tool's result.
    object: { stop: block, write: addContext("PostToolUse"), spawn: denyTool },
    advise: addContext("PostToolUse"),
    consent: withSystemMessage,
  },
  {
    name: "cursor",
    title: "Cursor",
    settings: ".cursor/hooks.json",
    signs: [".cursor", ".cursorrules"],
    preamble: { version: 1 },
    subscriptions: [
      { event: "sessionStart", moments: ["start"] },
      { event: "stop", moments: ["stop"] },
      { event: "subagentStop", moments: ["stop"] },
      { event: "afterAgentResponse", moments: ["message"] },
      { event: "subagentStart", moments: ["spawn"] },
      { event: "postToolUse", moments: ["write"], tools: ["Write"], laterTools: ["Shell"] },
      { event: "postToolUseFailure", moments: [], tools: ["Shell"] },
    ],
    shellTool: "Shell",
    mayUsePowerShell: true,
    entry: (command, subscription) => ({
      command,
      matcher: matcherOf(subscription),
      timeout: TIMEOUT_SECONDS,
      // Cursor's own limit of five would end the loop before the breaker does, and without a word.
      ...(subscription.moments.includes("stop") && { loop_limit: null }),
    }),
    object: {
      stop: (text) => ({ followup_message: text }),
      write: addCursorContext,
      spawn: (text) => ({ permission: "deny", user_message: text, agent_message: text }),
    },
    advise: addCursorContext,
    consent: (moment, note) => ({ ...(moment === "spawn" && { permission: "allow" }), user_message: note }),
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    settings: ".gemini/settings.json",
    signs: [".gemini", "GEMINI.md"],
    subscriptions: [
      { event: "SessionStart", moments: ["start"] },
      { event: "AfterAgent", moments: ["stop"] },
      { event: "BeforeTool", moments: ["spawn"], tools: ["invoke_agent"] },
      {
        event: "AfterTool",
        moments: ["write", "spawn-result"],
        tools: ["write_file", "replace", "invoke_agent"],
        laterTools: ["run_shell_command"],
      },
    ],
    shellTool: "run_shell_command",
    needsRoot: true,
    entry: nestedEntry(TIMEOUT_SECONDS * 1000),
    object: { stop: deny, write: addContext("AfterTool"), spawn: deny },
    advise: addContext("AfterTool"),
    consent: withSystemMessage,
  },
  {
    name: "copilot",
    title: "Copilot",
    settings: ".github/hooks/handoff-gate.json",
    signs: [".github/hooks", ".github/copilot", ".github/copilot-instructions.md", ".github/agents"],
    preamble: { version: 1 },
    subscriptions: [
      { event: "sessionStart", moments: ["start"] },
      { event: "agentStop", moments: ["stop"] },
      { event: "subagentStop", moments: ["stop"] },
      { event: "preToolUse", moments: ["spawn"], tools: ["task"], laterTools: ["runSubagent"] },
      {
        event: "postToolUse",
        moments: ["write", "spawn-result"],
        tools: ["create", "edit", "str_replace_editor", "apply_patch", "task"],
        laterTools: ["runSubagent", "bash", "powershell"],
      },
      {
        event: "postToolUseFailure",
        moments: ["spawn-result"],
        tools: ["task"],
        laterTools: ["bash", "powershell"],
      },
    ],
    shellTool: "bash",
    maxBlocks: 8,
    entry: (bash, subscription) => ({
      type: "command",
      matcher: matcherOf(subscription),
      bash,
      timeoutSec: TIMEOUT_SECONDS,
    }),
    object: {
      stop: (text, event) => forBothCopilots(event.subagent ? "SubagentStop" : "Stop", block(text)),
      write: addCopilotContext,
      spawn: (text) => forBothCopilots("PreToolUse", denyPermission(text)),
    },
    advise: addCopilotContext,
    // The command line shows a progress line, and VS Code a system message.
    consent: (_moment, note) => (note ? { type: "progress", message: note, systemMessage: note } : {}),
  },
];

export function vendorNamed(name: string): Vendor {
  const vendor = VENDORS.find((each) => each.name === name.toLowerCase());
  if (vendor) return vendor;
  const names = VENDORS.map((each) => each.name);
  throw new Error(`Unknown agent ${quote(name)}.${didYouMean(name, names)} Use ${series(names, "or")}.`);
}
