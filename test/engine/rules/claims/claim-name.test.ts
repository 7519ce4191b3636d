import { expect, test } from "vitest";
import { check, holding, testRule } from "../../../support/check.js";

const files = {
  "src/cart.ts": "export class Cart {\n  addItem() {}\n}\n",
  "src/PriceTag.vue": "<template />\n",
  "docs/design.md": "`roundTotal` rounds.\n",
};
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
  clean("a stand-in", "- [x] Accept `useFoo()` and `useX()`"),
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
