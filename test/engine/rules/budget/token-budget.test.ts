import { expect } from "vitest";
import { holding, testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport } from "../support.js";

const filler = (words) => "word ".repeat(words).trim();

testRule("token-budget", asReport, [
  {
    name: "names the section to cut",
    text: report({ Findings: filler(2600) }),
    expected: [
      {
        line: 11,
        message: expect.stringMatching(
          /has 2,7\d\d tokens \(o200k_base\). The maximum is 2,500, so it is 2\d\d over/,
        ),
        fix: holding("`Findings`"),
      },
    ],
  },
  {
    name: "the most overgrown, not the largest",
    text: report({ Findings: filler(1400), Evidence: filler(1200) }),
    expected: [{ fix: holding("`Evidence`") }],
  },
  ...Object.entries({
    handover: 600,
    "clarification-request": 200,
    "clarification-answer": 1000,
    continuation: 1500,
  }).flatMap(([kind, max]) => [
    { name: `${kind} at its budget`, kind, text: filler(max), expected: [] },
    { name: `${kind} one over`, kind, text: filler(max + 1), expected: [{ measure: 1 }] },
  ]),
  {
    name: "four characters a token",
    kind: "handover",
    config: "tokenizer: characters",
    text: "x".repeat(2401),
    expected: [{ measure: 1 }],
  },
  { name: "a comment counts", kind: "handover", text: `<!-- ${filler(700)} -->`, expected: [{ line: 1 }] },
]);
