import { expect, test } from "vitest";
import { parseDocument } from "../../../src/analysis/document/parse.js";
import { drive } from "../../../src/core/work.js";

const parse = (path, text) => drive(parseDocument(path, text));
const chain = (length, link) =>
  ["a0: &a0 []", ...Array.from({ length }, (_, at) => `a${at + 1}: &a${at + 1} ${link(`*a${at}`)}`)].join(
    "\n",
  );

// biome-ignore format: a table
test.each([
  ["yml", "a:\n\tb: 1", "2:1", "A tab"],
  ["yml", "a:\n\u00a0\u00a0b: 1", "2:1", "no-break space"],
  ["yml", "a: 1\nb:\u00a02\n", "2:1", "no-break space"],
  ["yml", "a: 1\nb: Fix: the form", "2:4", "holds a colon"],
  ["yml", "- a: Fix this:\n  c: 1", "1:6", "holds a colon"],
  ["yml", 'a: "x"\nb: "open \\" on\nc: 1\n', "2:4", "never closed"],
  ["yml", "a: 'it's'", "1:8", "goes on after"],
  ["yml", "a: [1, 2\nb: 1", "2:1", "never closed"],
  ["yml", 'a: "C:\\dir"', "1:7", "backslash"],
  ["yml", "a: @me", "1:4", "reserves"],
  ["yml", "a: [P1] Fix it", "1:9", "reserves"],
  ["yml", "a: - b", "1:4", "reserves"],
  ["yml", "a: **bold**", "1:4", "names no earlier"],
  ["yml", "a: &a [*a]", "1:8", "names no earlier"],
  ["yml", "a: 1\n b: 2", "1:4", "next line is indented"],
  ["yml", "a:\n  - x\n - y", "3:1", "indentation"],
  ["yml", "a:1\nb: 2", "1:1", "no space"],
  ["yml", "a: one\ntwo\nc: 2", "2:1", "neither"],
  ["yml", "a: 1\n---\nb: 2", "2:1", "more than one"],
  ["yml", "```yaml\na: 1\n```", "1:1", "code fence"],
  ["yml", "a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> topic", "2:1", "merge conflict"],
  ["yml", "a: 1\n'a': 2", "2:1", "repeated"],
  ["yml", "1: a\n0x1: b", "2:1", "repeated"],
  ["yml", "<<: 5", "1:1", "Merge sources"],
  ["yml", "# Nothing yet", "1:1", "no data"],
  ["md", "---\na: 1\nb: Fix: it\n---\n", "3:4", "holds a colon"],
  ["json", '{"a": 1,\n}', "1:8", "trailing comma"],
  ["json", '{"a": 1\n "b": 2}', "2:2", "comma is missing"],
  ["json", "{'a': 1}", "1:2", "double quotes"],
  ["json", '{"a": True}', "1:7", "double quotes"],
  ["json", '{"a": "say "hi""}', "1:13", "ends the string early"],
  ["json", '{"a": "x\ny"}', "1:7", "not closed"],
  ["json", '{"a": "C:\\dir"}', "1:7", "backslash"],
  ["json", '{"a": 01}', "1:8", "number"],
  ["json", '{"a": .5}', "1:7", "number"],
  ["json", '{"a":\u00a01}', "1:6", "no-break space"],
  ["json", '{"a": [1}', "1:9", "wrong sort of bracket"],
  ["json", '{"a": 1', "1:8", "never closed"],
  ["json", "{}{}", "1:3", "goes on after"],
  ["json", "// Note\n{}", "1:1", "no comments"],
  ["json", "```json\n{}\n```", "1:1", "code fence"],
  ["json", '{"a": 1, "a": 2}', "1:10", "repeated"],
  ["json", " \n", "1:1", "no data"],
])("%s %j is refused at %s: %s", async (ending, text, place, cause) => {
  const { syntaxFault, source } = await parse(`a.${ending}`, text);
  const { line, column } = source.position(syntaxFault?.start ?? 0);
  expect([`${line}:${column}`, syntaxFault?.message]).toEqual([place, expect.stringContaining(cause)]);
});

test.each([
  [
    "aliases that double, of an empty list",
    "yml",
    chain(40, (alias) => `[${alias}, ${alias}]`),
    "too much data",
  ],
  [
    "many aliases of a long text",
    "yml",
    `a: &a ${"x".repeat(50_000)}\nb: [${"*a, ".repeat(50)}]`,
    "too much data",
  ],
  ["nesting through aliases", "yml", chain(70, (alias) => `[${alias}]`), "levels deep"],
  ["nesting", "yml", "[".repeat(5000), "levels deep"],
  ["nesting", "json", "[".repeat(100_000), "levels deep"],
])("%s in %s is refused", async (_, ending, text, cause) => {
  expect((await parse(`a.${ending}`, text)).syntaxFault?.message).toContain(cause);
});

test.each([
  ["yes and dates are text", "a: [yes, 2026-03-02]", { a: ["yes", "2026-03-02"] }],
  ["a merge key", "a: &a { x: 1, y: 2 }\nb: { <<: *a, y: 3 }", { a: { x: 1, y: 2 }, b: { x: 1, y: 3 } }],
  ["a fence in a block of text", "a: |\n  ```\n  x\n  ```\n", { a: "```\nx\n```\n" }],
  ["one value used often", `a: &a 1\nb: [${"*a, ".repeat(1500)}]`, { a: 1, b: Array(1500).fill(1) }],
])("%s", async (_, text, value) => {
  expect((await parse("a.yml", text)).data?.value).toEqual(value);
});
