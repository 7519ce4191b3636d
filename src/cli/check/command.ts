import { type Command, Option } from "commander";
import type { CheckFlags } from "./run.js";

/** Sets git to work before the engine loads. A failure here comes again in the check, which reports it. */
async function headStart(): Promise<CheckFlags["workspace"]> {
  const { openWorkspace, startListing } = await import("../../local/workspace.js");
  const workspace = await openWorkspace(".").catch(() => undefined);
  if (workspace) startListing(workspace, workspace.workTree);
  return workspace;
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .summary("check documents")
    .description("Checks documents. Exit 0: accepted. Exit 1: rejected. Exit 2: could not check.")
    .argument("[paths...]", "files or folders (default: every document that the policy matches)")
    .option("--kind <kind>", "treat the paths as this kind")
    .option("--base <ref>", "only what changed since the merge base with this ref, under its policy")
    .option("--head <ref>", "read this commit instead of the work tree")
    .option("--staged", "only what is staged, as it is staged")
    .option("--config <file>", "use this config instead of .github/handoff-gate.yml")
    .option(
      "--test-results <glob>",
      "check claims that tests pass against these JUnit XML files (repeatable)",
      (glob: string, earlier: string[] | undefined) => [...(earlier ?? []), glob],
    )
    .option("--strict", "report warnings as errors")
    .addOption(
      new Option("--fix", "make the repairs that have one right answer").conflicts(["head", "staged"]),
    )
    .addOption(
      new Option("--watch", "check again whenever a file changes").conflicts(["head", "staged", "audit"]),
    )
    .option("--audit", "add the verdict to the local audit log, which `stats` reads")
    .addOption(
      new Option("--format <format>", "output format")
        .choices(["text", "json", "sarif", "github", "markdown"])
        .default("text"),
    )
    .action(async (words: string[], flags: CheckFlags) => {
      // The shell expands a glob without quotes, and all but its first file arrive as paths.
      const results = flags.testResults ? words.filter((word) => /\.xml$/i.test(word)) : [];
      const paths = words.filter((word) => !results.includes(word));
      const testResults = [...(flags.testResults ?? []), ...results];
      const workspace =
        flags.fix || flags.watch || flags.staged || flags.head ? undefined : await headStart();
      process.exitCode = await (await import("./run.js")).runCheck(paths, {
        ...flags,
        testResults,
        workspace,
      });
    });
}
