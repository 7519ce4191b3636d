import { expect, test } from "vitest";
import { reconcilePullRequest } from "../../src/github/flow.js";
import { Session } from "../../src/github/session.js";
import { flowFor, REPORT, report, setUp, source } from "./support.js";

const many = (length, pathOf) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [pathOf(index), `${index}`]));
const listingsOfRoot = (github, repo) =>
  github.requestsTo(({ path, query }) => query.recursive && repo.objects.commits.has(path.split("/").at(-1)));

test.each([
  ["nothing to check", { "src/pay.ts": "Edited", "lib/tax/new.ts": "New" }],
  [
    "a report of exact paths, times and a port",
    { [REPORT]: report("src/pay.ts:7 since 09:00 UTC+05:30 on localhost:3000") },
  ],
  ["more files than a comparison lists", many(320, (index) => `assets/icons/${index}.svg`)],
])("a pull request with %s lists no whole commit", async (_, files) => {
  const { github, repo } = await setUp({
    files: { "lib/tax/rates.ts": source("rate"), "other/a.ts": "", "third/b.ts": "B" },
  });
  const { number } = repo.openPull({ files });
  expect((await reconcilePullRequest(flowFor("action", github, repo), number)).conclusion).toBe("success");
  expect(listingsOfRoot(github, repo)).toEqual([]);
  expect(github.requestsTo(repo.objects.entry(repo.sha(), "other").sha)).toEqual([]);
  expect(github.requests.length).toBeLessThan(25);
});

test.each([250, 303, 304, 500])(
  "a listing that is cut at %i entries is used as far as it goes",
  async (treeLimit) => {
    const files = many(400, (index) => `p${index % 8}/d${index}/é.ts`);
    const { github, repo } = await setUp({ files, treeLimit });
    const paths = await new Session(flowFor("action", github, repo)).objects.snapshot(repo.sha()).list();
    expect(paths.toSorted()).toEqual([...Object.keys(files), "src/pay.ts"].toSorted());
    expect(github.requests.length).toBeLessThan(10);
  },
);

test.each([undefined, 500])(
  "hundreds of folders take a few dozen requests (tree limit: %s)",
  async (treeLimit) => {
    const files = many(400, (index) => `p${index % 4}/d${index}/file.ts`);
    const { github, repo } = await setUp({ files, treeLimit });
    const snapshot = new Session(flowFor("action", github, repo)).objects.snapshot(repo.sha());
    const entries = await Promise.all(Object.keys(files).map((path) => snapshot.stat(path)));
    expect(entries.filter((entry) => entry?.type !== "file")).toEqual([]);
    expect(github.requests.length).toBeLessThan(50);
  },
);

test("of a second commit, only the folder that differs is listed", async () => {
  const { github, repo } = await setUp({ files: many(9, (index) => `p${index}/lib/file.ts`) });
  const { objects } = new Session(flowFor("action", github, repo));
  const [earlier, later] = [repo.sha(), repo.commit("main", { "p3/lib/new.ts": "New" })];
  const paths = await objects.snapshot(earlier).list();
  await objects.snapshot(later).stat("README.md");
  expect((await objects.snapshot(later).list()).toSorted()).toEqual([...paths, "p3/lib/new.ts"].toSorted());
  expect([listingsOfRoot(github, repo).length, github.requests.length]).toEqual([1, 3]);
});
