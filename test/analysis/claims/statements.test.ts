import { expect, test } from "vitest";
import { finishedAt, isUnfinishedAt, statementsOf } from "../../../src/analysis/claims/statements.js";
import { parseDocument } from "../../../src/analysis/document/parse.js";
import { drive } from "../../../src/core/work.js";

const parse = (text, path = "note.md") => drive(parseDocument(path, text));
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, "---"), ...rows].map((row) => `| ${row} |`).join("\n");

// biome-ignore format: a table
test.each([
  ["a ticked and an open task", "- [x] One\n- [ ] Two\n1. [X] Three", ["ticked-task", "open-task", "ticked-task"]],
  ["what stands under a task", "- [x] One\n  - Add a.ts\n  - [ ] Two\n    - Add b.ts", ["ticked-task", "ticked-task", "open-task", "open-task"]],
  ["a link is no box", "- [x](https://example.com)", []],
  ["a skipped task", "- [x] Add a.ts (skipped)\n- [x] Add b.ts - not needed\n- [x] ~~Add c.ts~~\n- [x] T4 SKIPPED add d.ts", Array(4).fill("open-task")],
  ["a task skipped by a note under it", "- [x] Add a.ts\n  - Skipped: b.ts does it", ["open-task", "open-task"]],
  ["a task about skipping", "- [x] Report skipped files in a.ts", ["ticked-task"]],
  ["a tick for a box", "- ✅ Added a.ts\n- `test_a` — PASS\n- Plain", ["ticked-task", "ticked-task"]],
  ["a quotation, a fence and a comment", "> - [x] One\n\n```\n- [x] Two\n```\n\n<!--\n- [x] Three\n-->", []],
  ["an example", "## Example\n- [x] One\n\n## Tasks\nFor example:\n- [x] Two", []],
  ["a list of files", "## Files Created/Modified\n- `a.ts` - new\n- None\n\n## Notes\n- b.ts", ["listed-file"]],
  ["labels in a list of files", "### File List\n\nNew files:\n- a.ts\n\n**Deleted files:**\n- b.ts\n\n**Server**\n- c.ts", ["listed-file", "listed-file"]],
  ["a label with its files", "**Files modified:** a.ts, b.ts\n\n- **Created:** `c.ts`", ["listed-file", "listed-file"]],
  ["a heading for each file", "## Changes\n### `a.ts` (new)\nText.", ["listed-file"]],
  ["a fenced list of files", "## Files changed\n```\nsrc/a.ts  # new\nsrc/b.ts\n```", ["listed-file", "listed-file"]],
  ["code under a list of files", "## Files changed\n```ts\nconsole.log(1);\n```", []],
  ["files still to change", "## Files to modify\n- a.ts\n\n## Next steps\n### New files\n- b.ts", []],
  ["front matter", "---\nkey-files:\n  created: [a.ts]\n  modified:\n    - b.ts\ntech-stack:\n  added: [ethers.js]\ncreated: 2026-01-02\n---", ["listed-file", "listed-file"]],
  ["front matter that does not parse", "---\nsays: a: b\nkey-files:\n  created: [a.ts]\n  modified:\n  - b.ts\n  deleted:\n    - c.ts\n---", ["listed-file", "listed-file"]],
  ["a story's brief", "## Dev Notes\n### New files\n- a.ts\n\n## Dev Agent Record\n### File List\n- b.ts", ["listed-file"]],
  ["a numbered pass of a compiler", table("Step | When", "a | Pass1"), []],
  ["rows", table("Test | Status", "a | ✓ VERIFIED", "b | **Pass** (3 ms)", "c | ✅", "d | ❌", "e | NOT_WIRED", "f | ⚠️ Partial", "g | Pass / Fail"), ["verified-row", "verified-row", "verified-row", "failed-row", "failed-row"]],
  ["a comparison of features", table("Feature | Ours | Theirs", "Export | ✅ | ❌"), []],
  ["an expected result", table("Test | Expected", "a | Pass"), []],
  ["before and after", table("Test | Before | After", "a | FAIL | PASS"), ["verified-row"]],
  ["a case named like a failure", table("Case | Result", "Missing | Pass"), ["verified-row"]],
  ["a table of files", table("File | Action", "a.ts | Created", "b.ts | Read"), ["listed-file"]],
])("%s", async (_name, text, types) => {
  expect(statementsOf(await parse(text)).map(({ type }) => type)).toEqual(types);
});

test("a JSON handoff lists files too", async () => {
  const text = '{"filesChanged": [{"path": "a.ts", "why": "b.ts needs it"}], "files_to_modify": ["c.ts"]}';
  const document = await parse(text, "handoff.json");
  expect(statementsOf(document).map((span) => document.source.slice(span))).toEqual(['"a.ts"']);
});

test("only a ticked box and a verified row are finished in a document of any role", async () => {
  const text = `- [x] one\n- [ ] two\n- ✅ three\n\n${table("Test | Result", "four | Pass", "five | Fail")}`;
  const document = await parse(text);
  const words = ["one", "two", "three", "four", "five"];
  expect(words.filter((word) => finishedAt(document, text.indexOf(word)))).toEqual(["one", "four"]);
});

test("an open task and a next step are unfinished", async () => {
  const text = "one\n\n- [ ] two\n\n## Next steps\n\nthree\n\n- [x] four";
  const document = await parse(text);
  const words = ["one", "two", "three", "four"];
  expect(words.filter((word) => isUnfinishedAt(document, text.indexOf(word)))).toEqual(["two", "three"]);
});
