import { expect, test } from "vitest";
import { commitSnapshot, indexSnapshot } from "../../src/local/git-snapshots.js";
import { workTreeSnapshot } from "../../src/local/work-tree.js";
import { temporaryRepository } from "../support/cli.js";

const found = async (snapshot, words) =>
  (await snapshot.search(words)).map(({ word, path }) => `${word} ${path}`).toSorted();

test("each snapshot searches its own files in any letter case, whatever the user's settings", async () => {
  const repository = temporaryRepository({ "src/a b.ts": "testPayOnce(); testPayOnce(1);\r\n" });
  for (const key of ["grep.lineNumber", "grep.column", "submodule.recurse"])
    repository.git("config", key, "true");
  repository.git("config", "color.ui", "always");
  const commit = repository.git("rev-parse", "HEAD");
  repository.write({ "staged.ts": "refundOnce" });
  repository.git("add", "staged.ts");
  repository.write({ "né.ts": "refundOnce", ".gitignore": "staged.ts\nout.js", "out.js": "refundOnce" });
  const words = ["payOnce", "refundOnce"];

  expect(await found(commitSnapshot(repository.root, commit), words)).toEqual(["testPayOnce src/a b.ts"]);
  expect(await found(indexSnapshot(repository.root), words)).toEqual([
    "refundOnce staged.ts",
    "testPayOnce src/a b.ts",
  ]);
  expect(await found(workTreeSnapshot(repository.root), ["refundOnce"])).toEqual([
    "refundOnce né.ts",
    "refundOnce staged.ts",
  ]);
  expect(await found(workTreeSnapshot(repository.root), ["nowhere"])).toEqual([]);
});

test("a search that git cannot make is not taken for one that found nothing", async () => {
  const { root } = temporaryRepository();
  expect(await commitSnapshot(root, "0".repeat(40)).search(["payOnce"])).toBeUndefined();
});

test("source that is kept out of diffs is searched, and a binary is not", async () => {
  const { root } = temporaryRepository({
    ".gitattributes": "*.go -diff\n",
    "pay.go": "payOnce",
    "pay.pyc": "\0payOnce",
  });
  expect(await found(commitSnapshot(root, "HEAD"), ["payOnce"])).toEqual(["payOnce pay.go"]);
});
