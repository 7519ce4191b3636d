import { type Command } from "commander";
import { reasonOf } from "../core/words.js";

export function addHook(program: Command): void {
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
        await (await import("../hooks/hook.js")).runHook(agent, flags);
      } catch (error) {
        process.stderr.write(`${reasonOf(error)}\n`);
        process.exitCode = 1;
      }
    });
}
