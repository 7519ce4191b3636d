import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("summary-code", asReport, [
  ...failing("Summary", ["One. Two.\n\n```\ncode\n```"], { line: 11, severity: "warning" }),
  ...passing("Summary", ["One `code`. Two."]),
]);
