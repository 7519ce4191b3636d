import { testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport } from "../support.js";

testRule("title", asReport, [
  { name: "none", text: report({ title: null }), expected: [{ line: 1, severity: "error" }] },
  { name: "only in a fence", text: report({ title: "```\n# Title\n```" }), expected: [{ line: 1 }] },
  { name: "empty", text: report({ title: "#" }), expected: [{ line: 1 }] },
  { name: "after a comment", text: `<!-- draft -->\n${report()}`, expected: [] },
  {
    name: "a warning in a handover",
    kind: "handover",
    text: "Over to you.",
    expected: [{ severity: "warning" }],
  },
]);
