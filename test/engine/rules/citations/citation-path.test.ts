import { files } from "../../../analysis/citations/shop.js";
import { holding, testRule } from "../../../support/check.js";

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
