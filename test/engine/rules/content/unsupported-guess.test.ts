import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("unsupported-guess", asReport, [
  ...failing("Summary", ["It probably leaks."], { line: 9, column: 4, severity: "error" }),
  ...failing("Evidence", ["- `src/cache.ts:1`\n- I\n  assume that it leaks."], {
    line: 23,
    severity: "error",
  }),
  ...failing("Findings", ["Presumably it leaks."], { line: 13, severity: "warning" }),
  ...failing("Summary", ["It should be fine.", "Retries make a leak more likely."], { severity: "warning" }),
  ...passing("Summary", [
    "It likely leaks (`src/cache.ts:12`).",
    "- It likely leaks:\n  - `src/cache.ts:12`",
    "A leak is unlikely.",
    "- `src/cache.ts:12`\n  - likely the cause",
    'The ticket says "probably a leak".',
    "> Probably a leak.",
    "The `likely` macro is used.",
  ]),
  ...passing("Recommendations", ["Add a limit, which probably should be 100."]),
]);
