import { describe, expect, test } from "vitest";
import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { files, lines } from "../../../analysis/citations/shop.js";
import { check, holding, testRule } from "../../../support/check.js";

const defaults = { kind: "freeform", files };
const error = [{ severity: "error" }];
const warning = [{ severity: "warning" }];
const withGone = { ...files, "src/gone.ts": lines(9) };
const historyOf = (commits) => ({
  commit: async (id) => (commits[id] ? memorySnapshot(commits[id]) : "missing"),
});

testRule("citation-file", defaults, [
  { name: "a real file", text: "src/tax.ts:3", expected: [] },
  {
    name: "a misspelt name",
    text: "# Audit\n\nSee `src/cart/totals.ts:3`.",
    expected: [{ severity: "error", line: 3, column: 6, fix: holding("`src/cart/total.ts`") }],
  },
  {
    name: "the wrong folder",
    text: "src/mail/total.ts:3",
    expected: [{ severity: "error", fix: holding("src/cart/total.ts") }],
  },
  {
    name: "the wrong case",
    text: "src/Tax.ts:3",
    expected: [{ severity: "error", fix: holding("src/tax.ts") }],
  },
  {
    name: "the wrong extension",
    text: "tax.js:3",
    expected: [{ severity: "error", fix: holding("src/tax.ts") }],
  },
  { name: "part of a name is no match", text: "ax.ts:3", expected: error },
  { name: "an invented folder", text: "billing/engine/fees.py:3", expected: error },
  { name: "an extension that only this repository has", text: "fees.bbj:3", expected: error },
  { name: "no extension", text: "bin/release:3", expected: error },
  { name: "prose", text: "`src/gone.ts` (line 3)", expected: error },
  { name: "a quoted YAML value", path: "a.yml", text: 'note: "as src/gone.ts:3 shows"', expected: error },
  { name: "a name without its number", files: { "02-PLAN.md": "" }, text: "PLAN.md:3", expected: warning },
  { name: "a fenced block", text: "```\nsrc/gone.ts:3\n```", expected: warning },
  { name: "an example of notation", text: "Give a path, e.g. `src/gone.ts:3`.", expected: warning },
  { name: "an example with a made-up name", text: "It prints, e.g. `src/foo.ts:3`.", expected: warning },
  { name: "an instance given as evidence", text: "Some skip it, such as `src/gone.ts:3`.", expected: error },
  { name: "another instance", text: "Totals are rounded (for example, `src/gone.ts:3`).", expected: error },
  { name: "a string in quoted code", text: '`src="/logo.svg"` on line 59', expected: [] },
  { name: "an invented package", text: "fee-engine/src/fees.ts:3", expected: error },
  {
    name: "a folder that the text calls a repository",
    text: "In the `fee-engine` repo, see fee-engine/src/fees.ts:3",
    expected: warning,
  },
  {
    name: "a folder that the text links as a repository",
    text: "From https://github.com/acme/fee-engine: fee-engine/src/fees.ts:3",
    expected: warning,
  },
  {
    name: "a folder that the text names by itself",
    text: "Fees come from fee-engine: fee-engine/src/fees.ts:3",
    expected: warning,
  },
  { name: "an uncommitted checkout", text: ".refs/ledger/tests/book.py:3", expected: warning },
  {
    name: "a committed checkout",
    files: { "vendor/ledger/a.py": "" },
    text: "vendor/ledger/book.py:3",
    expected: error,
  },
  { name: "a path that leaves the repository", text: "../../etc/fees.ts:3", expected: warning },
  {
    name: "a crate's path without its src",
    files: { "crates/ui/src/bar.rs": lines(9) },
    text: "ui/bar.rs:3",
    expected: warning,
  },
  { name: "an absolute path of unknown origin", text: "/home/sam/other/fees/gone.ts:3", expected: warning },
  { name: "an absolute path into our folder", text: "/home/sam/work/src/gone.ts:3", expected: error },
  { name: "the same on Windows", text: "C:\\work\\src\\cart\\gone.ts:3", expected: error },
  {
    name: "an absolute path beside this checkout",
    text: "/w/shop/src/tax.ts:3 /w/other/src/gone.ts:3",
    expected: warning,
  },
  {
    name: "an absolute path in this checkout",
    text: "/w/shop/src/tax.ts:3 /w/shop/src/gone.ts:3",
    expected: error,
  },
  {
    name: "git-ignored",
    files: { ".gitignore": "build/\n" },
    text: "build/out.js:3",
    expected: [{ severity: "warning", message: holding("ignores") }],
  },
  {
    name: "ignored by a nested file",
    files: { "web/.gitignore": "/gen\n" },
    text: "web/gen/api.ts:3",
    expected: warning,
  },
  {
    name: "ignored, then let back in",
    files: { ".gitignore": "*.js\n!out.js\n" },
    text: "out.js:3",
    expected: error,
  },
  {
    name: "another folder ignores everything",
    files: { "tmp/.gitignore": "*\n" },
    text: "lib/gone.ts:3",
    expected: error,
  },
  {
    name: "a study of another project",
    text: "a-b/x.rs:1 a-b/y.rs:1 a-b/z.rs:1 w.rs:1",
    expected: [...warning, ...warning, ...warning, ...warning],
  },
  {
    name: "a dependency does not excuse our folder",
    text: "node_modules/x/src/gone.ts:1 src/gone.ts:1",
    expected: [{ column: 30 }],
  },
  {
    name: "removed by this change",
    baseFiles: withGone,
    text: "src/gone.ts:3",
    expected: [{ severity: "notice", message: holding("merge base") }],
  },
  { name: "too short at the merge base too", baseFiles: withGone, text: "src/gone.ts:30", expected: error },
  {
    name: "removed by other work in the queue",
    pullRequestHead: memorySnapshot(withGone),
    text: "src/gone.ts:3",
    expected: [{ severity: "notice" }],
  },
  {
    name: "present at the recorded commit",
    history: historyOf({ "1234e56": withGone }),
    text: "---\ngit_commit: 1234e56\n---\nsrc/gone.ts:3",
    expected: [{ severity: "notice", message: holding("1234e56") }],
  },
  {
    name: "an invented recorded commit",
    history: historyOf({}),
    text: "**Commit**: abc1234\n\nsrc/gone.ts:3",
    expected: error,
  },
]);

testRule("citation-line", defaults, [
  { name: "the last line", text: "Makefile:20", expected: [] },
  {
    name: "one past it",
    text: "Makefile:21",
    expected: [{ severity: "error", message: holding("has 20 lines") }],
  },
  { name: "line 0", text: "Makefile:0", expected: [{ severity: "error", message: holding("line 0") }] },
  {
    name: "a backward range",
    text: "Makefile:12-3",
    expected: [{ severity: "error", message: holding("backwards") }],
  },
  { name: "an abbreviated range", files: { "a.ts": lines(300) }, text: "a.ts:238-39", expected: warning },
  { name: "two lines over", text: "Makefile:5-22", expected: [{ severity: "warning", fix: holding("20") }] },
  { name: "three lines over", text: "Makefile:5-23", expected: error },
  { name: "a range that starts past the end", text: "Makefile:21-22", expected: error },
  { name: "one of a list", text: "Makefile:3,90", expected: error },
  {
    name: "every namesake is too short",
    text: "index.ts:31",
    expected: [{ severity: "error", message: holding("30 lines") }],
  },
  {
    name: "a namesake of the root's file is long enough",
    files: { "a.ts": "", "src/a.ts": lines(9) },
    text: "a.ts:9",
    expected: warning,
  },
  { name: "prose", text: "The rate is in `src/tax.ts` line 99.", expected: error },
  { name: "prose about quoted code", text: "`main: src/tax.ts` (line 99)", expected: warning },
  { name: "prose about an importer", text: "It is imported from `src/tax.ts` (line 99).", expected: warning },
  ...[
    ["Added a guard to `src/tax.ts` (line 99).", error],
    ["Evidence from `src/tax.ts` lines 90-99.", error],
    ["I read `src/tax.ts` lines 90-99.", error],
    ["`total.ts` sums the cart; `src/tax.ts` line 99 adds the tax.", error],
    ["See `total.ts` and `src/tax.ts` (line 99).", error],
    ["`total.ts` wraps `src/tax.ts` (line 99).", warning],
    ["It takes `taxOn` from `src/tax.ts` (line 99).", warning],
    ["It writes the rate to `src/tax.ts` (line 99).", warning],
    ["`src/tax.ts:3`, `:9` and `:90-99`", error],
    ["`src/tax.ts:3` is called by the cart (`:99`).", warning],
  ].map(([text, expected]) => ({ name: text, text, expected })),
  {
    name: "a column that may hold lengths",
    text: "| File | Lines |\n|-|-|\n| Makefile | 3-9 |\n| src/tax.ts | 99 |",
    expected: warning,
  },
  {
    name: "shortened by this change",
    baseFiles: { Makefile: lines(90) },
    text: "Makefile:80",
    expected: [{ severity: "notice" }],
  },
]);

testRule("citation-ambiguous", defaults, [
  {
    name: "one is long enough",
    text: "index.ts:25",
    expected: [{ severity: "notice", fix: holding("src/mail/index.ts") }],
  },
  { name: "the document's folder decides", path: "src/cart/notes.md", text: "index.ts:5", expected: [] },
  {
    name: "a configured root decides",
    config: "citations: { roots: [src/mail] }",
    text: "index.ts:5",
    expected: [],
  },
]);

testRule("citation-absolute", defaults, [
  {
    name: "a home folder",
    text: "`/home/sam/shop/src/tax.ts:3`",
    expected: [{ edit: { column: 2, from: "/home/sam/shop/src/tax.ts", to: "src/tax.ts" } }],
  },
  { name: "a path from the root", text: "/src/tax.ts:3", expected: [] },
  { name: "dead lines", text: "/home/sam/shop/src/tax.ts:99", expected: [] },
]);

describe("status", () => {
  const SHA = "a1b2c3d";
  const link = (repository, ref, rest) => `https://github.com/${repository}/blob/${ref}/${rest}`;
  const ours = { repository: "acme/shop", history: historyOf({ [SHA]: withGone }) };
  test.each([
    ["external", "node_modules/left-pad/index.js:3", {}],
    ["external", "/usr/lib/python3.12/json/README.md:3", {}],
    ["external", "serde-1.0.200/src/de.rs:3", {}],
    ["external", "github.com/lib/pq@v1.10.9/conn.go:3", {}],
    [
      "external",
      "express/lib/router.js:3",
      { files: { "package.json": '{ "dependencies": { "express": "^5.0.0" } }' } },
    ],
    ["missing-file", "express/lib/router.js:3", { files: { "package.json": "{}" } }],
    ["external", "    at run (/srv/runner/main.js:3:9)", {}],
    ["external", "at process (node:internal/process/task_queues:95:5)", {}],
    ["missing-file", "    at run (src/gone.ts:3:9)", {}],
    ["external", "    at org.acme.Runner.run(Runner.java:31)", {}],
    ["missing-file", "at lib/gone.ts:3:9", {}],
    ["missing-file", "src/v-1.2.3/gone.ts:3", {}],
    ["missing-file", "version/gone.ts:3", { files: { "package.json": '{ "version": "1.0.0" }' } }],
    ["missing-file", "fees.cob:3-9", {}],
    ["external", "ledger/book.ts:3", { config: "citations: { external: [ledger] }" }],
    ["external", link("other/shop", SHA, "src/tax.ts#L999"), ours],
    ["external", `[src/gone.ts:3](${link("other/shop", SHA, "src/gone.ts")})`, ours],
    ["ok", link("Acme/shop", SHA, "src/gone.ts#L3-L9"), ours],
    ["line-out-of-range", link("acme/shop", SHA, "src/gone.ts#L30"), ours],
    ["ok", link("acme/shop", "fix/rates", "src/tax.ts#L3"), ours],
    ["missing-file", link("acme/shop", "main", "src/gone.ts#L3"), ours],
  ])("is %s for %s", async (status, text, options) => {
    expect((await check(text, { ...defaults, ...options })).citations).toMatchObject([{ status }]);
  });

  test.each([
    ["ok", "alias.ts:3"],
    ["line-out-of-range", "alias.ts:99"],
    ["external", "secrets.txt:1"],
    ["external", "vendor/zlib/inflate.c:3"],
  ])("is %s for %s, among symlinks and submodules", async (status, text) => {
    const types = { "alias.ts": "symlink", "secrets.txt": "symlink", "vendor/zlib": "submodule" };
    const plain = memorySnapshot({
      ...files,
      "note.md": text,
      "alias.ts": "src/tax.ts",
      "secrets.txt": "../../key",
      "vendor/zlib": "",
    });
    const head = {
      ...plain,
      stat: async (path) => (types[path] ? { type: types[path], size: 9 } : plain.stat(path)),
    };
    expect((await check(text, { ...defaults, head })).citations).toMatchObject([{ status }]);
  });
});

test("a live citation reads its own file and no other version", async () => {
  const read = [];
  const plain = memorySnapshot({ ...files, ".gitignore": "dist", "note.md": "src/tax.ts:3 and total.ts:4" });
  const head = { ...plain, read: (path) => (read.push(path), plain.read(path)) };
  const pullRequestHead = { list: () => Promise.reject(new Error("Listed needlessly.")) };
  await check("", { ...defaults, head, pullRequestHead });
  expect(read.toSorted((a, b) => a.localeCompare(b))).toEqual(["note.md", "src/cart/total.ts", "src/tax.ts"]);
});

test("a subject survives an edit elsewhere", async () => {
  const text = "src/gone.ts:3, Makefile:99 and `isExempt` (`src/tax.ts:3`)";
  const subjects = async (document) =>
    (await check(document, defaults)).findings.map(({ subject }) => subject);
  expect(await subjects(text)).toHaveLength(3);
  expect(await subjects(`# Audit\n\nMore words.\n\n${text}`)).toEqual(await subjects(text));
});
