import { type Command, InvalidArgumentError, Option } from "commander";
import type { RetryFlags } from "../../agents/retry-command.js";
import type { StatsFlags } from "../../audit/stats.js";
import { reasonOf } from "../../support/words.js";

const wholeNumber = (least: number) => (text: string) => {
  if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
};

function addHook(program: Command): void {
  program
    .command("hook")
    .summary("answer a coding agent's hook")
    .description("Answers the hook event on standard input, in the agent's own format.")
    .argument("<agent>", "claude, codex, cursor, gemini or copilot")
    .option("--audit", "add each stop's verdict to the local audit log")
    // Agents take exit code 2 as an order to keep working, so a mistyped command must not give it.
    .exitOverride(({ exitCode }) => process.exit(Math.min(exitCode, 1)))
    .action(async (agent: string, flags: { audit?: boolean }) => {
      try {
        await (await import("../../agents/hook.js")).runHook(agent, flags);
      } catch (error) {
        process.stderr.write(`${reasonOf(error)}\n`);
        process.exitCode = 1;
      }
    });
}

export function addAgents(program: Command): void {
  addHook(program);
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
      process.exitCode = await (await import("../../agents/retry-command.js")).runRetry(command, flags);
    });
  program
    .command("mcp")
    .description("serve this repository's checks to an agent, over MCP on standard input and output")
    .action(async () => (await import("../../agents/mcp.js")).serveMcp());
  program
    .command("stats")
    .description("score each agent against the targets, from an audit log")
    .argument("[logs...]", "JSON Lines files, folders of them, or - (default: the local log)")
    .option("--days <n>", "only the last n days", wholeNumber(1))
    .addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text"))
    .action(async (paths: string[], flags: StatsFlags) => {
      process.stdout.write(await (await import("../../audit/stats.js")).stats(paths, flags));
    });
  program
    .command("doctor")
    .description("say what is set up, and what is not")
    .action(async () => {
      const { diagnose } = await import("../../agents/doctor/index.js");
      const { code, text } = await diagnose(".", process.stdout.isTTY && process.stdout.hasColors());
      process.stdout.write(text);
      process.exitCode = code;
    });
}
