import { testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport } from "../support.js";

testRule("summary-length", asReport, [
  { name: "500", text: report({ Summary: "x".repeat(500) }), expected: [] },
  { name: "501", text: report({ Summary: "x".repeat(501) }), expected: [{ line: 9, measure: 1 }] },
  {
    name: "markup is not visible",
    text: report({ Summary: `**${"x".repeat(498)}**[\`y\`z](https://example.com/long)` }),
    expected: [],
  },
  {
    name: "an emoji or an accented letter is one",
    text: report({ Summary: "😀e\u0301".repeat(250) }),
    expected: [],
  },
  {
    name: "subsections count",
    text: report({ Summary: `Short.\n### More\n${"x".repeat(500)}` }),
    expected: [{ line: 9 }],
  },
]);
