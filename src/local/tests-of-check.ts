import type { TestSource } from "../analysis/test-output/run.js";
import type { CheckOptions } from "../core/options.js";
import type { Policy } from "../engine/policy/policy.js";
import { workTreeChanges } from "./git-changes.js";
import { resolveCommit } from "./git-snapshots.js";
import type { Workspace } from "./workspace.js";

/** With no base, every claim looks new. Today's runs say nothing of the reports that were committed long ago. */
async function uncommittedPaths({ root, isGit }: Workspace): Promise<string[] | undefined> {
  const last = isGit ? await resolveCommit(root, "HEAD") : undefined;
  return last ? (await workTreeChanges(root, last)).map(({ path }) => path) : undefined;
}

/** What a check knows of tests: the results that it was given, or else the hooks' runs on the work tree. */
export async function testsOfCheck(
  workspace: Workspace,
  { cwd = ".", testResults = [], staged, head, base, paths = [] }: CheckOptions,
  policy: () => Promise<Policy>,
): Promise<TestSource | undefined> {
  if (testResults.length > 0) {
    const results = await (await import("./test-results.js")).readTestResults(testResults, cwd);
    return { evidence: async () => results };
  }
  if (staged || head !== undefined) return undefined;
  return {
    async evidence() {
      const evidence = await (await import("./local-runs.js")).localRuns(workspace, policy);
      if (evidence.runs.length === 0) return undefined;
      const isChosen = base !== undefined || paths.some((path) => /\.\w+$/.test(path));
      return isChosen ? evidence : { ...evidence, paths: await uncommittedPaths(workspace) };
    },
  };
}
