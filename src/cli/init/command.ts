import type { Command } from "commander";
import { inert } from "../../render/terminal.js";

const print = (lines: readonly string[]) => process.stdout.write(`${lines.map(inert).join("\n")}\n`);

async function runInit({ hooks }: { hooks?: true | string[] }): Promise<void> {
  const [{ init }, { openWorkspace }, { progressLine }] = await Promise.all([
    import("./init.js"),
    import("../../local/workspace.js"),
    import("../../local/progress.js"),
  ]);
  const workspace = await openWorkspace(".");
  // The hooks go first, so that a misspelt agent stops the run before anything is written.
  if (hooks) {
    const { installHooks } = await import("../../hooks/install/install.js");
    print(await installHooks(workspace.root, hooks === true ? [] : hooks));
  }
  const progress = progressLine(process.stderr);
  print(await init(workspace, { onProgress: progress.update }).finally(progress.clear));
}

export function addInit(program: Command): void {
  program
    .command("init")
    .summary("fit a config to this repository's documents, and add the workflow")
    .description(
      "Writes a config that fits this repository's documents, and the workflow. Overwrites nothing.",
    )
    .option(
      "--hooks [agents...]",
      "also add the hooks to these agents' settings (default: those in use here)",
    )
    .action(runInit);
}
