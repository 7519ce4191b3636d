import { testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport, failing, passing } from "../support.js";

testRule("recommendation-effort", { ...asReport, config: "rules: { recommendation-effort: warning }" }, [
  ...failing("Recommendations", ["Add a limit."], { line: 17 }),
  ...passing("Recommendations", ["Add a limit (half a day).", "Add a limit. Effort: small"]),
  { name: "off by default", text: report(), config: undefined, expected: [] },
]);
