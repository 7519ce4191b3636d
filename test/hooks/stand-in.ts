import { join } from "node:path";
import { expect } from "vitest";
import { answerHook } from "../../src/hooks/hook.js";
import { vendorNamed } from "../../src/hooks/vendors/vendors.js";
import { temporaryRepository } from "../support/cli.js";
import { report, SOURCE_FILES } from "../support/report.js";

export const REPORT = "reports/cache.md";
export const CONFIG = ".github/handoff-gate.yml";
export const GOOD = report();
export const citing = (place) => report({ Evidence: `See \`${place}\`: no expiry → unbounded growth.` });
export const BAD = citing("src/cache.ts:900");
/** What an agent is told about `BAD`. */
export const FINDING = /reports\/cache\.md:22:\d+ error .*\[citation-line\]\n {2}Fix: /;

/** A repository on a branch that has left `main`. */
export function project(files = {}) {
  const repository = temporaryRepository({ ...SOURCE_FILES, ...files });
  repository.git("switch", "--quiet", "--create", "work");
  return repository;
}

const snake = (hook_event_name, { cwd, session }, rest = {}) => ({
  session_id: session,
  cwd,
  hook_event_name,
  ...rest,
});
const cursor = (hook_event_name, { cwd, session }, rest) => ({
  conversation_id: session,
  generation_id: "generation-1",
  workspace_roots: [cwd],
  hook_event_name,
  ...rest,
});
const camel = ({ cwd, session, turn }, rest) => ({
  sessionId: session,
  timestamp: 1_790_000_000_000 + turn,
  cwd,
  ...rest,
});
const blocked = (reply) => (reply.decision === "block" ? reply.reason : undefined);
const denied = (reply) => (reply.decision === "deny" ? reply.reason : undefined);
const refused = (reply) =>
  reply?.permissionDecision === "deny" ? reply.permissionDecisionReason : undefined;
const subagentStop = (at, { type, id }) => snake("SubagentStop", at, { agent_id: id, agent_type: type });

/** What each vendor sends, and where it looks for an objection and for a note to its user. */
export const DIALECTS = {
  claude: {
    start: (at) => snake("SessionStart", at, { source: "startup" }),
    stop: (at) => snake("Stop", at, { stop_hook_active: at.turn > 1 }),
    write: (at, path, id) =>
      snake("PostToolUse", at, {
        agent_id: id,
        tool_name: "Write",
        tool_input: { file_path: join(at.cwd, path) },
      }),
    spawn: (at, { type, prompt, id, parent }) =>
      snake("PreToolUse", at, {
        ...(parent && { agent_id: "parent", agent_type: parent }),
        tool_name: "Agent",
        tool_use_id: id,
        tool_input: { subagent_type: type, prompt },
      }),
    finish: subagentStop,
    objection: {
      stop: blocked,
      write: blocked,
      spawn: (reply) => refused(reply.hookSpecificOutput),
      finish: blocked,
    },
    note: "systemMessage",
  },
  codex: {
    start: (at) => snake("SessionStart", at, { source: "startup" }),
    stop: (at) => snake("Stop", at, { turn_id: "turn-1", stop_hook_active: at.turn > 1 }),
    write: (at, path) =>
      snake("PostToolUse", at, {
        tool_name: "apply_patch",
        tool_input: {
          command: `*** Begin Patch\n*** Update File: src/cache.ts\n*** Add File: ${path}\n+x\n*** End Patch`,
        },
      }),
    spawn: (at, { type, prompt, id }) =>
      snake("PreToolUse", at, {
        tool_name: "spawn_agent",
        tool_use_id: id,
        tool_input: { agent_type: type, message: prompt },
      }),
    finish: subagentStop,
    objection: {
      stop: blocked,
      write: (reply) => reply.hookSpecificOutput?.additionalContext,
      spawn: (reply) => refused(reply.hookSpecificOutput),
      finish: blocked,
    },
    note: "systemMessage",
  },
  cursor: {
    start: (at) => cursor("sessionStart", at, {}),
    stop: (at) => cursor("stop", at, { status: "completed", loop_count: at.turn }),
    write: (at, path) =>
      cursor("postToolUse", at, { tool_name: "Write", tool_input: { file_path: join(at.cwd, path) } }),
    spawn: (at, { type, prompt, id }) =>
      cursor("subagentStart", at, { subagent_type: type, task: prompt, tool_call_id: id }),
    finish: (at, { type, prompt }) =>
      cursor("subagentStop", at, {
        subagent_type: type,
        task: prompt,
        status: "completed",
        loop_count: at.turn,
      }),
    objection: {
      stop: (reply) => reply.followup_message,
      write: (reply) => reply.additional_context,
      spawn: (reply) => (reply.permission === "allow" ? undefined : (reply.user_message ?? "no permission")),
      finish: (reply) => reply.followup_message,
    },
    note: "user_message",
  },
  gemini: {
    start: (at) => snake("SessionStart", at, { source: "startup" }),
    stop: (at) => snake("AfterAgent", at, { prompt: "Review the cache.", stop_hook_active: at.turn > 1 }),
    write: (at, path) => snake("AfterTool", at, { tool_name: "write_file", tool_input: { file_path: path } }),
    spawn: (at, { type, prompt }) =>
      snake("BeforeTool", at, { tool_name: "invoke_agent", tool_input: { agent_name: type, prompt } }),
    finish: (at, { type, prompt }) =>
      snake("AfterTool", at, { tool_name: "invoke_agent", tool_input: { agent_name: type, prompt } }),
    objection: {
      stop: denied,
      write: (reply) => reply.hookSpecificOutput?.additionalContext,
      spawn: denied,
      finish: denied,
    },
    note: "systemMessage",
  },
  copilot: {
    start: (at) => camel(at, { source: "new" }),
    stop: (at) => camel(at, { stopReason: "end_turn" }),
    write: (at, path) =>
      camel(at, { toolName: "create", toolArgs: JSON.stringify({ path }), toolResult: {} }),
    spawn: (at, { type, prompt }) => camel(at, { toolName: "task", toolArgs: { agent_type: type, prompt } }),
    finish: (at, { type, prompt }) =>
      camel(at, { toolName: "task", toolArgs: { agent_type: type, prompt }, toolResult: {} }),
    objection: { stop: blocked, write: (reply) => reply.additionalContext, spawn: refused, finish: blocked },
    note: "message",
  },
};

async function askBundle(vendor, folder, input, { flags = [], env }) {
  const { code, stdout } = await folder.run(["hook", vendor, ...flags], { input, env, bundle: true });
  expect(code).toBe(0);
  return JSON.parse(stdout);
}

async function askDirectly(vendor, input, plugin) {
  const { reply } = await answerHook({ vendor: vendorNamed(vendor), startedAt: Date.now(), plugin }, input);
  return reply;
}

/**
 * A scripted agent. Each act resolves to what it is told (`objection`) and what its user is (`note`).
 * With `bundle`, its `flags` and `env` if any, each act starts a process, which is slower.
 */
export function standIn(vendor, folder, { session = "session-1", bundle, plugin } = {}) {
  const dialect = DIALECTS[vendor];
  let turn = 0;
  const send = async (act, payload) => {
    const input = JSON.stringify(payload);
    const reply = await (bundle
      ? askBundle(vendor, folder, input, bundle)
      : askDirectly(vendor, input, plugin));
    const objection = dialect.objection[act](reply);
    return { objection, note: objection ? undefined : reply[dialect.note] };
  };
  const act = (name, ...details) =>
    send(name, dialect[name]({ cwd: folder.root, session, turn: ++turn }, ...details));
  return {
    send,
    start: () => send("stop", dialect.start({ cwd: folder.root, session, turn })),
    stop: () => act("stop"),
    /** The whole reply to a payload in Claude Code's dialect. */
    hear: (event, fields) =>
      askDirectly(vendor, JSON.stringify(snake(event, { cwd: folder.root, session }, fields)), plugin),
    spawn: (subagent) => act("spawn", subagent),
    finish: (subagent) => act("finish", subagent),
    write(path, text, subagentId) {
      folder.write({ [path]: text });
      return act("write", path, subagentId);
    },
  };
}
