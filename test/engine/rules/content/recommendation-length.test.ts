import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("recommendation-length", asReport, [
  ...failing("Recommendations", [`Add ${"x".repeat(95)}`], { line: 17, severity: "warning", measure: 1 }),
  ...passing("Recommendations", [`Add ${"x".repeat(96)}`, "None: every check passed."]),
]);
