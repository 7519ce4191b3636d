import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { files } from "../../../analysis/citations/shop.js";
import { holding, testRule } from "../../../support/check.js";

testRule("citation-link", { kind: "freeform", files, path: "notes/audit.md" }, [
  {
    name: "files and folders",
    text: "[a](../src/tax.ts) [b](/src/cart/) [c](../docs/Price%20List.md#top) [d](src/tax.ts)",
    expected: [],
  },
  {
    name: "a dead link",
    text: "See [it](../src/taxes.ts).",
    expected: [{ severity: "warning", column: 5, fix: holding("src/tax.ts") }],
  },
  { name: "a dead image", text: "![chart](chart.png)", expected: [{ severity: "warning" }] },
  { name: "a dead definition", text: "[plan]: ../docs/plan.md", expected: [{ severity: "warning" }] },
  {
    name: "other targets",
    text: "[a](https://example.com/a.md) [b](#top) [c](mailto:a@example.com) [d](../../issues/3) [e](url)",
    expected: [],
  },
  {
    name: "a link that is a citation",
    text: "[a](../src/gone.ts#L3) [gone.ts:3](../src/gone.ts)",
    expected: [],
  },
  { name: "code", text: "`[a](gone.md)`", expected: [] },
  {
    name: "removed by this change",
    baseFiles: { "notes/plan.md": "" },
    text: "[a](plan.md)",
    expected: [{ severity: "notice" }],
  },
]);

const history = { commit: async (id) => (id === "a1b2c3d" ? memorySnapshot({}) : "missing") };

testRule("citation-commit", { kind: "freeform", history }, [
  { name: "a real commit", text: "Fixed in commit `a1b2c3d`.", expected: [] },
  {
    name: "an invented one",
    text: "Fixed in commit `9f8e7d6`.",
    expected: [{ severity: "warning", column: 18 }],
  },
  { name: "a list", text: "**Commits:** a1b2c3d, 9f8e7d6", expected: [{ message: holding("9f8e7d6") }] },
  {
    name: "a column",
    text: "| Task | Commit |\n|-|-|\n| 5a5a5a5 | 9f8e7d6 |",
    expected: [{ message: holding("9f8e7d6") }],
  },
  {
    name: "a data value",
    path: "a.json",
    text: '{ "commit": "9f8e7d6", "digest": "5a5a5a5" }',
    expected: [{ message: holding("9f8e7d6") }],
  },
  {
    name: "other hexadecimal words",
    text: "The digest 9f8e7d6, #9f8e7d6a, commit 20260301, commit defaced.",
    expected: [],
  },
  { name: "another project's", text: "Upstream commit 9f8e7d6 fixes it.", expected: [] },
  {
    name: "a shallow clone",
    history: { commit: async () => "unknown" },
    text: "Commits 9f8e7d6 and 5a5a5a5.",
    expected: [{ severity: "notice", message: holding("Not checked: 2 commit ids") }],
  },
]);

const evidence = (text) => `# Audit\n\n## Summary\n\nSee src/other.ts.\n\n## Evidence\n\n${text}\n`;

testRule("citation-path", { kind: "report", files }, [
  { name: "real paths", text: evidence("File: `src/tax.ts`, total.ts and docs/Price List.md"), expected: [] },
  {
    name: "after a label",
    text: evidence("- **File**: `src/taxes.ts`"),
    expected: [{ severity: "error", line: 9, column: 14, fix: holding("src/tax.ts") }],
  },
  { name: "in prose", text: evidence("As src/taxes.ts shows."), expected: [{ severity: "warning" }] },
  { name: "a citation", text: evidence("File: src/taxes.ts:3\n\nFile: src/fees.ts\nLine: 3"), expected: [] },
  {
    name: "no one file",
    text: evidence("Node.js, `res.json()`, `src/**/*.test.ts`, and/or https://example.com/a.ts"),
    expected: [],
  },
  { name: "output", text: evidence("```\nwrote out/report.html\n```"), expected: [] },
  { name: "a dependency", text: evidence("File: node_modules/a/index.js"), expected: [] },
]);
