import { expect, test } from "vitest";
import { files, TAX } from "../../../analysis/citations/shop.js";
import { check, holding, testRule } from "../../../support/check.js";

const defaults = { kind: "freeform", files };
const fenced = (lead, code, language = "ts") => `${lead}\n\n\`\`\`${language}\n${code}\n\`\`\``;
const BODY = "const exact = netCents * STANDARD_RATE;\nreturn roundHalfEven(exact);";
const INVENTED = "const table = await loadRates(region);\nreturn table.lookup(postcode);";
const at = (line) => [{ severity: "warning", message: holding(`it is at line ${line}`) }];
const nowhere = [{ severity: "warning", message: holding("nowhere") }];

testRule("citation-quote", defaults, [
  { name: "drifted code", text: "`src/tax.ts:8`: `return roundHalfEven(exact);`", expected: at(32) },
  ...[26, 27, 28].map((line) => ({
    name: `code ${32 - line} lines further down`,
    text: `\`src/tax.ts:${line}\`: \`return roundHalfEven(exact);\``,
    expected: at(32),
  })),
  { name: "a drifted symbol", text: "`isExempt()` (`src/tax.ts:8`)", expected: at(45) },
  { name: "a drifted label", text: "isExempt@tax.ts:8", expected: at(45) },
  { name: "a drifted block", text: fenced("**File:** `src/tax.ts:8-9`", BODY), expected: at(31) },
  {
    name: "grep output",
    text: fenced("Output:", "src/tax.ts:8:  return roundHalfEven(exact);", ""),
    expected: at(32),
  },
  {
    name: "a code column",
    text: "| File | Line | Code |\n|-|-|-|\n| src/tax.ts | 8 | `isExempt` |",
    expected: at(45),
  },
  {
    name: "a snippet in data",
    path: "a.yml",
    text: "{ file: src/tax.ts, line: 8, symbol: isExempt }",
    expected: at(45),
  },
  {
    name: "a code property",
    path: "a.yml",
    text: "{ file: tax.ts, line: 8, code: isExempt }",
    expected: at(45),
  },
  ...[
    { name: "a selector of the cited element", line: 20, expected: [] },
    { name: "a selector of another element", line: 10, expected: at(1) },
  ].map(({ line, ...row }) => ({
    ...row,
    files: { "page.html": `<a href="#order-list">\n${"<br>\n".repeat(18)}<div id="order-list">\n` },
    text: `\`#order-list\` at page.html:${line}`,
  })),
  { name: "an error's code", path: "a.yml", text: "{ file: tax.ts, line: 8, code: BAD_RATE }", expected: [] },
  {
    name: "a code field",
    text: "- File: `src/tax.ts:8`\n  Code: `return roundHalfEven(exact);`",
    expected: at(32),
  },
  { name: "what a line calls", text: "`src/tax.ts:8` calls `roundHalfEven(exact)`", expected: at(32) },
  {
    name: "criticised code",
    text: "`isExempt` (`src/tax.ts:8`) does not check the region.",
    expected: at(45),
  },
  { name: "code said not to exist", text: "`loadRates` in `src/tax.ts:8` does not exist.", expected: [] },
  {
    name: "a plain word that the file declares",
    files: { "pay.py": `${"pass\n".repeat(20)}def refund(order):\n  pass\n` },
    text: "`refund` (`pay.py:3`)",
    expected: at(21),
  },
  { name: "a plain word that it only uses", text: "`books` (`src/tax.ts:8`)", expected: [] },
  {
    name: "the end of a longer constant",
    files: { "a.go": `${"\n".repeat(20)}return RPC_CREATE_SNAPSHOT\n` },
    text: "`a.go:3` contains `CREATE_SNAPSHOT`",
    expected: [],
  },
  { name: "an invented symbol", text: "`loadRates` in `src/tax.ts:3`", expected: nowhere },
  { name: "an altered statement", text: "`src/tax.ts:3`: `const STANDARD_RATE = 0.25;`", expected: nowhere },
  { name: "an invented block", text: fenced("`src/tax.ts:31`:", INVENTED), expected: nowhere },
  {
    name: "a shortened number",
    files: { "a.py": "MAX_ITEMS = 100\n" },
    text: "`a.py:1`: `MAX_ITEMS = 10`",
    expected: nowhere,
  },
  { name: "an invented call", text: "`src/tax.ts:31`: `eval(price)`", expected: nowhere },
  { name: "Cursor's fence, drifted", text: fenced("", BODY, "8:9:src/tax.ts"), expected: at(31) },
  {
    name: "a caption under its block",
    text: `${fenced("", BODY)}\n${fenced("Source: `src/tax.ts:31`", "export function taxOn(netCents) {")}`,
    expected: [],
  },
  ...[
    "## Proposed changes\n\n- `src/tax.ts:8`: `roundHalfEven(exact)`",
    "Add these lines:\n\n- `src/tax.ts:8`: `roundHalfEven(exact)`",
    "| File | Line | Code | Status |\n|-|-|-|-|\n| src/tax.ts | 8 | `isExempt` | ❌ MISSING |",
    "| Location | Replacement |\n|-|-|\n| `src/tax.ts:8` | `roundHalfEven(exact)` |",
    "---\nsuggested_fixes: [{ file: src/tax.ts, line: 8, code: isExempt }]\n---\n",
    "It bypasses `roundHalfEven(exact)` (`src/tax.ts:8`).",
    "`src/tax.ts:8`: `roundHalfEven(exact)` is skipped on this path.",
  ].map((text) => ({ name: `code that is not there yet: ${text}`, text, expected: [] })),
  ...[
    ["a string", `def load_rows():\n  sql = """\nSELECT 1\n"""\n${"  pass\n".repeat(9)}`],
    ["a label", `int load_rows() {\n#ifdef A\n#endif\nout:\n${"  x();\n".repeat(9)}}\n`],
  ].map(([name, source]) => ({
    name: `a body that runs on past ${name} at the margin`,
    files: { "rows.txt": source },
    text: "`load_rows()` (`rows.txt:12`)",
    expected: [],
  })),
  { name: "a label that is no symbol", text: "vatRounding@tax.ts:8", expected: [] },
  { name: "a path in a code span", text: "`src/tax.ts:8`: `src/round_half.ts`", expected: [] },
  {
    name: "abridged code",
    text: "`src/tax.ts:19`: `if (netCents < 0) throw new RangeError(...)`",
    expected: [],
  },
  { name: "code said to be absent", text: "`src/tax.ts:31`: `loadRates()` is never called", expected: [] },
  { name: "proposed code", text: fenced("Change `src/tax.ts:31` to:", INVENTED), expected: [] },
  {
    name: "a block under a list of places",
    text: fenced("- `src/tax.ts:3`\n- `src/tax.ts:8`", BODY),
    expected: [],
  },
  {
    name: "a message about the code",
    text: "`src/tax.ts:31` (`RateTable has no such attribute here`)",
    expected: [],
  },
  {
    name: "a chain that only ends in a known name",
    text: "`src/tax.ts:8`: `exact.round().roundHalfEven()`",
    expected: [],
  },
  { name: "a translation", text: fenced("`src/tax.ts:31`:", INVENTED, "go"), expected: [] },
  {
    name: "the next citation's code",
    text: "`taxOn` (`src/tax.ts:18`) - `isExempt` (`src/tax.ts:45`)",
    expected: [],
  },
  {
    name: "code that this change removed",
    baseFiles: { "src/tax.ts": `${TAX}loadRates();` },
    text: "`loadRates` in `src/tax.ts:3`",
    expected: [],
  },
]);

test.each([
  ["matches", "`src/tax.ts:32`: `return roundHalfEven( exact )`"],
  ["matches", "`src/tax.ts:45` - `item.category === 'books'`"],
  ["matches", "`taxOn()` (`src/tax.ts:31`)"],
  ["matches", fenced("`src/tax.ts:31-32`", `// ...\n${BODY} // rounds`)],
  ["elsewhere", "`isExempt` (`src/tax.ts:8`)"],
  ["not-found", "`loadRates` (`src/tax.ts:8`)"],
  [undefined, fenced("`src/tax.ts:31-32`", `${BODY}\nawait audit.record(exact);`)],
  [undefined, "The rate is fixed (`src/tax.ts:3`)."],
])("the quote is %s in %j", async (quote, text) => {
  expect((await check(text, defaults)).citations.map((citation) => citation.quote)).toEqual([quote]);
});

async function fixed(text) {
  const { findings } = await check(text, defaults);
  const edits = findings.flatMap(({ edit }) => edit ?? []).toSorted((a, b) => b.column - a.column);
  return edits.reduce(
    (result, { column, from, to }) =>
      result.slice(0, column - 1) + result.slice(column - 1).replace(from, to),
    text,
  );
}

test.each([
  ["`src/tax.ts:8`: `return roundHalfEven(exact);`", "`src/tax.ts:32`: `return roundHalfEven(exact);`"],
  ["`isExempt` (`src/tax.ts:400`)", "`isExempt` (`src/tax.ts:45`)"],
  ["`isExempt` (src/tax.ts#L8)", "`isExempt` (src/tax.ts#L45)"],
  ["`isExempt` (`/w/shop/src/tax.ts:8`)", "`isExempt` (`src/tax.ts:45`)"],
  ["`isExempt` (`/w/shop/src/tax.ts:400`)", "`isExempt` (`src/tax.ts:45`)"],
  [fenced("`src/tax.ts:8–9`", BODY), fenced("`src/tax.ts:31–32`", BODY)],
])("one run repairs %j", async (text, repaired) => {
  expect(await fixed(text)).toBe(repaired);
  expect(await fixed(repaired)).toBe(repaired);
});

test.each([
  "`STANDARD_RATE` (`src/tax.ts:55`)",
  "`isExempt` (`src/tax.ts:8-12`)",
  "`rules.isExempt` (`src/tax.ts:8`)",
  "`isExempt` (`src/tax.ts:8,12`)",
  "`isExempt` (`src/tax.ts:8:14`)",
  "The rate that is read by `isExempt` (`src/tax.ts:3`) is low.",
  "`src/tax.ts:3`: `isExempt` reads this constant.",
  "`src/tax.ts:8`: `HalfEven(exact);`",
  "---\nfile: src/tax.ts\nline: 8\nend_line: 8\nsymbol: isExempt\n---\n",
  "`isExempt` ([tax.ts:8](src/tax.ts#L8))",
  "[the rate](/home/sam/shop/src/tax.ts#L3)",
])("%j draws a finding, and has no one right repair", async (text) => {
  expect((await check(text, defaults)).findings).toHaveLength(1);
  expect(await fixed(text)).toBe(text);
});

testRule("citation-quote", defaults, [
  ...[
    "Fixed the rounding in `src/tax.ts:31`: `return bankersRound(exact);`",
    "We use `loadRates()` (`src/tax.ts:31`).",
    "The new `loadRates()` (`src/tax.ts:31`) reads the table.",
    "After the fix, `src/tax.ts:31` reads `return bankersRound(exact);`",
    "Changed `src/tax.ts:31`: `return bankersRound(exact);`",
    "A guard was added at `src/tax.ts:31`: `assertRegion(region);`",
    "Replaced the loop with `loadRates()` (`src/tax.ts:31`).",
    "- [x] Add `loadRates()` (`src/tax.ts:31`)",
    fenced("Fixed in `src/tax.ts:31`:", INVENTED),
  ].map((text) => ({ name: `a report's words: ${text}`, text, expected: nowhere })),
  ...[
    "Add `loadRates()` (`src/tax.ts:31`).",
    "**Fix:** `loadRates()` at `src/tax.ts:31`",
    "Use `loadRates()` (`src/tax.ts:31`).",
    "- [ ] The new `loadRates()` (`src/tax.ts:31`) reads the table",
    "Replaced `loadRates()` (`src/tax.ts:31`).",
    "It should use `loadRates()` (`src/tax.ts:31`).",
  ].map((text) => ({ name: `a request's words: ${text}`, text, expected: [] })),
]);

testRule("citation-quote", defaults, [
  {
    name: "in a review finding that is dealt with",
    text: "- [x] [AI-Review][High] `src/tax.ts:8`: `return roundHalfEven(exact);`",
    expected: [{ severity: "notice" }],
  },
]);
