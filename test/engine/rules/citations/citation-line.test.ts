import { lines } from "../../../analysis/citations/shop.js";
import { holding, testRule } from "../../../support/check.js";
import { defaults, error, warning } from "./support.js";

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
    ["`src/tax.ts:3` is called by the cart (`:99`).", [{ severity: "notice" }]],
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

testRule("citation-line", defaults, [
  ...[
    ["- `total()` — discovers Makefile (line 70-90)", warning],
    ["- `total()` — discovers src/tax.ts (line 70-90)", warning],
    ["- Parses `src/tax.ts` on line 99", warning],
    ["total() can parse `README.md` and `src/tax.ts` (line 99)", warning],
    ["`total()` looks for the rate in `src/tax.ts` (lines 90-99)", warning],
    ["### `src/cart/total.ts`\n\n- Fall back to `src/tax.ts` (line 99)", warning],
    ["- `src/cart/total.ts`\n  - Wrapper around `src/tax.ts` (line 99)", warning],
    ["`src/tax.ts:3` listens on `:9809`.", []],
    ["The bug lives at `src/tax.ts` line 99.", error],
    ["`total()` is defined in `src/tax.ts` (line 99).", error],
    ["- `total()` — `src/tax.ts` (line 99)", error],
    ["`total()` (`src/tax.ts`, line 99)", error],
    ["`total()` discovers line 99 of `src/tax.ts`.", error],
    ["### `src/cart/total.ts`\n\n- `src/tax.ts` (line 99) has the rate", error],
    ["`total()` discovers `src/tax.ts:99`.", error],
    ["Target repository: ~/ledger\n\nsrc/tax.ts:99", error],
  ].map(([text, expected]) => ({ name: text, text, expected })),
  {
    name: "a Git LFS pointer",
    files: { "data.csv": "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n" },
    text: "data.csv:500",
    expected: [],
  },
]);

testRule(
  "citation-line",
  { ...defaults, files: { "package.json": lines(3), "src/a.ts": lines(30), "src/b.ts": lines(300) } },
  [
    ["- Discover package.json (line 70)", warning],
    ["The check for `package.json` on line 70 is slow.", warning],
    ["It will read package.json (line 70).", warning],
    ["## src/b.ts\n\n1. `package.json` (line 70) is opened first", warning],
    ["## src/b.ts\n\n### Start\n\n- Fall back to `src/a.ts` (line 70)", warning],
    ["## src/b.ts\n\n## Start\n\n- Fall back to `src/a.ts` (line 70)", error],
    ["The script is in `package.json` (line 70).", error],
    ["Updated `package.json` line 70.", error],
    ["- `package.json` line 70 pins it", error],
    ["src/a.ts line **212**", error],
    ["src/a.ts&nbsp;line&nbsp;212", error],
    ["src/a.ts::212", error],
    ["src/a.ts:#212", error],
    ["src/a.ts:(212)", error],
  ].map(([text, expected]) => ({ name: text, text, expected })),
);

testRule("citation-line", defaults, [
  {
    name: "lines alone, which may be an earlier file's",
    text: "It throws (`src/tax.ts:20`), and the handler saves it at `:627`.",
    expected: [{ severity: "notice" }],
  },
  { name: "a file in a remark on a line", text: "L341 (`Makefile` lock to extend)", expected: [] },
  { name: "a file in brackets after its line", text: "L341 (`Makefile`)", expected: error },
  {
    name: "a slip that is repeated",
    text: "See Makefile:1-21.\n\nAgain, Makefile:1-21.",
    expected: [{ severity: "warning" }, { severity: "notice" }],
  },
]);
