import type { Command } from "commander";
import { wholeNumber } from "../options/parsers.js";
import type { RetryFlags } from "./run.js";

export function addRetry(program: Command): void {
  program
    .command("retry")
    .summary("run an agent until its documents are accepted")
    .description(
      "Runs a command, checks the documents that it wrote, and runs it again with the findings. They replace {feedback} in its arguments, or else go to its standard input.",
    )
    .usage("[options] -- <command...>")
    .argument("<command...>", "the agent's command line")
    .option("--retries <n>", "how many more runs may follow the first (default: 3)", wholeNumber(0))
    .option("--base <ref>", "the ref whose policy applies (default: the base branch)")
    .option("--audit", "add each verdict to the local audit log")
    .passThroughOptions()
    .action(async (command: string[], flags: RetryFlags) => {
      process.exitCode = await (await import("./run.js")).runRetry(command, flags);
    });
}
