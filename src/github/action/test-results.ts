import * as core from "@actions/core";
import { context } from "@actions/github";
import { reasonOf } from "../../core/words.js";
import { readTestResults } from "../../local/test-results.js";
import type { TestResults } from "../ports.js";

/** The commit that this workflow's tests ran for. A comment's job runs on the default branch, so it has none. */
function testedCommit(): string | undefined {
  const { pull_request, merge_group, head_commit, after } = context.payload;
  return pull_request?.head?.sha ?? merge_group?.head_sha ?? head_commit?.id ?? after;
}

export async function testResultsOfJob(): Promise<TestResults | undefined> {
  const patterns = core.getMultilineInput("test-results").filter(Boolean);
  if (patterns.length === 0) return undefined;
  const commit = testedCommit();
  if (commit === undefined) return {};
  return readTestResults(patterns, process.cwd()).then(
    (evidence) => ({ commit, evidence }),
    (error: unknown) => ({ commit, fault: reasonOf(error) }),
  );
}
