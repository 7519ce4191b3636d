import type { Command } from "commander";
import { textOrJson, wholeNumber } from "../options/parsers.js";
import type { StatsFlags } from "./stats.js";

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("score each agent against the targets, from an audit log")
    .argument("[logs...]", "JSON Lines files, folders of them, or - (default: the local log)")
    .option("--days <n>", "only the last n days", wholeNumber(1))
    .addOption(textOrJson())
    .action(async (paths: string[], flags: StatsFlags) => {
      process.stdout.write(await (await import("./stats.js")).stats(paths, flags));
    });
}
