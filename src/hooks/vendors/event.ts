import { resolve, sep } from "node:path";
import { valueAt } from "../../core/objects.js";
import { smallDigest } from "../../local/small-digest.js";
import { ANY_TYPE } from "../conversation/entries.js";
import type { Context, HookEvent, StopEvent } from "./events.js";
import { lastMessageOf } from "./last-message.js";
import {
  type Payload,
  parseObject,
  parsePayload,
  resultText,
  runsInBackground,
  textAt,
  toolInput,
  toolResult,
} from "./payload.js";
import { shellOf } from "./shell.js";

type Phase = "start" | "stop" | "subagent-stop" | "message" | "before" | "after" | "failed";

const PHASES: Record<string, Phase> = {
  sessionstart: "start",
  stop: "stop",
  agentstop: "stop",
  afteragent: "stop",
  subagentstop: "subagent-stop",
  afteragentresponse: "message",
  pretooluse: "before",
  beforetool: "before",
  subagentstart: "before",
  posttooluse: "after",
  aftertool: "after",
  posttoolusefailure: "failed",
};
const SPAWN_TOOL = /^(?:agent|task|invoke_agent|runSubagent|.*spawn_agent)$/i;
const SHELL_TOOL = /^(?:bash|powershell|shell|exec_command|run_shell_command|run_in_terminal)$/i;
const WRITE_TOOL = /write|edit|create|replace|patch/i;
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)/gm;

/** Copilot's own payloads do not name their event, so it is told from their fields. */
function guessEventName(payload: Payload): string {
  const has = (...keys: string[]) => keys.some((key) => key in payload);
  if (has("tool_name")) {
    if (has("tool_result", "tool_response", "tool_output")) return "postToolUse";
    if (has("error")) return "postToolUseFailure";
    // Ours runs before no other tool.
    return SPAWN_TOOL.test(textAt(payload, "tool_name") ?? "") ? "preToolUse" : "postToolUse";
  }
  if (has("task") && !has("status")) return "subagentStart";
  if (has("agent_name", "agent_id", "subagent_type")) return "subagentStop";
  if (has("source")) return "sessionStart";
  return has("prompt_response") || !has("reason", "prompt", "error", "trigger", "file_path") ? "stop" : "";
}

/** Cursor gives the roots of its workspace, and starts a project's hooks in that project. */
function folderOf(payload: Payload, here: string): string {
  const roots = [payload.workspace_roots].flat().filter((root) => typeof root === "string");
  const isInRoot = roots.some((root) => `${here}${sep}`.startsWith(`${resolve(root)}${sep}`));
  return textAt(payload, "cwd") || (isInRoot ? here : (roots[0] ?? here));
}

function contextOf(payload: Payload, here: string): Context {
  const id = textAt(payload, "agent_id");
  const keys = ["parent_conversation_id", "conversation_id", "session_id", "transcript_path"];
  return {
    cwd: folderOf(payload, here),
    conversation: textAt(payload, ...keys),
    subagent: id ? { id, type: textAt(payload, "agent_type") ?? "" } : undefined,
  };
}

/** Claude Code lists them at a stop, along with shell commands in the background. */
const runningSubagentsOf = ({ background_tasks }: Payload): string[] =>
  [background_tasks]
    .flat()
    .filter((task) => textAt(task, "type") === "subagent" && textAt(task, "status") === "running")
    .map((task) => textAt(task, "id") ?? "");

function stopOf(payload: Payload, context: Context): StopEvent {
  const { timestamp, generation_id, loop_count, status, permission_mode } = payload;
  const marks = timestamp ?? (generation_id === undefined ? undefined : [generation_id, loop_count]);
  return {
    ...context,
    moment: "stop",
    canResume: status !== "aborted" && status !== "error" && permission_mode !== "plan",
    isRepeat: payload.stop_hook_active === true || (typeof loop_count === "number" && loop_count > 0),
    message: lastMessageOf(payload),
    runningSubagents: runningSubagentsOf(payload),
    stamp: marks === undefined ? undefined : smallDigest(marks),
  };
}

function subagentStopOf(payload: Payload, context: Context): StopEvent | undefined {
  const type = textAt(payload, "agent_type", "subagent_type", "agent_name") ?? ANY_TYPE;
  // Claude Code's own helpers have an empty type, and do none of the user's work.
  if (type === "") return undefined;
  const id = context.subagent?.id ?? textAt(payload, "subagent_id") ?? smallDigest([type, payload.task]);
  return stopOf(payload, { ...context, subagent: { id, type } });
}

function spawnOf(payload: Payload, input: unknown, tool: string) {
  const items = [valueAt(input, ["items"])].flat().flatMap((item) => textAt(item, "text") ?? []);
  const fallback = /^(?:agent|task)$/i.test(tool) ? "general-purpose" : "default";
  return {
    type: textAt(input, "subagent_type", "agent_type", "agent_name", "agentName") || fallback,
    prompt: textAt(input, "prompt", "message", "task") ?? items.join("\n"),
    call: textAt(payload, "tool_use_id", "tool_call_id"),
    inBackground:
      tool.endsWith("spawn_agent") ||
      runsInBackground(input) ||
      valueAt(payload, ["tool_response", "status"]) === "async_launched",
  };
}

/** Gemini puts a heading above a subagent's answer, and its own subagents answer in JSON. */
function answerIn(result: string | undefined): string | undefined {
  const answer = result?.replace(/^Subagent '.*' finished\.\nTermination Reason: .*\nResult:\n/, "");
  return answer && (textAt(parseObject(answer), "response") ?? answer);
}

function writtenPaths(input: unknown): string[] {
  const path = textAt(input, "file_path", "filePath", "path");
  if (path !== undefined) return [path];
  // VS Code can edit several files in one call.
  const edits = valueAt(input, ["replacements"]) ?? valueAt(input, ["files"]);
  if (Array.isArray(edits))
    return edits.flatMap((edit) =>
      typeof edit === "string" ? edit : (textAt(edit, "filePath", "path") ?? []),
    );
  const patch = textAt(input, "patch", "input", "command") ?? "";
  return Array.from(patch.matchAll(PATCHED_FILE), ([, name = ""]) => name.trim());
}

/**
 * Reads any vendor's payload, whichever vendor the command names, because Cursor and Copilot also
 * run Claude Code's hooks. Undefined for an event that is none of our business.
 */
export function readEvent(json: string, here: string): HookEvent | undefined {
  const payload = parsePayload(json);
  const name = (textAt(payload, "hook_event_name") ?? guessEventName(payload)).toLowerCase();
  const phase = valueAt(PHASES, [name]);
  const context = contextOf(payload, here);
  if (phase === undefined) return undefined;
  if (phase === "start")
    return {
      ...context,
      moment: "start",
      isFresh: !/^(?:resume|compact|fork)$/.test(textAt(payload, "source") ?? ""),
    };
  if (phase === "message") return { ...context, moment: "message", message: textAt(payload, "text") ?? "" };
  if (phase === "stop") return stopOf(payload, { ...context, subagent: undefined });
  if (phase === "subagent-stop") return subagentStopOf(payload, context);
  if (name === "subagentstart") {
    // Only Cursor's version of this event holds the prompt, and can refuse.
    return "task" in payload ? { ...context, ...spawnOf(payload, payload, ""), moment: "spawn" } : undefined;
  }
  const tool = textAt(payload, "tool_name") ?? "";
  if (SPAWN_TOOL.test(tool)) {
    const spawn = { ...context, ...spawnOf(payload, toolInput(payload), tool) };
    if (phase === "before") return { ...spawn, moment: "spawn" };
    const inBackground = phase === "after" && spawn.inBackground;
    const message = inBackground ? undefined : answerIn(resultText(toolResult(payload)));
    return { ...spawn, moment: "spawn-result", inBackground, message };
  }
  if (phase !== "before" && SHELL_TOOL.test(tool))
    return { ...context, ...shellOf(payload, phase === "failed") };
  if (phase !== "after" || !WRITE_TOOL.test(tool)) return undefined;
  return { ...context, moment: "write", paths: writtenPaths(toolInput(payload)) };
}
