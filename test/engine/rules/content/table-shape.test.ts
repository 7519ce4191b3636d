import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const table = (row) => `| A | B |\n|---|---|\n${row}`;

testRule("table-shape", withRule("table-shape", "error"), [
  { name: "empty cells and an escaped pipe", text: table("| | a \\| b |"), expected: [] },
  { name: "a short row", text: table("| 1 |"), expected: [{ line: 3, message: holding("has 1 cell,") }] },
  { name: "a pipe in code", text: table("| 1 | `a | b` |"), expected: [{ line: 3, fix: holding("`\\|`") }] },
  {
    name: "prose right under it",
    text: table("| 1 | 2 |\nIn short."),
    expected: [{ line: 4, fix: holding("blank line") }],
  },
  {
    name: "a short divider",
    text: "| A | B |\n|---|\n| 1 | 2 |",
    expected: [{ line: 2, message: holding("no table is shown") }],
  },
  { name: "in a fence", text: `~~~\n${table("| 1 |")}\n~~~`, expected: [] },
]);
