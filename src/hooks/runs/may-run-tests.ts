import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCommand } from "../../analysis/test-output/command.js";
import { runnersWith } from "../../analysis/test-output/runners.js";
import { programOf, stepsOf } from "../../analysis/test-output/shell.js";
import { CONFIG_PATH } from "../../core/config-path.js";
import type { ShellEvent } from "../vendors/events.js";

/** Every built-in runner's result has one of these. */
const RESULT_WORD = /pass|fail|succe|^ok\b/im;

/** Runs at every shell command, before the engine loads. It errs towards yes. */
export function mayRunTests({ command: script, output }: ShellEvent, root: string): boolean {
  const command = readCommand(script, runnersWith());
  if (command && (!command.invocations[0].isDoubtful || RESULT_WORD.test(output))) return true;
  const file = join(root, CONFIG_PATH);
  const config = existsSync(file) ? readFileSync(file, "utf8") : "";
  // Parsing the config takes the engine, so its runners are only searched for the command's words.
  const at = config.search(/\brunners["']?\s*:/);
  if (at === -1) return false;
  if (command) return true;
  const named = new Set(
    config
      .slice(at)
      .split(/[\s,[\]{}"']+/)
      .map(programOf),
  );
  return stepsOf(script).some(({ words }) => words.some((word) => named.has(programOf(word))));
}
