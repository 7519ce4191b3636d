import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("evidence-reasoning", asReport, [
  ...failing("Evidence", ["`src/cache.ts:1`"], { line: 20, severity: "warning" }),
  ...passing("Evidence", ["`src/cache.ts:1` ⊕ `src/cache.ts:2`"]),
]);
