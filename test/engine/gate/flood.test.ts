import { expect, test } from "vitest";
import { check } from "../../support/check.js";

test("a flood of warnings is cut short, and cannot push an error out", async () => {
  const text = `## Findings\n\n${"It likely leaks.\n\n".repeat(1100)}## Summary\n\nIt likely leaks.\n`;
  const { findings, omittedFindings } = await check(text, { kind: "report" });
  expect(findings).toHaveLength(1000);
  expect(omittedFindings).toBeGreaterThan(100);
  expect(findings.at(-1)).toMatchObject({ rule: "unsupported-guess", severity: "error" });
});
