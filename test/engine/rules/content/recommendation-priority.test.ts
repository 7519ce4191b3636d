import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("recommendation-priority", asReport, [
  ...passing("Recommendations", [
    "- Add a limit",
    "- Add a limit (P0)\n- **p3**: Remove the list",
    "- [P1] Add a limit\n  - to the keys\n  - to the values\n- [P2] Remove the list",
    "### P1: now\n- Add a limit\n- Remove the list",
    "**P1**\n\n- Add a limit\n- Remove the list",
    "**P1: Add a limit**\n\nIt grows without end.\n\n- to the keys\n- to the values",
    "### Add a limit\n[P1] It grows.\n\nSteps:\n- the keys\n- the values",
    "1. [P1] Add a limit\n  - to the keys\n2. [P2] Remove the list\n- and its test",
    "Add a limit.\n\n- **Why**: it grows\n- **Effort**: small",
    "**1. Add a limit**\n\nPriority: P1\n\n**2. Remove the list** (P2)\n\n- and its test",
    "### P1\n- Add a limit\n- Remove the list\n### Notes\nBoth are small.",
    "- [P1] Add a limit\n- [P2] Remove the list\n\n**Notes:**\n- Both are small.\n- Both are safe.",
    "1. P0 Add a limit\n2. P2 Remove the list\n\n### Out of scope\n- Rounding",
    "None.\n\n- It is bounded\n- It is fast",
    "1. P1级:设置上限\n2. 优先级P2删除列表",
    "### Add a limit\n- **Priority**: P1\n- **Effort**: small\n### Remove the list\n- **Priority**: P2\n- **Effort**: small",
    "In order:\n\n### [P1] Add a limit\nTo the keys.\n\nAnd the values.\n### [P2] Remove the list\nIt is unused.",
    "| Priority | Action |\n|--|--|\n| P1 | Add a limit |\n| P2 | Remove the list |",
  ]),
  ...failing(
    "Recommendations",
    [
      "- [P1] Add a limit\n- Remove the list",
      "- [P1] Add a limit\n- [P4] Remove the list",
      "- [P1] Add a limit\n- Remove the P2P list and MP3 files",
    ],
    { line: 18 },
  ),
  ...failing("Recommendations", ["**1. [P1] Add a limit**\n\n**2. Remove the list**"], { line: 19 }),
  ...failing("Recommendations", ["**P1**\n- Add a limit\n\n**Later**\n- Remove the list"], { line: 21 }),
  ...failing("Recommendations", ["Notes:\n- Small.\n\n1. [P1] Add a limit\n2. Remove the list"], {
    line: 21,
  }),
  ...failing("Recommendations", ["### P1\n- Add a limit\n### Later\n- Remove the list"], { line: 20 }),
  ...failing("Recommendations", ["### [P1] Add a limit\nSoon.\n### Remove the list\nLater."], { line: 19 }),
  ...failing(
    "Recommendations",
    ["| Priority | Action |\n|--|--|\n| P1 | Add a limit |\n| High | Remove the list |"],
    { line: 20 },
  ),
]);
