import { expect, test } from "vitest";
import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { files, lines } from "../../../analysis/citations/shop.js";
import { check, holding, testRule } from "../../../support/check.js";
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
    expected: [{ severity: "warning", fix: holding("src/tax.ts") }],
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
    name: "a folder that the text names, but not as a project",
    text: "Fees come from fee-engine: fee-engine/src/fees.ts:3",
    expected: error,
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
    name: "several files of one invented folder",
    text: "a-b/x.rs:1 a-b/y.rs:1 a-b/z.rs:1 w.rs:1",
    expected: [...error, ...error, ...error, ...error],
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

const cases = (expected, options, texts) => texts.map((text) => ({ name: text, text, expected, ...options }));
const services = {
  "03_billing_service/app.py": lines(20),
  "packages/api-server/src/mount.ts": lines(20),
  "phases/02-auth/02-PLAN.md": lines(20),
};
const manifests = {
  ...files,
  "package.json":
    '{ "name": "shop", "main": "dist/index.js", "dependencies": { "express": "^5", "react-dom": "19", "stripe": "1" } }',
  "Cargo.toml": '[dependencies]\nyrs = "0.19"\n',
  "requirements.txt": "typing-extensions>=4\n",
};

testRule("citation-file", defaults, [
  ...cases(warning, { files: { ".husky/pre-commit": "x" } }, [".husky/_/pre-commit:1"]),
  ...cases([{ severity: "warning", message: holding("1 more") }, { severity: "notice" }], {}, [
    "/home/sam/other/a.py:3 and /home/sam/other/b.py:4",
    "LedgerKit does it in `book.py:3`.\n\nSee /home/sam/LedgerKit/book.py:3.",
  ]),
  ...cases([...error, ...warning], {}, ["It is in `book.py:3`.\n\nSee /home/sam/LedgerKit/book.py:3."]),
  ...cases([], {}, ['```json\n{ "source": "demo/app.js:3" }\n```']),
  ...cases(warning, {}, ['```json\n{ "source": "src/app.js:3" }\n```', "```\ndemo/app.js:3: failed\n```"]),
  ...cases(warning, { files: services }, [
    "03/app.py:12",
    "03_billing/app.py:12",
    "billing/app.py:12",
    "03_bil.../app.py:12",
    "packages/api/src/mount.ts:3",
    "02/PLAN.md:3",
    "packages/api-server/mount.ts:3",
  ]),
  ...cases(error, { files: services }, ["03/app.py:21", "04/app.py:12", "bill/app.py:12", "03/other.py:1"]),
  ...cases(warning, {}, [
    "Create `src/New.tsx`. When done, `src/New.tsx` line 1 is the directive.",
    "1. **Create** a component in `src/New.tsx`\n2. Check `New.tsx:1`",
    "- [ ] T004 [P] Create the model in src/new.py\n\nThen see src/new.py:3.",
    "We will create `src/New.tsx`.\n\n`src/New.tsx:1` is the directive.",
    "`src/New.tsx` (to be created)\n\n`src/New.tsx:1` is the directive.",
    "We will add `src/New.tsx`. Then `src/New.tsx:1` is the directive.",
    "src/generated/client.ts:30",
    "The docs are in `/home/sam/ledger/handbook`. See `handbook/index.md:3`.",
    "We leave the FastLED library alone.\n\n`FastLED.cpp:541` draws it.",
    ".env.local:3",
    "package-lock.json:300",
    "my-checkout/src/tax.ts:3",
    ".git/hooks/pre-commit.sh:1",
    "web/.next/server/page.js:10",
    "proto/cart_pb2.py:40",
    "target/debug/build/out.rs:2",
  ]),
  ...cases(error, {}, [
    "Created `src/New.tsx`. `src/New.tsx` line 1 is the directive.",
    "- [x] Create `src/New.tsx`\n\nSee `src/New.tsx:1`.",
    "The script creates `src/New.tsx`. See `src/New.tsx:1`.",
    "Create a test from `src/New.tsx:1`.",
    "src/Tax.ts:300",
    "The payment-service checks it, in `payment-service/src/a.ts:10`.",
    "Create `src/Other.tsx`. See `src/New.tsx:1`.",
    "`src/New.tsx` (new)\n\nSee `src/New.tsx:1`.",
    "dist/index.js:3",
  ]),
  ...cases(warning, { files: manifests }, [
    "react-dom.development.js:1200",
    "typing_extensions.py:40",
    "It throws in express's `router.js:12`.",
    "In the `yrs` crate, `transaction.rs:88` takes the lock.",
    "Express 5's error listener fires\nfor each route (verified in `layer.js:95`).",
    "See yrs `doc.rs:12`.",
    "In Express, `layer.js:95` catches it.",
    "## express internals\n\n`layer.js:95` catches it.",
    "`layer.js:95` in express catches it.",
    "dist/index.js:3",
  ]),
  ...cases(
    [],
    {
      files: {
        "package.json": '{"dependencies":{"@a/query-core":"latest"}}',
        "requirements.txt": "PyYAML\n",
      },
    },
    ["query-core/src/query.ts:4", "yaml/loader.py:4"],
  ),
  ...cases(error, { files: manifests }, [
    "stripe.ts:12",
    "- We use express's router\n- The route is `router.js:12`",
    "It throws in koa's `router.js:12`.",
    "We use `express`. The route is `router.js:12`.",
    "With `express`, `src/router.js:12` is the route.",
  ]),
  ...[
    {
      excuse: "an ignore rule",
      text: "lib/gone.ts:3",
      added: { ".gitignore": "lib/gone.ts" },
      trusted: warning,
    },
    {
      excuse: "a nested ignore file",
      text: "src/gone.ts:3",
      added: { "src/.gitignore": "gone.ts" },
      trusted: warning,
    },
    {
      excuse: "a package",
      text: "fees/a.js:3",
      added: { "package.json": '{ "dependencies": { "fees": "1" } }' },
      trusted: [],
    },
    {
      excuse: "a Python requirement",
      text: "fees/a.py:3",
      added: { "requirements.txt": "fees==1.0" },
      trusted: [],
    },
    {
      excuse: "an output folder",
      text: "dist/a.js:3",
      added: { "package.json": '{ "main": "dist/a.js" }' },
      trusted: warning,
    },
  ].flatMap(({ excuse, text, added, trusted }) => [
    {
      name: `${excuse} that the change adds`,
      text,
      files: { ...files, ...added },
      baseFiles: files,
      expected: error,
    },
    {
      name: `${excuse} that the base has`,
      text,
      baseFiles: { ...files, ...added },
      expected: trusted,
    },
  ]),
  ...cases(
    [{ severity: "warning", message: holding("Not checked: 2 citations") }],
    { repository: "acme/shop" },
    [
      "Target repository: `~/other-project`",
      "**Target repo:** ../ledger (read only)",
      "---\nrepository: ledger\n---",
      "# Study\n\n| Repository | https://github.com/acme/ledger |\n|-|-|",
      "# Study\n\n## Scope\n\n- **Codebase under review**: acme/ledger",
      "This document is about the `ledger` repository.",
      "# Study\n\n- **Codebase**: `../ledger`",
      "# Study\n\n**Project:** https://github.com/acme/ledger",
      "# Study\n\n## Target repository\n\n`~/ledger`",
      "# Analysis of https://github.com/acme/ledger",
      "All work happens in the `ledger` repo.",
      "All paths are relative to `~/code/ledger`.",
    ].map((header) => `${header}\n\nsrc/gone.ts:3, lib/b.py:4 and src/tax.ts:3`),
  ),
  ...cases(
    error,
    { repository: "acme/shop" },
    [
      "Target repository: `~/code/shop`",
      "Target repository: this repository",
      "---\nrepository: Shop\n---",
      "**Repository**: git@github.com:acme/shop.git",
      "**Repository**: [Repository name]",
      "**Repository**:",
      "**Repository**: upstream-owner/shop",
      "**Project**: Checkout",
      "# Review of https://github.com/acme/shop/pull/3",
    ].map((header) => `${header}\n\nsrc/gone.ts:3`),
  ),
  ...cases(error, {}, [
    "---\nrepository: shop\n---\nsrc/gone.ts:3",
    "---\nrepository: acme/shop\ngit_commit: abc1234\n---\nsrc/gone.ts:3",
  ]),
  ...cases(error, { repository: "acme/shop", history: historyOf({ abc1234: files }) }, [
    "---\nrepository: former-name\ngit_commit: abc1234\n---\nsrc/gone.ts:3",
  ]),
  ...cases(error, { files: manifests }, ["Target repository: ~/shop\n\nsrc/gone.ts:3"]),
]);

const modules = [
  "src/lsp.py src/mcp/__init__.py src/card.ts src/user_service.py src/invoice.ts src/hooks.ts",
  "plans/02-PLAN.md a/index.ts b/index.ts x/db.go y/db.go lib/rates.css",
].flatMap((row) => row.split(" "));

test.each([
  ["src/mcp.py", "src/mcp/__init__.py"],
  ["src/hooks/index.ts", "src/hooks.ts"],
  ["src/userService.py", "src/user_service.py"],
  ["src/invioce.ts", "src/invoice.ts"],
  ["src/invoice.tsx", "src/invoice.ts"],
  ["lib/invoice.ts", "src/invoice.ts"],
  ["pkg/x/db.go", "x/db.go"],
  ["src/dap.py", undefined],
  ["src/cart.ts", undefined],
  ["plans/03-PLAN.md", undefined],
  ["c/index.ts", undefined],
  ["z/db.go", undefined],
  ["lib/rates.py", undefined],
  ["lib/invoices.ts", undefined],
])("for %s it suggests %s", async (path, meant) => {
  const { findings } = await check(`${path}:1`, {
    ...defaults,
    files: Object.fromEntries(modules.map((one) => [one, "x"])),
  });
  expect(findings.map(({ fix }) => /If you meant `(.*?)`/.exec(fix)?.[1])).toEqual([meant]);
});

testRule(
  "citation-file",
  {
    ...defaults,
    files: { ...files, "db/018_add_rooms.down.sql": lines(9), "ui/Editor.Panel.tsx": lines(9) },
  },
  [
    ["`018_...down.sql:3`", []],
    ["`db/018…rooms.down.sql:3`", []],
    ["`019_...down.sql:3`", error],
    ["and its `.down.sql:1-8`", []],
    ["and its `.up.sql:1-8`", error],
    ["after `~total.ts:15`", []],
    ["`Panel.tsx:3`", [{ severity: "notice" }]],
    ["`rooms.down.sql:3`", warning],
    ["`.../NOTES.md:3`", warning],
    ["Ledger uses us, and ledger pins us. Ask ledger: `ledger/lib/a.ex:3`.", warning],
    ["Ledger uses us: `ledger/lib/a.ex:3`.", error],
    ["Ledger uses us, and ledger pins us. Ask ledger: `ledger/a.ex:3`.", error],
    ["`Panel.tsx:30`", error],
    ["[`018.down.sql:7`](db/018_add_rooms.down.sql#L7)", []],
    ["[`018.down.sql:7`](db/019_add_rooms.down.sql#L7)", error],
    ["- `plan.md`：12 周蓝图", []],
    ["- plan.md：12-15个问题", []],
    ["- `plan.md`：12", warning],
    ["- `plan.md：12` 定义了", error],
    ["- [x] [Review][Patch] The chip is raw [src/chip.ts:7]", warning],
    ["- [x] Review the chip [src/chip.ts:7]", error],
  ].map(([text, expected]) => ({ name: text, text, expected })),
);
