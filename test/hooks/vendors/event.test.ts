import { expect, test } from "vitest";
import { readEvent } from "../../../src/hooks/vendors/event.js";

const stop = { moment: "stop", canResume: true, subagent: undefined };
const write = { moment: "write", paths: ["a.md"] };
const spawn = { moment: "spawn", type: "qa", prompt: "Test it." };
const subagentStop = { moment: "stop", subagent: { type: "qa" } };
const task = { agent_type: "qa", prompt: "Test it." };

test.each([
  [
    { status: "completed", loop_count: 0, workspace_roots: ["/shop"] },
    { ...stop, cwd: "/shop" },
  ],
  [
    { conversationId: "c", workspaceRoots: ["/shop"] },
    { ...stop, cwd: "/shop", conversation: "c" },
  ],
  [{ task: "Test it.", subagent_type: "qa" }, spawn],
  [{ task: "Test it.", subagent_type: "qa", status: "completed" }, subagentStop],
  [{ prompt: "Review it.", prompt_response: "Done.", stop_hook_active: false }, stop],
  [
    { sessionId: "s", cwd: "/shop" },
    { ...stop, conversation: "s" },
  ],
  [
    { session_id: "s", hook_event_name: "Stop" },
    { ...stop, conversation: "s" },
  ],
  [
    { transcript_path: "t.jsonl", hook_event_name: "Stop" },
    { ...stop, conversation: "t.jsonl" },
  ],
  [{ hook_event_name: "subagentStop", status: "completed" }, { subagent: { type: "*" } }],
  [{ sessionId: "s", agentName: "qa" }, subagentStop],
  [{ sessionId: "s", source: "new", initialPrompt: "Go." }, { moment: "start" }],
  [{ toolName: "create", toolArgs: '{"path":"a.md"}' }, write],
  [{ tool_name: "write_file", tool_input: { file_path: "a.md" }, tool_response: {} }, write],
  [{ hookEventName: "postToolUse", toolName: "Write", toolInput: { filePath: "a.md" } }, write],
  [{ toolName: "task", toolArgs: task }, spawn],
  [{ toolName: "task", toolArgs: task, toolResult: {} }, { moment: "spawn-result" }],
])("%j is understood", (payload, event) => {
  expect(readEvent(JSON.stringify(payload), "/here")).toMatchObject(event);
});

test.each([
  { sessionId: "s", prompt: "Review it." },
  { sessionId: "s", reason: "complete" },
  { file_path: "a.md", edits: [] },
  { toolName: "view", toolArgs: { path: "a.md" } },
  { toolName: "create", toolArgs: { path: "a.md" }, error: "No space left." },
  { hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: "a.md" } },
])("%j is none of the hook's business", (payload) => {
  expect(readEvent(JSON.stringify(payload), "/here")).toBeUndefined();
});
