import { describe, expect, test } from "vitest";
import { reconcilePullRequest } from "../../src/github/flow.js";
import { flowFor, REPORT, report, setUp } from "./support.js";

const pathsOf = (path) => Array.from({ length: 40 }, (_, index) => `src/${path}${index}.ts:7`);

describe.each(["action", "app"])("in the %s", (runner) => {
  test.each([true, false])(
    "a failed write leaves one check, annotated once (it landed: %s)",
    async (after) => {
      const { github, repo } = await setUp();
      const files = Object.fromEntries(
        ["a", "b", "c"].map((name) => [REPORT.replace("qa", name), report(...pathsOf(name))]),
      );
      const pull = repo.openPull({ files });
      github.faults.fail(({ body }) => body?.name === "handoff-gate", { status: 502, after });
      github.faults.drop(/^PATCH .*check-runs/, { after, times: 2 });
      await reconcilePullRequest(flowFor(runner, github, repo), pull.number);
      const checks = pull.checkRuns.filter(({ name }) => name === "handoff-gate");
      const notes = checks[0].annotations.map((each) => JSON.stringify(each));
      expect([checks.length, notes.length]).toEqual([1, new Set(notes).size]);
      expect(notes.length).toBeGreaterThanOrEqual(120);
    },
  );
});
