import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { inert } from "../render/terminal.js";
import { reasonOf } from "../support/words.js";
import { addAdoption } from "./commands/adoption.js";
import { addAgents } from "./commands/agents.js";
import { addCheck } from "./commands/check.js";
import { addExplain } from "./commands/explain.js";
import { addServe } from "./commands/serve.js";

const COULD_NOT_CHECK = 2;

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
  for (const add of [addCheck, addAdoption, addExplain, addAgents, addServe]) add(program);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError))
      process.stderr.write(`${reasonOf(error).split("\n").map(inert).join("\n")}\n`);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_CHECK;
  }
}
