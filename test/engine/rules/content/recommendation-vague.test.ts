import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("recommendation-vague", asReport, [
  ...failing(
    "Recommendations",
    ["- [P1] Improve security", "1. [P2] Optimize the overall performance (2 days)"],
    { line: 17, severity: "warning" },
  ),
  ...passing("Recommendations", [
    "Improve security by hashing each session token before it is stored.",
    "Add tests for `expire`.",
  ]),
]);
