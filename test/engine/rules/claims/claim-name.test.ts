import { expect, test } from "vitest";
import { check, holding, testRule } from "../../../support/check.js";

const files = {
  "src/cart.ts": "export class Cart {\n  addItem() {}\n}\n",
  "src/PriceTag.vue": "<template />\n",
  "docs/design.md": "`roundTotal` rounds.\n",
};
const submodule = { ".gitmodules": '[submodule "money"]\r\n\tpath = libs/money\r\n' };
const row = (cells) => `| Test | Result |\n|---|---|\n| ${cells} |`;
const flagged = (name, text, subject = "roundTotal", more = {}) => ({
  name,
  text,
  expected: [{ subject }],
  ...more,
});
const clean = (name, text, more = {}) => ({ name, text, expected: [], ...more });

// biome-ignore format: a table
testRule("claim-name", { files }, [
  { name: "a passing test", text: row("`test_refund_is_never_doubled` | Pass"), expected: [{ severity: "warning", line: 3, column: 4, fix: holding("mark the row as failed") }] },
  flagged("a name that only a document has", "- [x] Add `roundTotal`"),
  flagged("a method", "- [x] Add `Cart.roundTotal(cents)`"),
  flagged("a name after its file", "- [x] Add `src/cart.ts:roundTotal`"),
  flagged("Ruby's spelling", "- [x] Add `Cart#is_rounded?`", "is_rounded"),
  flagged("Elixir's spelling", "- [x] Add `Cart.round!/2`", "round"),
  flagged("a test with its case", row("`TestTotal/empty` | Pass"), "TestTotal"),
  flagged("a test with its parameter", row("`tests/a.py::test_total[0]` | Pass"), "test_total"),
  flagged("a class without backticks", "- [x] T008 Create TaxRate model in src/cart.ts", "TaxRate"),
  flagged("a function without backticks", "- [x] Implement roundTotal in src/cart.ts"),
  flagged("a call without backticks", "- [x] Totals go through round_total(cents)", "round_total"),
  flagged("a bare function that nothing introduces", "- [x] Totals go through roundTotal"),
  flagged("a bare function in another language", "- [x] 9. roundTotal関数の更新"),
  flagged("a bare component", "- [x] Show the total in CheckoutDialog", "CheckoutDialog"),
  flagged("a bare method of Go's", row("ListInvoices gives the newest first | Pass"), "ListInvoices"),
  clean("products and terms", "- [x] TypeScript compiles in PowerShell, the ExecPlan is done, and jsdom is a devDependency"),
  clean("a product that is spelt like a class", "- [x] Mail it with PostPilotService", { files: { "src/mail.ts": 'fetch("postpilotservice")' } }),
  clean("a key that is only mentioned", "- [x] Sum the cart by its `line_width`"),
  flagged("a key that is added", "- [x] Add `line_width`", "line_width"),
  flagged("a call inside an expression", "- [x] Keep `total = Math.abs(roundTotal(cart))`"),
  clean("an expression's variables and strings", '- [x] Keep `netTotal + log("roundTotal(1)")`'),
  flagged("a declaration with its body", "- [x] Add `struct TaxRate { percent: u8 }`", "TaxRate"),
  flagged("a tag with attributes", "- [x] Add `<TaxNote cents={5} />`", "TaxNote"),
  flagged("a test that a command runs", row("`pytest -k test_total` | Pass"), "test_total"),
  flagged("a step of a flow", row("`roundTotal` → `addItem` → `Cart` | Pass")),
  clean("the old name before an arrow", "- [x] `roundTotal` → `addItem`"),
  flagged("a call in an aside", "- [x] Sum the cart (it goes through `roundTotal()` too)"),
  flagged("names listed in brackets", "- [x] Errors (addItem, CartError)", "CartError"),
  flagged("a script that lacks the component it is named for", "- [x] Add `TaxNote`", "TaxNote", { files: { "src/TaxNote.tsx": "" } }),
  flagged("a new function that is spelt another way", "- [x] Add `add_item(cart)`", "add_item"),
  clean("a mention that is spelt another way", "- [x] The API's `add_item` is faster"),
  flagged("a call that only starts a longer name", "- [x] Add `round_total()`", "round_total", { files: { "a.py": "round_total_up" } }),
  flagged("a name after a plan's label", "- [x] 07-01-PLAN.md - `roundTotal`, and its tests"),
  flagged("a name beside a document that is only referred to", "- [x] Add `roundTotal` per docs/design.md"),
  clean("a name that was put in a document", "- [x] Add `roundTotal` to docs/design.md"),
  clean("a decision", "| Decision | Outcome |\n|---|---|\n| Round late | ✓ Chosen, with `roundTotal` |"),
  clean("work in a submodule", "Work in libs/money.\n\n- [x] Add `roundTotal`", { files: submodule }),
  flagged("work that has nothing to do with the submodule", "- [x] Add `roundTotal`", "roundTotal", { files: submodule }),
  flagged("a verb after an adverb", "- [x] Totals go through safeRound", "safeRound"),
  clean("a verb after a noun", "- [x] Run the editorMount smoke suite"),
  clean("a product", "- [x] Add GitHub sign-in, and the PayPal webhook(s)"),
  flagged("a name in an entry's note", "## Files changed\n\n- `src/cart.ts` - added `roundTotal()`"),
  flagged("a name that only a handoff file has", "- [x] Add `roundTotal`", "roundTotal", { files: { "handoffs/a.json": '{"did": "roundTotal"}' } }),
  flagged("the new name", "- [x] Rename `sumUp` to `roundTotal`"),
  clean("a name in the code", "- [x] Add `Cart.addItem()`"),
  clean("a component that only its file names", "- [x] Add `PriceTag`"),
  clean("an open task", "- [ ] Add `roundTotal`"),
  clean("a failed row", row("`test_refund` | Fail")),
  clean("a removal", "- [x] Remove `roundTotal` from src/cart.ts"),
  clean("a denial", row("No call of `roundTotal` is left | Pass")),
  clean("a choice", "- [x] Keep it in `Cart` or a simple `useCartStore`"),
  clean("a name to keep away from", "- [x] Use `addItem` NOT `pushItem`; `pushItem` is DEPRECATED"),
  flagged("a name alone in brackets", "- [x] Round the total (`roundTotal`)"),
  flagged("a name that ends like a stand-in", "- [x] Add `StatusBar`", "StatusBar"),
  flagged("the owner of an optional field", "- [x] Add an optional note to `LineItem`", "LineItem"),
  clean("a stand-in", "- [x] Accept `useFoo()`, `useX()` and `collectX()`"),
  clean("an aside", "- [x] Sum the cart (the first draft called it `roundTotal`)"),
  clean("a library's method", row("Zoom works with `Emulation.setScale(2)` | Pass")),
  clean("a pattern of tests", "- [x] Run TestTotal_* and TestCart* (5 tests)"),
  clean("a plan's row", row("The cart has a `taxRate` | Pass"), { path: "docs/plans/tax.md" }),
  clean("a plain word", "- [x] Switch on `strict`"),
  clean("an old claim", "- [x] Add `roundTotal`\n\nMore.", { base: "- [x] Add `roundTotal`" }),
]);

test("past the bound on the search, a missing name is not checked", async () => {
  const many = Object.fromEntries(Array.from({ length: 70 }, (_, at) => [`lib/m${at}.ts`, ""]));
  const result = await check("- [x] Add `addItem` and `roundTotal` to src/cart.ts", {
    files: { ...files, ...many },
  });
  expect(result.findings).toEqual([]);
  expect(result.claims.filter(({ type }) => type === "name")).toMatchObject([
    { status: "confirmed", resolved: "src/cart.ts" },
    { status: "not-checked" },
  ]);
});

test.each([
  ["- [x] Commit: `feat(cart): round prices`", []],
  ["- [x] Commit as chore(deps)!: drop Node 18", []],
  ["- [x] Add `revert(order)`", ["revert"]],
  ["- [x] Verify that a bad price gives a `TypeError`", []],
  ["- [x] Add `PriceError`", ["PriceError"]],
])("commits' subjects and built-in errors are no names: %s", async (text, names) => {
  const { findings } = await check(text, { kind: "freeform", files: { "src/cart.ts": "export {};\n" } });
  expect(findings.map(({ subject }) => subject)).toEqual(names);
});
