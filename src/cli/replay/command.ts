import type { Command } from "commander";
import { textOrJson, wholeNumber } from "../options/parsers.js";

const DEFAULT_COMMITS = 50;

async function runReplay({ last, format }: { last: number; format: "text" | "json" }): Promise<void> {
  const [{ replay }, { replayText }, { openWorkspace }, { progressLine }, { renderJson }] = await Promise.all(
    [
      import("./replay.js"),
      import("./text.js"),
      import("../../local/workspace.js"),
      import("../../local/progress.js"),
      import("../../render/json.js"),
    ],
  );
  const progress = progressLine(process.stderr, undefined, "commits");
  const result = await replay(await openWorkspace("."), last, progress.update).finally(progress.clear);
  process.stdout.write(format === "json" ? renderJson(result) : replayText(result));
  process.exitCode = result.totals.notChecked > 0 ? 2 : 0;
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .summary("show what the gate would have said about recent commits")
    .description(
      "Judges recent commits as pull requests, under the work tree's config, and changes nothing. Exit 0, even if some would have been blocked. Exit 2: could not check.",
    )
    .option("--last <number>", "how many first-parent commits to judge", wholeNumber(1), DEFAULT_COMMITS)
    .addOption(textOrJson())
    .action(runReplay);
}
