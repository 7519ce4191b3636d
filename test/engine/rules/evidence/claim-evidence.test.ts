import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("claim-evidence", asReport, [
  ...passing("Evidence", [
    "**Claim**: It leaks.\n**Evidence**: `src/cache.ts:1`",
    "- **Claim 1:** It leaks.\n- **Evidence:**\n  - `src/cache.ts:1`",
    "**Claim**: It leaks.\n**Evidence**:\n- File: `src/cache.ts:1`",
    "**Evidence**: `src/cache.ts:1`\n**Claim**: It leaks.",
    "### Leak\n**Claim**: It leaks.\n#### Evidence\n`src/cache.ts:1`",
    "```\n**Claim**: quoted\n```",
    "The claim is in `src/cache.ts:1`.",
    "**Claim**: It leaks.\n\n**Evidence**\n- `src/cache.ts:1`",
    "**Claim**: It leaks.\n**Evidence** (read, not run): `src/cache.ts:1`",
    "**Claim**: It leaks.\n**Supporting evidence**: `src/cache.ts:1`",
    "- Claim: It leaks. Evidence: `src/cache.ts:1`",
    "### Claim: It leaks.\nSee src/cache.ts:1.",
    "### Claim: It leaks.\n`npm test` fails on it.",
    "### Claim: It leaks.\n\n    heap: 2 GB",
    "### Claim: It leaks.\n| Hour | Heap |\n|-|-|\n| 1 | 2 GB |",
    "### Claim: It leaks.\n#### Scope\nAll.\n#### Evidence\n3 tests failed.",
    "### Claim: It leaks.\n### Evidence\n3 tests failed.",
    "### Claims: how they are paid\nBy post.",
    "### Claim processing: an overview\nBy post.",
  ]),
  ...failing(
    "Evidence",
    [
      "**Claim**: It leaks.",
      "**Claim**: It leaks.\n**Evidence**: TBD",
      "**Claim**: It leaks.\n**Evidence**: <!-- later -->",
      "**Claim**: It leaks.\n\n**Evidence**",
      "**Claim**: It leaks.\n**Evidence**:\n**Reasoning**: a → b",
      "**Claim**: It leaks.\n\n**Claim**: It stalls.\n**Evidence**: `src/cache.ts:1`",
      "**Claim**: It leaks.\n### Other\n**Evidence**: `src/cache.ts:1`",
      "### Claim: It leaks.\nEveryone knows it.",
      "### 1. **Claim 1** — It leaks.\n**Evidence**: TBD",
      "### Claim: It leaks.\n<!-- `npm test` -->\n### Claim: It stalls.\nSee `src/cache.ts:1`.",
    ],
    { line: 22, subject: "It leaks." },
  ),
  ...failing("Evidence", ["### Claim: A leak\n**Claim**: It leaks."], { line: 23 }),
]);
