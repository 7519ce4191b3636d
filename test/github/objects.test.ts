import { expect, test } from "vitest";
import { compare } from "../../src/github/comparison.js";
import { Session } from "../../src/github/session.js";
import { flowFor, setUp, source } from "./support.js";

async function connect(options) {
  const { github, repo } = await setUp(options);
  return { github, repo, session: new Session(flowFor("action", github, repo)) };
}

test.each([undefined, 4])("a snapshot tells entries apart (tree limit: %s)", async (treeLimit) => {
  const files = { "a/b/é f.md": "1234", "a/link": { symlink: "b" }, "a/sub": { submodule: "1".repeat(40) } };
  const { repo, session } = await connect({ files, treeLimit });
  const snapshot = session.objects.snapshot(repo.sha());
  const paths = [...Object.keys(files), "src/pay.ts", "a/b", "a/link/é f.md", "absent"];
  const types = await Promise.all(paths.map(async (path) => (await snapshot.stat(path))?.type));
  expect(types).toEqual(["file", "symlink", "submodule", "file", undefined, undefined, undefined]);
  expect((await snapshot.list()).toSorted()).toEqual(paths.slice(0, 4));
  expect(Buffer.from(await snapshot.read("a/link")).toString()).toBe("b");
});

test("a blob that two commits hold is fetched once", async () => {
  const { github, repo, session } = await connect();
  const commits = [repo.sha(), repo.commit("main", { "other.txt": "x" })];
  await Promise.all(commits.map((commit) => session.objects.snapshot(commit).read("src/pay.ts")));
  expect(github.requestsTo("/git/blobs/")).toHaveLength(1);
});

test("commits are found by a short id, not by a branch's name, and only so many", async () => {
  const { repo, session } = await connect();
  const { objects } = session;
  repo.setBranch("deadbeef", repo.sha());
  expect(await objects.commit(repo.sha().slice(0, 8).toUpperCase())).toBe(objects.snapshot(repo.sha()));
  expect(await objects.commit("deadbeef")).toBe("missing");
  const answers = await Promise.all(
    Array.from({ length: 29 }, (_, index) => objects.commit(`abcde${10 + index}`)),
  );
  expect(answers).toEqual([...Array(28).fill("missing"), "unknown"]);
});

test("past the 300 files of a comparison, an edited rename is still followed", async () => {
  const { repo, session } = await connect({ files: { "z/old.md": source("old"), "z/gone.md": "Gone" } });
  const pull = repo.openPull({
    files: {
      ...Object.fromEntries(Array.from({ length: 320 }, (_, index) => [`assets/${index}`, `${index}`])),
      "src/pay.ts": "Edited",
      "z/gone.md": null,
      "z/new.md": { renamedFrom: "z/old.md", content: `${source("old")}More\n` },
    },
  });
  const { changes } = await compare(session, repo.sha(), pull.headSha, pull);
  expect(changes.slice(320)).toEqual([
    { path: "src/pay.ts", status: "modified" },
    { path: "z/new.md", status: "renamed", previousPath: "z/old.md" },
    { path: "z/gone.md", status: "removed" },
  ]);
});

test("a merge base's files are known from the head's, with no request", async () => {
  const { github, repo, session } = await connect({
    files: { "a/old.md": source("old"), "a/gone.md": "Gone", "b.md": "B" },
  });
  const pull = repo.openPull({
    files: {
      "a/gone.md": null,
      "b.md": "Edited",
      "c/added.md": "C",
      "c/new.md": { renamedFrom: "a/old.md" },
    },
  });
  const comparison = await compare(session, repo.sha(), pull.headSha, pull);
  await session.objects.snapshot(pull.headSha).list();
  github.requests.length = 0;
  expect(await session.objects.snapshotBefore(pull.headSha, comparison).list()).toEqual([
    "a/gone.md",
    "a/old.md",
    "b.md",
    "src/pay.ts",
  ]);
  expect(github.requests).toEqual([]);
});
