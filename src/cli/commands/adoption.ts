import type { Command } from "commander";
import { inert } from "../../render/terminal.js";

async function runInit(): Promise<void> {
  const [{ init }, { openWorkspace }, { progressLine }] = await Promise.all([
    import("../../adoption/init.js"),
    import("../../local/workspace.js"),
    import("../progress.js"),
  ]);
  const progress = progressLine(process.stderr);
  const lines = await init(await openWorkspace("."), { onProgress: progress.update }).finally(progress.clear);
  process.stdout.write(`${lines.map(inert).join("\n")}\n`);
}

export function addAdoption(program: Command): void {
  program
    .command("init")
    .summary("fit a config to this repository's documents, and add the workflow")
    .description(
      "Writes a config that fits this repository's documents, and the workflow. Overwrites nothing.",
    )
    .action(runInit);

  program
    .command("new")
    .description("print the template of a kind of document")
    .argument("<kind>", "a built-in kind, or one from the config")
    .option("--config <file>", "use this config instead of .github/handoff-gate.yml")
    .action(async (kind: string, options: { config?: string }) => {
      process.stdout.write(await (await import("../../adoption/template.js")).templateOf(kind, options));
    });
}
