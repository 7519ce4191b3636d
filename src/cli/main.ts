import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { reasonOf } from "../core/words.js";
import { inert } from "../render/terminal.js";
import { addCheck } from "./check/command.js";
import { addDoctor } from "./doctor/command.js";
import { addExplain } from "./explain.js";
import { addHook } from "./hook.js";
import { addInit } from "./init/command.js";
import { addMcp } from "./mcp/command.js";
import { addNew } from "./new/command.js";
import { addReplay } from "./replay/command.js";
import { addRetry } from "./retry/command.js";
import { addServe } from "./serve.js";
import { addStats } from "./stats/command.js";

const COULD_NOT_CHECK = 2;
const COMMANDS = [
  addCheck,
  addInit,
  addReplay,
  addNew,
  addExplain,
  addHook,
  addRetry,
  addMcp,
  addStats,
  addDoctor,
  addServe,
];

export async function main(): Promise<void> {
  // A reader such as `head` may close the pipe early; the exit code still has to tell the verdict.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });

  const program = new Command("handoff-gate")
    .description("Checks the reports and handoff files that coding agents write.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride();

  // Each command imports its code when it runs, so that none slows another's start.
  for (const add of COMMANDS) add(program);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError))
      process.stderr.write(`${reasonOf(error).split("\n").map(inert).join("\n")}\n`);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_CHECK;
  }
}
