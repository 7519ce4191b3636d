import type { Command } from "commander";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("say what a rule demands, with its options and an example")
    .argument("[rule]", "a rule id (default: list them all)")
    .option("--config <file>", "use this config instead of .github/handoff-gate.yml")
    .action(async (rule: string | undefined, options: { config?: string }) => {
      process.stdout.write(await (await import("../local/explain.js")).explain(rule, options));
    });
}
