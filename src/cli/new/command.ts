import type { Command } from "commander";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("print the template of a kind of document")
    .argument("<kind>", "a built-in kind, or one from the config")
    .option("--config <file>", "use this config instead of .github/handoff-gate.yml")
    .action(async (kind: string, options: { config?: string }) => {
      process.stdout.write(await (await import("./template.js")).templateOf(kind, options));
    });
}
