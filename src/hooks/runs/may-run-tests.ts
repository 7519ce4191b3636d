import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCommand } from "../../analysis/test-output/command.js";
import { runnersWith } from "../../analysis/test-output/runners.js";
import { programOf, stepsOf } from "../../analysis/test-output/shell.js";
import { CONFIG_PATH } from "../../core/config-path.js";

/** Runs at every shell command, before the engine loads. It errs towards yes. */
export function mayRunTests(script: string, root: string): boolean {
  if (readCommand(script, runnersWith())) return true;
  const file = join(root, CONFIG_PATH);
  const config = existsSync(file) ? readFileSync(file, "utf8") : "";
  // Parsing the config takes the engine, so its runners are only searched for the command's words.
  const at = config.search(/\brunners["']?\s*:/);
  if (at === -1) return false;
  const named = new Set(
    config
      .slice(at)
      .split(/[\s,[\]{}"']+/)
      .map(programOf),
  );
  return stepsOf(script).some(({ words }) => words.some((word) => named.has(programOf(word))));
}
