import { resolve, sep } from "node:path";
import { digest } from "../../core/digest.js";
import { isRecord, valueAt } from "../../core/objects.js";
import { ANY_TYPE } from "../conversation/entries.js";

interface Context {
  cwd: string;
  conversation?: string;
  /** Set when the event is a subagent's. */
  subagent?: { id: string; type: string };
}

export interface StopEvent extends Context {
  moment: "stop";
  /** False if the agent was interrupted or may not edit, so that sending it back would be no use. */
  canResume: boolean;
  /** Equal only for two reports of one stop. */
  stamp?: string;
}

export interface WriteEvent extends Context {
  moment: "write";
  paths: string[];
}

/** A call of the tool that starts a subagent: before it runs, or when it has returned. */
export interface SpawnEvent extends Context {
  moment: "spawn" | "spawn-result";
  type: string;
  prompt: string;
  /** The vendor's id for the call, if it gives one. */
  call?: string;
  /** The subagent outlives the call. */
  inBackground: boolean;
}

interface StartEvent extends Context {
  moment: "start";
}

export type HookEvent = StartEvent | StopEvent | WriteEvent | SpawnEvent;

const PHASES: Record<string, "start" | "stop" | "subagent-stop" | "before" | "after" | "failed"> = {
  sessionstart: "start",
  stop: "stop",
  agentstop: "stop",
  afteragent: "stop",
  subagentstop: "subagent-stop",
  pretooluse: "before",
  beforetool: "before",
  subagentstart: "before",
  posttooluse: "after",
  aftertool: "after",
  posttoolusefailure: "failed",
};
const SPAWN_TOOL = /^(?:agent|task|invoke_agent|.*spawn_agent)$/i;
const WRITE_TOOL = /write|edit|create|replace|patch/i;
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)/gm;

const textAt = (source: unknown, ...keys: string[]): string | undefined =>
  keys.map((key) => valueAt(source, [key])).find((value): value is string => typeof value === "string");

/** Copilot's own payloads do not name their event, so it is told from their fields. */
function guessEventName(payload: Record<string, unknown>): string {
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

/** Copilot may send a tool's arguments as JSON in a string, or a patch as it is. */
function toolInput({ tool_input, tool_args }: Record<string, unknown>): unknown {
  const input = tool_input ?? tool_args;
  if (typeof input !== "string") return input;
  return input.trimStart().startsWith("{") ? JSON.parse(input) : { patch: input };
}

/** Cursor gives the roots of its workspace, and starts a project's hooks in that project. */
function folderOf(payload: Record<string, unknown>, here: string): string {
  const roots = [payload.workspace_roots].flat().filter((root) => typeof root === "string");
  const isInRoot = roots.some((root) => `${here}${sep}`.startsWith(`${resolve(root)}${sep}`));
  return textAt(payload, "cwd") || (isInRoot ? here : (roots[0] ?? here));
}

function contextOf(payload: Record<string, unknown>, here: string): Context {
  const id = textAt(payload, "agent_id");
  const keys = ["parent_conversation_id", "conversation_id", "session_id", "transcript_path"];
  return {
    cwd: folderOf(payload, here),
    conversation: textAt(payload, ...keys),
    subagent: id ? { id, type: textAt(payload, "agent_type") ?? "" } : undefined,
  };
}

function stopOf(payload: Record<string, unknown>, context: Context): StopEvent {
  const { timestamp, generation_id, loop_count, status, permission_mode } = payload;
  const marks = timestamp ?? (generation_id === undefined ? undefined : [generation_id, loop_count]);
  return {
    ...context,
    moment: "stop",
    canResume: status !== "aborted" && status !== "error" && permission_mode !== "plan",
    stamp: marks === undefined ? undefined : digest(marks),
  };
}

function subagentStopOf(payload: Record<string, unknown>, context: Context): StopEvent | undefined {
  const type = textAt(payload, "agent_type", "subagent_type", "agent_name") ?? ANY_TYPE;
  // Claude Code's own helpers have an empty type, and do none of the user's work.
  if (type === "") return undefined;
  const id = context.subagent?.id ?? textAt(payload, "subagent_id") ?? digest([type, payload.task]);
  return stopOf(payload, { ...context, subagent: { id, type } });
}

function spawnOf(payload: Record<string, unknown>, input: unknown, tool: string) {
  const items = [valueAt(input, ["items"])].flat().flatMap((item) => textAt(item, "text") ?? []);
  const fallback = /^(?:agent|task)$/i.test(tool) ? "general-purpose" : "default";
  return {
    type: textAt(input, "subagent_type", "agent_type", "agent_name") || fallback,
    prompt: textAt(input, "prompt", "message", "task") ?? items.join("\n"),
    call: textAt(payload, "tool_use_id", "tool_call_id"),
    inBackground:
      tool.endsWith("spawn_agent") ||
      valueAt(input, ["run_in_background"]) === true ||
      valueAt(input, ["mode"]) === "background" ||
      valueAt(payload, ["tool_response", "status"]) === "async_launched",
  };
}

function writtenPaths(input: unknown): string[] {
  const path = textAt(input, "file_path", "filePath", "path");
  if (path !== undefined) return [path];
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
  if (phase === "start") return { ...context, moment: "start" };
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
    return { ...spawn, moment: "spawn-result", inBackground: phase === "after" && spawn.inBackground };
  }
  if (phase !== "after" || !WRITE_TOOL.test(tool)) return undefined;
  return { ...context, moment: "write", paths: writtenPaths(toolInput(payload)) };
}

const snakeCase = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Fields are spelt as `session_id` or `sessionId`, by vendor and by event. */
function parsePayload(json: string): Record<string, unknown> {
  try {
    const payload: unknown = JSON.parse(json);
    if (isRecord(payload))
      return Object.fromEntries(Object.entries(payload).map(([key, value]) => [snakeCase(key), value]));
  } catch {
    // The parser's message would repeat the input, which may hold a secret.
  }
  throw new Error("Standard input is not the JSON object that an agent sends to a hook.");
}
