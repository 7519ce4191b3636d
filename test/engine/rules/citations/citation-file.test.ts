import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { lines } from "../../../analysis/citations/shop.js";
import { holding, testRule } from "../../../support/check.js";
import { defaults, error, historyOf, warning, withGone } from "./support.js";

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
