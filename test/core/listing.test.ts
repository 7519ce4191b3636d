import { expect, test } from "vitest";
import { listingOf } from "../../src/core/listing.js";
import { memorySnapshot } from "../../src/core/memory-snapshot.js";
import { drive } from "../../src/core/work.js";
import { Session } from "../../src/github/session.js";
import { flowFor, setUp } from "../github/support.js";

const FILES = { "a.md": "", "src/pay.ts": "", "src/tax/rates.ts": "" };

async function onGitHub() {
  const { github, repo } = await setUp({ files: FILES });
  return new Session(flowFor("action", github, repo)).objects.snapshot(repo.sha());
}

test.each([
  ["a list of paths", () => memorySnapshot(FILES)],
  ["folders", onGitHub],
])("from %s, only exact paths are found", async (_, open) => {
  const listing = listingOf(await open());
  const absent = ["", ".", "/a.md", "./a.md", "src/", "src//pay.ts", "a.md/b", "src/../a.md", "A.md"];
  const found = await drive(listing.find(["a.md", "src/tax", "src/tax/rates.ts", ...absent]));
  expect(Object.fromEntries(found)).toEqual({
    "a.md": "file",
    "src/tax": "folder",
    "src/tax/rates.ts": "file",
  });
  const listed = await Promise.all(
    [".", "src", "a.md", "absent"].map((path) => drive(listing.filesIn(path))),
  );
  expect(listed).toEqual([["a.md"], ["src/pay.ts"], [], []]);
});
