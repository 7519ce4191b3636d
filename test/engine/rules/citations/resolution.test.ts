import { describe, expect, test } from "vitest";
import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { files } from "../../../analysis/citations/shop.js";
import { check } from "../../../support/check.js";
import { defaults, historyOf, withGone } from "./support.js";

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
