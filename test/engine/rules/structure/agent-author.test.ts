import { testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { agent, asReport } from "../support.js";

testRule(
  "agent-author",
  { ...asReport, config: "rules: { agent-author: { authors: { reviewer: [Review-Bot] } } }" },
  [
    { name: "its own author", text: report(), author: "review-bot", expected: [] },
    { name: "another author", text: report(), author: "other", expected: [{ line: 4 }] },
    {
      name: "a tied author under another name",
      text: agent("judge"),
      author: "review-bot",
      expected: [{ fix: "Write `reviewer`." }],
    },
    { name: "neither is tied", text: agent("judge"), author: "other", expected: [] },
    { name: "outside a pull request", text: report(), expected: [] },
  ],
);
