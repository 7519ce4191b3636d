import { holding, testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport, failing, passing } from "../support.js";

testRule("summary-sentences", asReport, [
  ...passing("Summary", [
    "One is here. Two is here. Three is here.",
    "Am 4. März lief der Test, d. h. komplett. Es gibt u. a. Lecks, z. B. im Cache.",
    "缓存永不过期.内存持续增长.",
    "**Overview**\n\nOne is here. Two is here. Three is here.",
    "A sentence that is\nwrapped over lines. And a\nsecond one.",
    "We use a store, e.g. Redis, i.e. Version 7. It is at v1.2.3 in `auth.ts` and auth.ts. Coverage is 95.5% vs. 90%.",
    "Is `a ? b : c. D` used? Yes! It is.",
    "缓存永不过期。内存持续增长。",
    "Fixed the build. npm test passes now.",
    "Checked caches, queues, etc. They hold. Checked logs, traces, etc. Nothing leaks.",
    "Dr. Who and J. Doe met at 9 a.m. on Jan. 5. They agreed. It shipped.",
    "**It works.** See [the page](https://example.com/a.B?c).",
    "- The cache leaks\n- The queue holds",
    'It says "done." That is wrong.',
    "It charged twice.[^1] That is fixed.[^fix][^2]\n\n[^1]: See the log. It is long. It is dull.",
    "It charged twice.[1] That is fixed.²",
    'It throws "Bad amount. Try again." on retry. That is wrong. It stays.',
    "**Status:** Failed\n\nOne is here. Two is here. Three is here.",
    "One is here. Two is here.\n\n| Severity | Count |\n|-|-|\n| High | 1 |\n| Low | 1 |",
    "Found two faults: 1. The cache leaks; 2. The queue stalls. Both are fixed.",
  ]),
  ...failing(
    "Summary",
    [
      "Only one.",
      "Uses e.g. Redis v1.2.3 in `a. B` at 95.5% etc. and U.S. servers.",
      "It waited... and then failed.",
      "One. <!-- Two. -->",
    ],
    { line: 9, subject: "too few", message: holding("has 1 sentence,") },
  ),
  ...failing(
    "Summary",
    [
      "One. Two. Three. Four.",
      "一。二。三。四。",
      "first thing. second thing. third thing. fourth thing.",
      "One. Two.\n\n- Three\n- Four",
      "One. Two.\n\n<p>Three. Four.</p>",
    ],
    { line: 9, subject: "too many", measure: 1 },
  ),
  {
    name: "shows the split",
    text: report({ Summary: "A one. B two. C three. D four." }),
    expected: [{ message: holding("(3) `C three.` (4) `D four.`") }],
  },
]);
