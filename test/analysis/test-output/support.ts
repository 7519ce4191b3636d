import { readFileSync } from "node:fs";
import { readCommand } from "../../../src/analysis/test-output/command.js";
import { readRun } from "../../../src/analysis/test-output/read-run.js";
import { runnersWith } from "../../../src/analysis/test-output/runners.js";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** The run that a hook would note for a command and its output, on the code `code`. */
export function ran(script, output, { runners: own, exitCode = 0, isUnfinished = false, code = "now" } = {}) {
  const runners = runnersWith(own);
  const command = readCommand(script, runners);
  const run = command && readRun(command, { output, exitCode, isUnfinished }, runners);
  return run && { ...run, folder: command.folders.join("/"), code };
}

/** What vitest prints. */
export const vitestOutput = (passed, failing: string[] = []) =>
  [
    ...failing.map((name) => ` FAIL  src/cart.test.ts > ${name}`),
    `      Tests  ${failing.length > 0 ? `${failing.length} failed | ` : ""}${passed} passed (${passed + failing.length})`,
  ].join("\n");
