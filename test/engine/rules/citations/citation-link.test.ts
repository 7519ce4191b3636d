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
  { name: "in an open task", text: "- [ ] New module [it](../src/fees.ts)", expected: [] },
  {
    name: "in a ticked task",
    text: "- [x] New module [it](../src/fees.ts)",
    expected: [{ severity: "warning" }],
  },
  { name: "to a proposed file", text: "Create [src/fees.ts](../src/fees.ts).", expected: [] },
  { name: "code", text: "`[a](gone.md)`", expected: [] },
  {
    name: "removed by this change",
    baseFiles: { "notes/plan.md": "" },
    text: "[a](plan.md)",
    expected: [{ severity: "notice" }],
  },
]);
