import { isRecord } from "../../core/objects.js";
import type { ShellEvent, ShellResult } from "./events.js";
import {
  type Payload,
  parseObject,
  resultText,
  runsInBackground,
  textAt,
  toolInput,
  toolResult,
} from "./payload.js";

const REDIRECTION =
  /(?:>\|?|\btee(?: -a)? ) ?(?:"([^"\n]{1,300})"|'([^'\n]{1,300})'|([^\s"'<>|&;()]{1,300}))/g;
const CUT_SHORT = /^.{0,40}\b(?:timed out|time-?out|cancell?ed|aborted|interrupted)\b/i;

const numberIn = (text: string, pattern: RegExp): number | undefined => {
  const digits = pattern.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
};

/** Claude Code and Cursor report a command that failed as an event of its own. */
function fromFailure(payload: Payload): ShellResult {
  const text = textAt(payload, "error", "error_message") ?? "";
  const status = /^(?:Error: )?(?:Exit code|Command failed with exit code) (\d+)\n?/i;
  const [exitCode, output] = [numberIn(text, status), text.replace(status, "")];
  const isUnfinished =
    payload.is_interrupt === true ||
    payload.failure_type === "timeout" ||
    payload.failure_type === "permission_denied" ||
    (exitCode === undefined ? CUT_SHORT.test(output) : output.startsWith("Command timed out"));
  return { output, exitCode, isUnfinished };
}

/** Claude Code gives no status here: this event is for success, or a status that it can explain. */
function fromStreams(result: Payload): ShellResult {
  const output = [textAt(result, "stdout", "output"), textAt(result, "stderr")].filter(Boolean).join("\n");
  const isUnfinished = result.interrupted === true || result.backgroundTaskId !== undefined;
  const given = result.exitCode ?? result.exit_code;
  const implied = "interrupted" in result && !result.returnCodeInterpretation ? 0 : undefined;
  return { output, exitCode: typeof given === "number" ? given : implied, isUnfinished };
}

/** Gemini puts `Output: ` first, and after it a line for each of an error, a status other than 0 and a signal. */
function fromGemini(wrapped: string): ShellResult {
  const text = wrapped
    .replace(/^<untrusted_context[^>\n]*>\n/, "")
    .replace(/\n<\/untrusted_context>\s*$/, "");
  const lines = text.split("\n");
  const trailer: string[] = [];
  while (/^(?:Exit Code|Signal|Background PIDs|Process Group PGID): /.test(lines.at(-1) ?? ""))
    trailer.push(lines.pop() ?? "");
  const [output, facts] = [lines.join("\n"), trailer.join("\n")];
  const hasRun = /^Output: /m.test(output);
  const exitCode = numberIn(facts, /^Exit Code: (\d+)/m);
  return {
    output: output.replace(/^Output: (?:\(empty\)$)?/m, ""),
    exitCode: exitCode ?? (hasRun ? 0 : undefined),
    isUnfinished: (!hasRun && exitCode === undefined) || /^Signal: \w/m.test(facts),
  };
}

/** Copilot CLI ends the text with the status. Codex and VS Code send the output alone. */
function fromText(text: string): ShellResult {
  const status = /\n?<(?:shellId: \S{1,80} completed|exited) with exit code (\d+)>\n?$/;
  return {
    output: text.replace(status, ""),
    exitCode: numberIn(text, status) ?? numberIn(text.slice(0, 200), /^Process exited with code (\d+)$/m),
    isUnfinished:
      /^<command .{0,80}(?:is still running|in background)/m.test(text) ||
      /^Process running with session ID/m.test(text.slice(0, 200)),
  };
}

function resultOf(payload: Payload): ShellResult {
  const sent = toolResult(payload);
  const result = (typeof payload.tool_output === "string" && parseObject(payload.tool_output)) || sent;
  if (!isRecord(result)) return fromText(typeof result === "string" ? result : "");
  const text = resultText(result);
  if (text === undefined) return fromStreams(result);
  return "llmContent" in result ? fromGemini(text) : fromText(text);
}

/** What a vendor says of a shell command that has returned or failed. */
export function shellOf(payload: Payload, hasFailed: boolean): Omit<ShellEvent, "cwd"> {
  const input = toolInput(payload);
  const command = textAt(input, "command", "cmd") ?? "";
  const result = hasFailed ? fromFailure(payload) : resultOf(payload);
  const isUnfinished = result.isUnfinished || runsInBackground(input);
  return {
    moment: "shell",
    command,
    paths: Array.from(command.matchAll(REDIRECTION), ([, ...names]) => names.join("")),
    output: result.output,
    exitCode: isUnfinished ? undefined : result.exitCode,
    isUnfinished,
  };
}
