import { describe, expect, test } from "vitest";
import { check, holding, testRule } from "../../support/check.js";
import { report, SOURCE_FILES } from "../../support/report.js";

const asReport = { kind: "report", files: SOURCE_FILES };
const generated = (value) =>
  report({ header: `**Generated**: ${value}\n**Agent**: reviewer\n**Task**: CACHE-7` });
const agent = (value) =>
  report({ header: `**Generated**: 2026-03-02T10:00:00Z\n**Agent**: ${value}\n**Task**: CACHE-7` });
const heading = (name, text) => report().replace(`## ${name}`, text);
const filler = (words) => "word ".repeat(words).trim();

describe("a valid report, as people save it", () => {
  const text = report();
  test.each([
    ["clean", text],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["a byte-order mark", `\uFEFF${text}`],
    ["blank lines around it", `\n\n${text}\n\n`],
    ["trailing spaces", text.replaceAll("\n", "  \n")],
    ["upper-case headings", text.replace(/^##.*/gm, (line) => line.toUpperCase())],
    ["no blank lines", text.replaceAll("\n\n", "\n")],
    ["rules directly under the text", text.replaceAll("\n\n## ", "\n---\n## ")],
    ["underlined headings", text.replace(/^## (.*)/gm, "$1\n-----").replace(/^# (.*)/, "$1\n=====")],
    ["a title in HTML", text.replace(/^# (.*)/, '<h1 align="center">$1</h1>')],
    ["a subtitle", text.replace("\n", "\n## Second pass\n")],
    ...[
      "📅 Generated: 2026-03-02T10:00Z\n🤖 Agent: a\n🎯 Task: b",
      "*Generated*: 2026-03-02T10:00Z\n_Agent:_ a\n`Task`: b",
      "_Generated: 2026-03-02T10:00Z_\n*Agent: a*\n**Task: b**",
      "Generated: 2026-03-02T10:00Z | Agent: a | Task: b | c",
      "**Generated:** 2026-03-02T10:00Z — **Agent:** a, **Task:** b",
      "**Generated**: 2026-03-02T10:00Z<br/>\n**Agent**: a<br />\n**Task**: b",
      "**Generated**: 2026-03-02T10:00Z <!-- UTC -->\n**Agent**: a\n**Task**: b",
    ].map((header) => [header, report({ header })]),
    ["sections at level 1", text.replaceAll("## ", "# ")],
    ["unknown fields and sections", `${text.replace("**Agent", "**Mood**: TBD\n**Agent")}\n## Appendix\n`],
  ])("%s has no finding", async (_, variant) => {
    expect((await check(variant, asReport)).findings).toEqual([]);
  });

  test("line ends and a byte-order mark change neither the tokens nor the content hash", async () => {
    const [clean, saved] = await Promise.all(
      [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`].map((variant) => check(variant, asReport)),
    );
    expect(saved).toEqual(clean);
  });
});

test.each([
  ["a title at the wrong level", report({ title: "## Cache review" }), "title"],
  ["an empty summary", report({ Summary: "" }), "required-sections"],
  ["a summary left as template text", report({ Summary: "{summary}" }), "placeholder"],
  ["a time left as template text", generated("{timestamp}"), "placeholder"],
  ["no evidence section", report({ Evidence: null }), "required-sections"],
  ["broken front matter", `---\nagent: a: b\n---\n${report({ header: null })}`, "syntax"],
])("one mistake gives one finding: %s", async (_, text, rule) => {
  expect((await check(text, asReport)).findings.map((finding) => finding.rule)).toEqual([rule]);
});

testRule("title", asReport, [
  { name: "none", text: report({ title: null }), expected: [{ line: 1, severity: "error" }] },
  { name: "only in a fence", text: report({ title: "```\n# Title\n```" }), expected: [{ line: 1 }] },
  { name: "empty", text: report({ title: "#" }), expected: [{ line: 1 }] },
  { name: "after a comment", text: `<!-- draft -->\n${report()}`, expected: [] },
  {
    name: "a warning in a handover",
    kind: "handover",
    text: "Over to you.",
    expected: [{ severity: "warning" }],
  },
]);

testRule("required-fields", asReport, [
  ...[
    ["colon inside the bold", "**Generated:** 2026-03-02T10:00Z\n**Agent:** a\n**Feature:** b"],
    ["a list", "- **Generated**: 2026-03-02T10:00Z\n- Agent: a\n- **Feature / Task**: b"],
    [
      "a table of pairs",
      "| Field | Value |\n|--|--|\n| Generated | 2026-03-02T10:00Z |\n| **Agent** | a |\n| Task | b |",
    ],
    ["a table with keys on top", "| Generated | Agent | Task |\n|--|--|--|\n| 2026-03-02T10:00Z | a | b |"],
    ["one line", "**Generated**: 2026-03-02T10:00Z | **Agent**: a | **Task**: b"],
    ["a quote", "> **GENERATED**: 2026-03-02T10:00Z\n> **agent**: a\n> **Task**: b"],
    ["a metadata section", "## Metadata\n**Generated**: 2026-03-02T10:00Z\n**Agent**: a\n**Task**: b"],
  ].map(([name, header]) => ({ name, text: report({ header }), expected: [] })),
  {
    name: "front matter",
    text: `---\ngenerated: 2026-03-02T10:00:00Z\nagent: a\ntask: 7\n---\n${report({ header: null })}`,
    expected: [],
  },
  {
    name: "all missing",
    text: report({ header: null }),
    expected: [{ subject: "Generated" }, { subject: "Agent" }, { subject: "Feature/Task" }],
  },
  { name: "empty", text: agent(""), expected: [{ line: 4, message: holding("is empty") }] },
  {
    name: "misspelt",
    text: report().replace("Agent", "Agnet"),
    expected: [{ line: 4, fix: "Rename `Agnet` to `Agent`." }],
  },
  {
    name: "a comment for a value",
    text: agent("<!-- name -->"),
    expected: [{ message: holding("is empty") }],
  },
  {
    name: "in a comment that opens on another field's line",
    text: report().replace("\n**Agent**: reviewer", " <!--\n**Agent**: reviewer -->"),
    expected: [{ subject: "Agent" }],
  },
  {
    name: "another short word",
    text: report().replace("**Task", "**Tags"),
    expected: [{ fix: holding("Add the line") }],
  },
  {
    name: "only in a comment",
    text: report().replace("**Agent**: reviewer", "<!-- **Agent**: reviewer -->"),
    expected: [{ subject: "Agent" }],
  },
  {
    name: "only in a later section",
    text: report({ Findings: "**Agent**: a" }).replace("**Agent**: reviewer\n", ""),
    expected: [{ subject: "Agent", fix: holding("on line 12") }],
  },
  {
    name: "a handover's keys in other spellings",
    kind: "handover",
    text: "**From Agent**: a\n**to-agent**: b\n**Timestamp**: x",
    expected: [],
  },
]);

testRule("timestamp", asReport, [
  ...["2026-03-02T10:00:00.123+05:30", "2026-03-02T10:00", "20260302T100000Z", "`2028-02-29T00:00:00Z`"].map(
    (value) => ({
      name: value,
      text: generated(value),
      expected: [],
    }),
  ),
  ...[
    ["2026-03-02 10:00:00", "2026-03-02T10:00:00"],
    ["2026-03-02 10:00 UTC", "2026-03-02T10:00:00Z"],
    ["2026/03/02 10:00:05 +0200", "2026-03-02T10:00:05+02:00"],
    ["March 2nd, 2026 at 12:05 am GMT", "2026-03-02T00:05:00Z"],
    ["Mon, 2 Mar 2026 3:00 PM UTC-5", "2026-03-02T15:00:00-05:00"],
    ["Mon Mar  2 10:00:00 UTC 2026", "2026-03-02T10:00:00Z"],
    ["2026-03-02T10:00:00Z (UTC)", "2026-03-02T10:00:00Z"],
    ["2026年3月2日 10:00", "2026-03-02T10:00:00"],
    ["25.12.2026 10:00", "2026-12-25T10:00:00"],
  ].map(([from, to]) => ({
    name: from,
    text: generated(from),
    expected: [{ line: 3, column: 16, edit: { from, to } }],
  })),
  {
    name: "no such day",
    text: generated("2026-02-30T10:00:00Z"),
    expected: [{ message: holding("does not exist") }],
  },
  {
    name: "no such hour",
    text: generated("2026-03-02T25:00:00Z"),
    expected: [{ message: holding("does not exist") }],
  },
  {
    name: "no time",
    text: generated("2026-03-02"),
    expected: [{ fix: "Add the time: `2026-03-02THH:MM:SSZ`." }],
  },
  { name: "words", text: generated("yesterday"), expected: [{ fix: holding("date -u") }] },
  {
    name: "a quoted value keeps its quotes",
    text: '---\ngenerated: "2026-03-02 10:00Z"\n---\n',
    expected: [{ edit: { line: 2, column: 13, from: "2026-03-02 10:00Z" } }],
  },
]);

test.each([
  "01/02/2026 10:00",
  "2026-03-02 10:00 IST",
  "2026-03-02",
  "around 2026-03-02 10:00",
  "2026-03-02 13:15 AM",
  "2026-03-02 09:15-10:30",
  "2026年3月2日 下午3:15",
  "2026-03-02 10:00 (second try)",
])("the time %s has no one right repair", async (value) => {
  const [finding] = (await check(generated(value), asReport)).findings;
  expect(finding.rule).toBe("timestamp");
  expect(finding.edit).toBeUndefined();
});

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

testRule("placeholder", asReport, [
  ...["[agent-name]", "{agent}", "<agent name>", "{{ agent }}", "TBD", "`[agent-name]`"].map((value) => ({
    name: value,
    text: agent(value),
    expected: [{ line: 4 }],
  })),
  ...[
    "[reviewer](https://example.com)",
    "[QA-7]",
    "reviewer [senior]",
    "<bot@example.com>",
    "todo-finder",
  ].map((value) => ({ name: value, text: agent(value), expected: [] })),
  { name: "a section", text: report({ Summary: "[Two or three sentences]" }), expected: [{ line: 9 }] },
  {
    name: "an item after its priority",
    text: report({ Recommendations: "1. [P1] {action}" }),
    expected: [{ line: 17 }],
  },
  {
    name: "a labelled line in a section",
    text: report({ Evidence: "**Claim**: {claim}\n**Evidence**: `src/cache.ts:1`" }),
    expected: [{ line: 22 }],
  },
  { name: "the title", text: report({ title: "# [Report title]" }), expected: [{ line: 1 }] },
  { name: "several blanks", text: report({ Summary: "{what}. {result}." }), expected: [{ line: 9 }] },
  { name: "data after a label", text: report({ Findings: "**Payload**: {id, size}" }), expected: [] },
  { name: "none, in brackets", text: report({ Findings: "[No findings]" }), expected: [] },
  { name: "the truncation marker", text: report({ Findings: "[TRUNCATED]" }), expected: [] },
  { name: "code in braces", text: report({ Findings: "```\n{name}\n```" }), expected: [] },
  {
    name: "unquoted in front matter",
    text: "---\nagent: [agent-name]\ngenerated: {timestamp}\ntags: [research]\n---\n",
    expected: [{ line: 2 }, { line: 3 }],
  },
  { name: "not in freeform", kind: "freeform", text: agent("{agent}"), expected: [] },
]);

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

testRule("truncated", asReport, [
  {
    name: "a marker",
    text: report({ Findings: "And so on [TRUNCATED]" }),
    expected: [{ line: 13, column: 11, severity: "notice", fix: holding("[CONTINUE]") }],
  },
  { name: "in code", text: report({ Findings: "It prints `[TRUNCATED]`." }), expected: [] },
]);

testRule("clarify-marker", { kind: "clarification-request" }, [
  { name: "present", text: "[CLARIFY: Which cache?]", expected: [] },
  { name: "lower case, wrapped", text: "[clarify:\nWhich cache?]", expected: [] },
  { name: "empty", text: "[CLARIFY: ]", expected: [{ severity: "error" }] },
  { name: "in a comment", text: "<!-- [CLARIFY: Which cache?] -->", expected: [{ line: 1 }] },
]);

testRule("clarify-options", { kind: "clarification-request" }, [
  { name: "bold", text: "**Options**: a or b", expected: [] },
  { name: "a bold line", text: "**Options**\n1. a\n2. b", expected: [] },
  { name: "the word alone", text: "There are options.", expected: [{ severity: "warning" }] },
]);

testRule("answer-marker", { kind: "clarification-answer" }, [
  { name: "present", text: "[ANSWER: Yes.]", expected: [] },
  { name: "absent", text: "Yes.", expected: [{ severity: "warning" }] },
]);

testRule("syntax", {}, [
  { name: "broken YAML", path: "a.yml", text: "a: 1\na: 2", expected: [{ line: 2, severity: "error" }] },
  { name: "empty JSON", path: "a.JSON", text: "\n", expected: [{ severity: "error" }] },
  {
    name: "broken front matter in freeform",
    text: "---\na: b: c\n---\nText",
    expected: [{ line: 2, severity: "warning" }],
  },
  {
    name: "broken front matter in a report",
    kind: "report",
    text: "---\na: b: c\n---\nText",
    expected: [{ severity: "error" }],
  },
  {
    name: "rules that only look like front matter",
    text: "---\n\nSome text, [then more\n\n---\n",
    expected: [],
  },
]);
