import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { temporaryRepository } from "../../support/cli.js";
import { report } from "../../support/report.js";

const CODE = { "src/cache.ts": "export const cache = new Map();\n" };
const DEAD = "See `src/gone.ts:4`.\n";

async function findingsOf(repository, ...args) {
  const { stdout } = await repository.run(["check", "--format", "json", ...args]);
  return JSON.parse(stdout).files.map(({ path, findings }) => [path, ...findings.map(({ rule }) => rule)]);
}

describe.each([
  ["little-endian", (bytes) => bytes],
  ["big-endian", (bytes) => bytes.swap16()],
])("UTF-16, %s", (_, order) => {
  const saved = (text) => order(Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"));

  test("is judged as its UTF-8 twin is, and --fix leaves it alone", async () => {
    const text = report().replace(/(Generated\*\*: ).*/, "$1March 2, 2026 10:00 UTC");
    const repository = temporaryRepository({ ...CODE, "reports/a.md": text });
    const twin = await findingsOf(repository);
    expect(twin[0]).toContain("timestamp");
    const file = join(repository.root, "reports/a.md");
    writeFileSync(file, saved(text));
    expect(await findingsOf(repository, "--fix")).toEqual(twin);
    expect(readFileSync(file)).toEqual(saved(text));
  });
});

describe("a document that is a symlink", () => {
  function linkTo(target) {
    const files = { ...CODE, "handoffs/monday.md": DEAD, "notes/status.md": DEAD };
    const repository = temporaryRepository(files);
    symlinkSync(target, join(repository.root, "handoffs/latest.md"));
    return repository;
  }
  const monday = ["handoffs/monday.md", "citation-file"];

  test.each([
    ["a sibling is judged once, under its own name", "monday.md", []],
    [
      "a file that is no document is read through it",
      "../notes/status.md",
      [["handoffs/latest.md", "citation-file"]],
    ],
    ["code is refused", "../src/cache.ts", [["handoffs/latest.md", "file-type"]]],
    ["nothing is refused", "gone.md", [["handoffs/latest.md", "file-type"]]],
    ["itself is refused", "latest.md", [["handoffs/latest.md", "file-type"]]],
  ])("to %s", async (_, target, expected) => {
    expect(await findingsOf(linkTo(target))).toEqual([...expected, monday]);
  });

  test("is read when it is named", async () => {
    expect(await findingsOf(linkTo("monday.md"), "handoffs/latest.md")).toEqual([
      ["handoffs/latest.md", "citation-file"],
    ]);
  });
});
