import { expect, test } from "vitest";
import { check, holding, testRule } from "../../../support/check.js";

const files = { "src/cart.ts": "export const cart = [];\n", ".gitignore": "out/\n" };
const row = (cells) => `| Artifact | Status |\n|---|---|\n| ${cells} |`;
const flagged = (name, text, subject = "src/tax.ts", more = {}) => ({
  name,
  text,
  expected: [{ subject }],
  ...more,
});
const clean = (name, text, more = {}) => ({ name, text, expected: [], ...more });

// biome-ignore format: a table
testRule("claim-file", { files }, [
  { name: "a ticked task", text: "- [x] Add `src/tax.ts`", expected: [{ severity: "warning", line: 1, column: 12, endColumn: 22, fix: holding("untick") }] },
  { name: "a file that is elsewhere", text: "- [x] Add lib/cart.ts", expected: [{ message: holding("is at `src/cart.ts`") }] },
  flagged("no backticks", "- [X] T004 [P] Work out the tax in src/tax.ts"),
  flagged("a line under a task", "- [x] Tax\n  - Create `src/tax.ts`"),
  flagged("a verified row", row("`src/tax.ts` | ✓ VERIFIED")),
  flagged("a File List", "### File List\n\n- src/cart.ts\n- src/tax.ts (new)"),
  flagged("an entry under its folder's", "## Files created\n\n- `src/`\n  - tax.ts", "tax.ts"),
  flagged("a file after a long denial", "- [x] No change to how totals are rounded: see src/tax.ts"),
  flagged("front matter", "---\nkey-files:\n  created: [src/cart.ts, src/tax.ts]\n---\n"),
  flagged("the file that something was removed from", "- [x] Remove the rate from src/tax.ts"),
  flagged("the new name of a renamed file", "- [x] Rename src/vat.ts to src/tax.ts"),
  flagged("what is added after a removal", "- [x] Delete src/vat.ts and add src/tax.ts"),
  flagged("a task that the change ticks", "- [x] Tax\n  - Create src/tax.ts", "src/tax.ts", { base: "- [ ] Tax\n  - Create src/tax.ts" }),
  flagged("a new statement about an old missing file", "- [x] Round every total with src/tax.ts", "src/tax.ts", { base: "- [x] Sketch src/tax.ts" }),
  clean("a file that is there", "- [x] Add `src/cart.ts`, or cart.ts for short"),
  clean("an open task", "- [ ] Add src/tax.ts"),
  clean("a skipped task", "- [x] Add src/tax.ts (skipped)"),
  clean("a failed row", row("`src/tax.ts` | MISSING")),
  clean("a next step", "## Next steps\n\n### New files\n\n- src/tax.ts"),
  clean("a removal", "- [x] Delete src/tax.ts and src/vat.ts"),
  clean("a removal in a list", "## Files changed\n\n- `src/tax.ts` (deleted)"),
  clean("a rename", "## Files changed\n\n- `src/tax.ts` → `src/cart.ts`"),
  clean("an example", "- [x] Accept any module, e.g. src/tax.ts"),
  clean("a glob", "- [x] Lint `src/*.test.ts` and `src/{a,b}.ts`"),
  clean("a file made at run time", "- [x] The export writes `data/orders.csv`"),
  flagged("a path alone in brackets", "- [x] Work out the tax (src/tax.ts)"),
  clean("an aside", "- [x] Sum the cart (the first draft had src/tax.ts)"),
  flagged("a source file in an aside", "- [x] Sum the cart (the rates come from src/tax.ts now)"),
  flagged("a document that a task mentions", "- [x] Closing paragraph for `decisions.md`", "decisions.md"),
  clean("a document beside the code that may write it", "- [x] Render `report.md` in src/cart.ts"),
  flagged("a data file deep in one of our folders", "- [x] In `src/rates/eu.json`, list Malta", "src/rates/eu.json"),
  clean("a path that a line break splits", "- [x] Add `docs/price-\n  list.md`", { files: { "docs/price-list.md": "" } }),
  clean("another letter case", "- [x] Add `button.tsx` and `ui/price-tag.tsx`", { files: { "ui/Button.tsx": "", "ui/PriceTag.tsx": "" } }),
  flagged("another letter case in another folder", "- [x] Add `lib/Cart.ts`", "lib/Cart.ts"),
  clean("two files run together", "- [x] Update go.mod/go.sum", { files: { "server/go.mod": "", "server/go.sum": "" } }),
  clean("a phase whose papers were cleared away", "- [x] 07-01-PLAN.md - Tax"),
  flagged("a paper that its phase lacks", "- [x] 07-02-PLAN.md - Tax", "07-02-PLAN.md", { files: { "phases/07-01-PLAN.md": "" } }),
  clean("a removal in Chinese", "- [x] 删除 `src/tax.ts`"),
  clean("a removal in Japanese", "- [x] `src/tax.ts` を削除"),
  flagged("an arrow to plain words", "- [x] Add `src/tax.ts` → totals are right"),
  flagged("a folder that work was put in", "- [x] Add the rates to `src/tax/`", "src/tax/"),
  flagged("a listed folder", "## Files created\n\n- `src/tax/` - the rates", "src/tax/"),
  clean("a folder that may be empty", "- [x] Create `src/tax/`"),
  clean("a folder that is there", "- [x] Add the rates to src/tax/", { files: { "src/tax/eu/rates.ts": "" } }),
  clean("an ignored folder", "- [x] Add the rates to `src/out/`"),
  clean("the end of a name", "- [x] Add `1.up.sql` and `.down.sql`", { files: { "db/1.up.sql": "", "db/1.down.sql": "" } }),
  clean("an entry's note", "## Files changed\n\n- `src/cart.ts` - works like the one in src/tax.ts"),
  clean("a plan's list", "## New files\n\n- src/tax.ts", { path: "docs/plans/tax.md" }),
  clean("an old claim", "- [x] Add the rates to src/tax.ts.\n\nMore.", { base: "- [x] Add the rates to src/tax.ts" }),
  clean("a citation, which has its own rule", "- [x] Add `src/tax.ts:3`"),
]);

test("every claim is listed with what became of it", async () => {
  const { claims } = await check("- [x] Add cart.ts, src/tax.ts and out/app.js, and lint src/**/index.ts", {
    files,
  });
  expect(claims).toMatchObject([
    { type: "file", status: "confirmed", text: "cart.ts", resolved: "src/cart.ts" },
    { type: "file", status: "contradicted", text: "src/tax.ts" },
    { type: "file", status: "not-checked", detail: holding("Git ignores") },
  ]);
});

test("a path that is spelt another way, or runs files together, says what it stands for", async () => {
  const { claims } = await check("- [x] Update src/Cart.ts, go.mod/go.sum and go.mod/README.md", {
    files: { ...files, "go.mod": "", "go.sum": "" },
  });
  expect(claims).toMatchObject([
    { status: "not-checked", detail: holding("`src/cart.ts`") },
    { status: "confirmed" },
    { status: "not-checked", detail: holding("several files") },
  ]);
});
