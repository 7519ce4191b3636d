import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const knowing = (options) =>
  withRule("known-ids", { source: "screens.md", ids: "\\b\\d+:\\d+\\b", ...options });
const files = { "screens.md": "| Name | ID |\n|-|-|\n| map | 7:10 |\n| list | 7:20 |" };
const wary = knowing({ lookalikes: "^\\d\\d?:\\d\\d$" });

testRule("known-ids", { ...knowing(), files }, [
  { name: "listed ids", text: "## Map screen (7:10)\n\nIt opens list (7:20).", expected: [] },
  {
    name: "an unlisted id",
    text: "Open 7:30.",
    expected: [{ severity: "error", column: 6, subject: "7:30" }],
  },
  {
    name: "an unlisted id for a known name",
    text: "## map (7:11)",
    expected: [{ fix: "Use `7:10`, the id of `map`." }],
  },
  {
    name: "another entry's id",
    text: "Back goes to map (7:20).",
    expected: [{ message: "`7:20` is `list` in `screens.md`, not `map`." }],
  },
  { name: "a lookalike in prose", ...wary, text: "It opens at 9:15.", expected: [] },
  { name: "a lookalike after a label", ...wary, text: "Its ID: 9:15.", expected: [{ subject: "9:15" }] },
  { name: "in a comment", text: "Text. <!-- 7:30 -->", expected: [] },
  {
    name: "no list",
    files: {},
    text: "Open 7:30.",
    expected: [{ severity: "notice", message: holding("no such") }],
  },
]);
