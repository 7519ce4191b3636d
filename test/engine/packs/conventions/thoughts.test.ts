import { testRule } from "../../../support/check.js";
import { frontMatter, warning } from "./support.js";

const handoff = { kind: "thoughts-handoff", path: "thoughts/shared/handoffs/2026-03-02_23-50-00_coupons.md" };

testRule("thoughts-date", handoff, [
  {
    name: "the wrong year",
    text: frontMatter({ date: "2025-03-02T23:50:00Z" }),
    expected: [warning({ line: 2 })],
  },
  {
    name: "the next day, in another zone",
    text: frontMatter({ date: "2026-03-03T04:50:00Z" }),
    expected: [],
  },
  { name: "a day that does not exist", text: frontMatter({ date: "2026-02-30" }), expected: [warning()] },
  { name: "a date in words", text: frontMatter({ date: "2 March 2026" }), expected: [] },
  { name: "no date", text: "# Coupons\n", expected: [] },
  {
    name: "a date on the folder only",
    path: "thoughts/2026-01-05/handoffs/coupons.md",
    text: frontMatter({ date: "2026-03-02" }),
    expected: [],
  },
]);

testRule("required-sections", handoff, [
  { name: "no next steps", text: "# Handoff\n\n## Learnings\n\nRefunds are slow.\n", expected: [warning()] },
  { name: "under another name", text: "# Handoff\n\n## Remaining work\n\n- Refunds\n", expected: [] },
]);
