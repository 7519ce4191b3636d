import { expect, test } from "vitest";
import { temporaryRepository } from "../../support/cli.js";
import { report, SOURCE_FILES } from "../../support/report.js";

const CONFIG = `
kinds:
  report:
    rules:
      no-todo: { use: forbidden-text, summary: A report leaves nothing to do., pattern: LATER }
`;

test("SARIF describes each rule, and gives each finding a fingerprint that outlasts a move", async () => {
  const sarifFor = async (lead) => {
    const Findings = `${lead}See src/cache.ts:400. LATER.\n\nAnd src/cache.ts:400 again.`;
    const files = {
      ...SOURCE_FILES,
      ".github/handoff-gate.yml": CONFIG,
      "reports/a.md": report({ Findings }),
    };
    return JSON.parse((await temporaryRepository(files).run(["check", "--format", "sarif"])).stdout).runs[0];
  };
  const [{ tool, results }, moved] = [await sarifFor(""), await sarifFor("A new first line.\n\n")];
  expect(tool.driver.rules).toContainEqual(
    expect.objectContaining({
      id: "no-todo",
      shortDescription: { text: "A report leaves nothing to do." },
      fullDescription: { text: expect.stringContaining("explain no-todo") },
    }),
  );
  const hashes = (list) => list.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
  expect(new Set(hashes(results)).size).toBe(3);
  expect(hashes(moved.results)).toEqual(hashes(results));
});
