import { holding, testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport } from "../support.js";

testRule("truncated", asReport, [
  {
    name: "a marker",
    text: report({ Findings: "And so on [TRUNCATED]" }),
    expected: [{ line: 13, column: 11, severity: "notice", fix: holding("[CONTINUE]") }],
  },
  { name: "in code", text: report({ Findings: "It prints `[TRUNCATED]`." }), expected: [] },
]);
