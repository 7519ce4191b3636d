import { describe, expect, test } from "vitest";
import { check, testRule } from "../../support/check.js";
import { report } from "../../support/report.js";
import { asReport, generated } from "../rules/support.js";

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
