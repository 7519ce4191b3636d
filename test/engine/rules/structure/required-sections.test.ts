import { holding, testRule } from "../../../support/check.js";
import { report } from "../../../support/report.js";
import { asReport } from "../support.js";

const heading = (name, text) => report().replace(`## ${name}`, text);

testRule("required-sections", asReport, [
  ...[
    "## 1. Summary",
    "## 📋 Summary",
    "## **Summary:**",
    "## Executive Summary",
    "## II) Summary — in short",
    "## Summary (CoD^Σ)",
    "## Summary of findings",
    "## 1️⃣ Summary",
    "## :memo: Summary {#top}",
    "## Step 1: Summary",
    "## Appendix A: Summary",
    "## Scope and summary",
    "## TL;DR / Summary",
    "## Audit Summary",
  ].map((text) => ({ name: text, text: heading("Summary", text), expected: [] })),
  { name: "singular", text: heading("Recommendations", "## Recommendation"), expected: [] },
  {
    name: "an alias, with accents",
    text: heading("Summary", "## Re\u0301sume\u0301"),
    config: "heading-aliases: { Summary: [Résumé] }",
    expected: [],
  },
  {
    name: "another word",
    text: heading("Summary", "## Test summary"),
    expected: [{ subject: "Summary", fix: holding("`Test summary`") }],
  },
  {
    name: "in a fence",
    text: heading("Evidence", "```\n## Evidence\n```"),
    expected: [{ subject: "Evidence" }],
  },
  {
    name: "in a comment",
    text: heading("Evidence", "<!--\n## Evidence\n-->"),
    expected: [{ subject: "Evidence" }],
  },
  {
    name: "only in the title",
    text: report({ title: "# Summary: cache", Summary: null }),
    expected: [{ subject: "Summary" }],
  },
  {
    name: "misspelt",
    text: heading("Evidence", "## Evidnce"),
    expected: [{ line: 20, fix: "Rename `Evidnce` to `## Evidence`." }],
  },
  {
    name: "bold, not a heading",
    text: heading("Evidence", "**Evidence**"),
    expected: [{ line: 20, message: holding("not a heading") }],
  },
  {
    name: "no space after the hashes",
    text: heading("Evidence", "##Evidence"),
    expected: [{ line: 20, message: holding("not a heading") }],
  },
  {
    name: "hidden by an open fence",
    text: report({ Recommendations: "Run this:\n```sh\nmake" }),
    expected: [{ line: 18, fix: "Close the fence." }],
  },
  ...[
    "",
    "<!-- later -->",
    "---",
    "### Details",
    "-",
    "```\n```",
    "&nbsp;",
    "\u200B",
    "&#8203;",
    "<div></div>",
    "[](x)",
  ].map((Summary) => ({
    name: `empty: ${JSON.stringify(Summary)}`,
    text: report({ Summary }),
    expected: [{ line: 7, message: holding("is empty") }],
  })),
  { name: "no main section", text: report({ Findings: null }), expected: [{ subject: "main" }] },
  {
    name: "an empty main section",
    text: report({ Findings: "" }),
    expected: [{ line: 11, subject: "main empty" }],
  },
  {
    name: "a subsection of Evidence is no main section",
    text: report({ Findings: null, Evidence: "### Cache\n`src/cache.ts:1`" }),
    expected: [{ subject: "main" }],
  },
]);
