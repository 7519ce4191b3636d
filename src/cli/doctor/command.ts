import type { Command } from "commander";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("say what is set up, and what is not")
    .action(async () => {
      const { diagnose } = await import("./index.js");
      const { code, text } = await diagnose(".", process.stdout.isTTY && process.stdout.hasColors());
      process.stdout.write(text);
      process.exitCode = code;
    });
}
