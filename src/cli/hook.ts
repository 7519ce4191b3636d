import { text } from "node:stream/consumers";
import { type Command } from "commander";
import { reasonOf } from "../core/words.js";
import type { HookFlags } from "../hooks/call.js";

async function runHook(agent: string, flags: HookFlags): Promise<void> {
  const { vendorNamed } = await import("../hooks/vendors/vendors.js");
  const { answerHook } = await import("../hooks/hook.js");
  const call = { vendor: vendorNamed(agent), startedAt: performance.timeOrigin, ...flags };
  const { reply, note } = await answerHook(call, process.stdin.isTTY ? "" : await text(process.stdin));
  if (note) process.stderr.write(`${note}\n`);
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}

export function addHook(program: Command): void {
  program
    .command("hook")
    .summary("answer a coding agent's hook")
    .description("Answers the hook event on standard input, in the agent's own format.")
    .argument("<agent>", "claude, codex, cursor, gemini or copilot")
    .option("--audit", "add each stop's verdict to the local audit log")
    .option("--plugin", "leave to the project's own hooks what they answer")
    // Agents take exit code 2 as an order to keep working, so a mistyped command must not give it.
    .exitOverride(({ exitCode }) => process.exit(Math.min(exitCode, 1)))
    .action(async (agent: string, flags: HookFlags) => {
      try {
        await runHook(agent, flags);
      } catch (error) {
        process.stderr.write(`${reasonOf(error)}\n`);
        process.exitCode = 1;
      }
    });
}
