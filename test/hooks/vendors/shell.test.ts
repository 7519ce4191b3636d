import { expect, test } from "vitest";
import { readEvent } from "../../../src/hooks/vendors/event.js";

// Real payloads of Claude Code, Codex and Gemini CLI for a success and a failure are in recorded.test.ts.

const command = "make check";
const after = (tool_name, rest, input) => ({
  hook_event_name: "PostToolUse",
  tool_name,
  tool_input: { command, ...input },
  ...rest,
});
const failed = (tool, rest) => ({ ...after(tool, rest), hook_event_name: "PostToolUseFailure" });
const claude = (result, input) =>
  after("Bash", { tool_response: { stdout: "a", interrupted: false, ...result } }, input);
const gemini = (llmContent) => after("run_shell_command", { tool_response: { llmContent } });
const copilot = (textResultForLlm) => ({
  toolName: "bash",
  toolArgs: JSON.stringify({ command }),
  toolResult: { textResultForLlm },
});
const ended = (output, exitCode) => ({ output, exitCode, isUnfinished: false });
const UNFINISHED = { exitCode: undefined, isUnfinished: true };

test.each([
  ["Claude Code, both streams", claude({ stderr: "b" }), ended("a\nb", 0)],
  [
    "Claude Code, a status that it explains",
    claude({ returnCodeInterpretation: "No matches" }),
    ended("a", undefined),
  ],
  ["Claude Code, interrupted", claude({ interrupted: true }), UNFINISHED],
  ["Claude Code, moved to the background", claude({ backgroundTaskId: "b1" }), UNFINISHED],
  ["Claude Code, started in the background", claude({}, { run_in_background: true }), UNFINISHED],
  [
    "Claude Code, timed out",
    failed("Bash", { error: "Exit code 143\nCommand timed out after 2m" }),
    UNFINISHED,
  ],
  [
    "Claude Code, a test that timed out",
    failed("Bash", { error: "Exit code 1\nTest timed out" }),
    ended("Test timed out", 1),
  ],
  [
    "Codex, still running",
    after("Bash", { tool_response: "Process running with session ID 4\nOutput:" }),
    UNFINISHED,
  ],
  ["Gemini, a status in the output", gemini("Output: Exit Code: 9\nb"), ended("Exit Code: 9\nb", 0)],
  ["Gemini, killed", gemini("Output: a\nSignal: 9"), UNFINISHED],
  ["Gemini, cancelled", gemini("Command was cancelled by user before it could complete."), UNFINISHED],
  ["Cursor", after("Shell", { tool_output: '{"exitCode":2,"stdout":"a"}' }), ended("a", 2)],
  ["Cursor, failed", failed("Shell", { error_message: "a", failure_type: "error" }), ended("a", undefined)],
  ["Cursor, timed out", failed("Shell", { error_message: "a", failure_type: "timeout" }), UNFINISHED],
  ["Copilot CLI", copilot("a\n<exited with exit code 1>"), ended("a", 1)],
  [
    "Copilot CLI, still running",
    copilot("a\n<command with id: 3 is still running after 30 seconds>"),
    UNFINISHED,
  ],
  ["VS Code", after("run_in_terminal", { tool_response: "a" }), ended("a", undefined)],
])("%s", (_name, payload, result) => {
  expect(readEvent(JSON.stringify(payload), "/here")).toMatchObject({ moment: "shell", command, ...result });
});

test.each([
  ["cat > a.md <<END", ["a.md"]],
  ["echo x >>'my notes/a.md' 2>&1", ["my notes/a.md"]],
  ['make | tee -a "a.md"; ls', ["a.md"]],
  ["cat a.md", []],
])("%s writes %j", (line, paths) => {
  expect(readEvent(JSON.stringify(after("Bash", {}, { command: line })), "/here").paths).toEqual(paths);
});
