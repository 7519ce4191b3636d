import { didYouMean, quote, series } from "../../core/words.js";

/** The moments at which a hook has something to say. */
export type Moment = "stop" | "write" | "spawn";

interface Subscription {
  event: string;
  /** Absent for the start of a session, when the hook only notes where the work begins. */
  moment?: Moment;
  matcher?: string;
}

export interface Vendor {
  name: string;
  title: string;
  /** The file that holds its hooks, from the repository's root. */
  settings: string;
  /** Files and folders which show that a repository uses it. */
  signs: readonly string[];
  /** What a settings file must hold besides `hooks`. */
  preamble?: Record<string, unknown>;
  subscriptions: readonly Subscription[];
  /** A variable that holds the project's root even while the agent works in another worktree. */
  rootVariable?: string;
  /** Whether a write by a subagent carries that subagent's id. */
  namesWriters?: boolean;
  /** A step that is left to the user after installing. */
  afterInstall?: string;
  entry(command: string, subscription: Subscription): object;
  /** Sends `text` to the agent, and refuses the stop or the spawn. */
  object: Record<Moment, (text: string) => object>;
  /** Lets the agent go on, with a note for its user. */
  consent(moment: Moment | undefined, note?: string): object;
}

const TIMEOUT_SECONDS = 60;

const nestedEntry =
  (timeout: number): Vendor["entry"] =>
  (command, { matcher }) => ({ matcher, hooks: [{ type: "command", command, timeout }] });

const block = (reason: string) => ({ decision: "block", reason });
const deny = (reason: string) => ({ decision: "deny", reason });
const denyPermission = (reason: string) => ({ permissionDecision: "deny", permissionDecisionReason: reason });
const denyTool = (reason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", ...denyPermission(reason) },
});
const addContext = (hookEventName: string) => (additionalContext: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});
const withSystemMessage: Vendor["consent"] = (_moment, note) => ({ systemMessage: note });

export const VENDORS: readonly Vendor[] = [
  {
    name: "claude",
    title: "Claude Code",
    settings: ".claude/settings.json",
    signs: [".claude", "CLAUDE.md"],
    subscriptions: [
      { event: "SessionStart" },
      { event: "Stop", moment: "stop" },
      { event: "SubagentStop", moment: "stop" },
      { event: "PreToolUse", moment: "spawn", matcher: "Agent|Task" },
      { event: "PostToolUse", moment: "write", matcher: "Write|Edit|MultiEdit|Agent|Task" },
      { event: "PostToolUseFailure", moment: "write", matcher: "Agent|Task" },
    ],
    rootVariable: "CLAUDE_PROJECT_DIR",
    namesWriters: true,
    entry: nestedEntry(TIMEOUT_SECONDS),
    object: { stop: block, write: block, spawn: denyTool },
    consent: withSystemMessage,
  },
  {
    name: "codex",
    title: "Codex",
    settings: ".codex/hooks.json",
    signs: [".codex"],
    subscriptions: [
      { event: "SessionStart" },
      { event: "Stop", moment: "stop" },
      { event: "SubagentStop", moment: "stop" },
      { event: "PreToolUse", moment: "spawn", matcher: "Agent" },
      { event: "PostToolUse", moment: "write", matcher: "Edit|Write" },
    ],
    namesWriters: true,
    afterInstall: "Codex skips these hooks until you trust them with /hooks.",
    entry: nestedEntry(TIMEOUT_SECONDS),
    // A block after a write would replace the tool's result.
    object: { stop: block, write: addContext("PostToolUse"), spawn: denyTool },
    consent: withSystemMessage,
  },
  {
    name: "cursor",
    title: "Cursor",
    settings: ".cursor/hooks.json",
    signs: [".cursor", ".cursorrules"],
    preamble: { version: 1 },
    subscriptions: [
      { event: "sessionStart" },
      { event: "stop", moment: "stop" },
      { event: "subagentStop", moment: "stop" },
      { event: "subagentStart", moment: "spawn" },
      { event: "postToolUse", moment: "write", matcher: "Write" },
    ],
    entry: (command, { moment, matcher }) => ({
      command,
      matcher,
      timeout: TIMEOUT_SECONDS,
      // Cursor's own limit of five would end the loop before the breaker does, and without a word.
      ...(moment === "stop" && { loop_limit: null }),
    }),
    object: {
      stop: (text) => ({ followup_message: text }),
      write: (text) => ({ additional_context: text }),
      spawn: (text) => ({ permission: "deny", user_message: text, agent_message: text }),
    },
    consent: (moment, note) => ({ ...(moment === "spawn" && { permission: "allow" }), user_message: note }),
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    settings: ".gemini/settings.json",
    signs: [".gemini", "GEMINI.md"],
    subscriptions: [
      { event: "SessionStart" },
      { event: "AfterAgent", moment: "stop" },
      { event: "BeforeTool", moment: "spawn", matcher: "invoke_agent" },
      { event: "AfterTool", moment: "write", matcher: "write_file|replace|invoke_agent" },
    ],
    entry: nestedEntry(TIMEOUT_SECONDS * 1000),
    object: { stop: deny, write: addContext("AfterTool"), spawn: deny },
    consent: withSystemMessage,
  },
  {
    name: "copilot",
    title: "Copilot",
    settings: ".github/hooks/handoff-gate.json",
    signs: [".github/hooks", ".github/copilot", ".github/copilot-instructions.md", ".github/agents"],
    preamble: { version: 1 },
    subscriptions: [
      { event: "sessionStart" },
      { event: "agentStop", moment: "stop" },
      { event: "subagentStop", moment: "stop" },
      { event: "preToolUse", moment: "spawn", matcher: "task" },
      { event: "postToolUse", moment: "write", matcher: "create|edit|str_replace_editor|apply_patch|task" },
      { event: "postToolUseFailure", moment: "write", matcher: "task" },
    ],
    entry: (bash, { matcher }) => ({ type: "command", matcher, bash, timeoutSec: TIMEOUT_SECONDS }),
    object: { stop: block, write: (text) => ({ additionalContext: text }), spawn: denyPermission },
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
