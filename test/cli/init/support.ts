import { parse } from "yaml";
import { init } from "../../../src/cli/init/init.js";
import { check, checkText } from "../../../src/index.js";
import { openWorkspace } from "../../../src/local/workspace.js";
import { temporaryFolder } from "../../support/cli.js";

export const CONFIG = ".github/handoff-gate.yml";

export const note = (
  sections = ["What changed", "Next"],
  header = "**Date**: 2026-03-02\n**Author**: claude",
) => `# Coupons\n\n${header}\n\n${sections.map((name) => `## ${name}\n\nCoupons now expire.\n\n`).join("")}`;

/** Files whose paths have their number in place of `%`. */
export const several = (pattern, text, length = 4) =>
  Object.fromEntries(
    Array.from({ length }, (_, index) => [
      pattern.replace("%", String(index + 1)),
      typeof text === "function" ? text(index) : text,
    ]),
  );

export const report = (summary = "Coupons now expire. The tests cover it.") => `# Coupons

**Generated**: 2026-03-02T10:00:00Z
**Agent**: qa
**Task**: PAY-2

## Summary

${summary}

## Findings

An expired coupon is refused.

## Recommendations

None, because the work is done.

## Evidence

\`npm test\`: 12 passed
`;

/** Runs `init`, then `check`, in a folder of these files. */
export async function adopt(files, prepare = (_root) => {}) {
  const folder = temporaryFolder(files);
  prepare(folder.root);
  const output = (await init(await openWorkspace(folder.root))).join("\n");
  const verdict = await check({ cwd: folder.root });
  return {
    ...folder,
    output,
    verdict: verdict.error ?? verdict.verdict,
    config: parse(folder.read(CONFIG)),
    kinds: Object.fromEntries(verdict.files.map(({ path, kind }) => [path, kind])),
    findings: async (path, text) => {
      const { files: results } = await checkText(text, { cwd: folder.root, path });
      return results[0].findings.map(({ severity, rule }) => `${severity} ${rule}`);
    },
  };
}
