import { execFileSync } from "node:child_process";
import { afterEach, beforeEach, expect, test } from "vitest";
import { client } from "./client.js";
import { startGitHub } from "./index.js";

const LONG = Array.from({ length: 20 }, (_, line) => `line ${line}\n`).join("");
const names = (files) => files.map((file) => file.filename);
const numbers = (reply) => reply.data.map((pull) => pull.number);
let github, repo, api;

beforeEach(async () => {
  github = await startGitHub({ ghes: true, treeLimit: 9 });
  repo = github.createRepo("acme/shop", {
    files: { "src/pay.ts": LONG, "src.md": "a\n", "old.txt": "gone\n" },
  });
  api = client(`${github.url}/repos/acme/shop`, repo.workflowToken());
});
afterEach(() => github.close());

test("git accepts the repository and lists the tree as the API does", async () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const fork = repo.fork("outsider");
  const files = {
    "é f/x.bin": bytes,
    link: { symlink: "src" },
    lib: { submodule: "a".repeat(40) },
    run: { executable: "" },
  };
  const pull = repo.openPull({ fork, files: { ...files, "src/pay.ts": null } });
  const git = (...words) =>
    execFileSync("git", ["--git-dir", repo.gitDir, ...words], { encoding: "utf8", stdio: "pipe" });
  git("fsck", "--strict");
  const { data } = await api(`/git/trees/${pull.headSha}?recursive=1`);
  const rows = data.tree.map(
    ({ mode, type, sha, size, path }) => `${mode} ${type} ${sha} ${size ?? "-"}\t${path}\0`,
  );
  expect(rows.join("")).toBe(git("ls-tree", "-rtlz", "refs/pull/1/head").replace(/ +/g, " "));
  const blob = await api(`/git/blobs/${data.tree.at(-1).sha}`);
  expect(Buffer.from(blob.data.content, "base64")).toEqual(Buffer.from(bytes));
});

test("only a recursive tree past the limit is truncated", async () => {
  const add = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, ""]));
  repo.commit("full", add(5));
  repo.commit("over", add(7));
  const replies = await Promise.all(
    ["full?recursive=1", "over?recursive=1", "over"].map((it) => api(`/git/trees/${it}`)),
  );
  expect(replies.map(({ data }) => [data.tree.length, data.truncated])).toEqual([
    [9, false],
    [9, true],
    [10, false],
  ]);
});

test("a pull request lists its own changes, with renames, and its base lags", async () => {
  const start = repo.sha();
  const pull = repo.openPull({
    files: {
      "lib/pay.ts": { renamedFrom: "src/pay.ts", content: `${LONG}more\n` },
      "old.txt": null,
      "src.md": "b\n",
      new: "1",
    },
  });
  repo.commit("main", { unrelated: "x" });
  expect((await api("/pulls/1/files")).data).toMatchObject([
    {
      filename: "lib/pay.ts",
      status: "renamed",
      previous_filename: "src/pay.ts",
      additions: 1,
      deletions: 0,
    },
    { filename: "new", status: "added" },
    { filename: "old.txt", status: "removed" },
    { filename: "src.md", status: "modified", changes: 2 },
  ]);
  expect((await api("/pulls/1")).data).toMatchObject({
    changed_files: 4,
    mergeable: true,
    base: { sha: start },
  });
  const compared = async () => (await api(`/compare/main...${pull.headSha}`)).data;
  expect(await compared()).toMatchObject({ status: "diverged", merge_base_commit: { sha: start } });
  pull.rebase();
  expect(await compared()).toMatchObject({
    status: "ahead",
    merge_base_commit: { sha: repo.sha() },
    files: { length: 4 },
  });
  pull.forcePush({ unrelated: "y" });
  expect(names((await compared()).files)).toEqual(["unrelated"]);
  repo.commit("main", { unrelated: "z" });
  expect((await api("/pulls/1")).data).toMatchObject({ mergeable: false, merge_commit_sha: null });
});

test("3,100 files are cut to 3,000 in pages of 100, and to 300 in a comparison", async () => {
  const pull = repo.openPull({
    files: Object.fromEntries(Array.from({ length: 3100 }, (_, n) => [`many/${n}`, `${n}`])),
  });
  const page = (number) => api(`/pulls/1/files?per_page=500&page=${number}`);
  const first = await page(1);
  expect(first.data).toHaveLength(100);
  expect(first.headers.get("link")).toContain(
    `<${github.url}/repos/acme/shop/pulls/1/files?per_page=500&page=30>; rel="last"`,
  );
  expect((await page(30)).headers.get("link")).not.toContain("next");
  expect((await page(31)).data).toEqual([]);
  expect((await api("/pulls/1/files")).data).toHaveLength(30);
  expect((await api("/pulls/1")).data.changed_files).toBe(3100);
  expect((await api(`/compare/main...${pull.headSha}`)).data.files).toHaveLength(300);
});

test("names and ids resolve as on GitHub", async () => {
  const sha = repo.commit("a/b", { x: "1" });
  repo.fork("outsider").commit("theirs", { y: "1" });
  const expected = {
    "": 200,
    [`/commits/${sha.slice(0, 7)}`]: 200,
    "/commits/a%2Fb": 200,
    "/commits/deadbeef": 422,
    [`/git/commits/${sha}`]: 200,
    [`/git/commits/${sha.slice(0, 7)}`]: 404,
    "/git/ref/heads/a/b": 200,
    "/git/ref/heads/a": 404,
    "/branches/a%2Fb": 200,
    "/branches/theirs": 404,
    "/compare/main...outsider:theirs": 200,
    "/compare/main...theirs": 404,
    [`/git/blobs/${sha}`]: 404,
    "/git/blobs/abc": 422,
    "/git/trees/nothing": 404,
    "/pulls/1": 404,
  };
  const statuses = await Promise.all(
    Object.keys(expected).map(async (path) => [path, (await api(path)).status]),
  );
  expect(Object.fromEntries(statuses)).toEqual(expected);
});

test("lists follow closing, reopening, retargeting and merging", async () => {
  repo.setBranch("next", "main");
  const first = repo.openPull({ head: "fix", files: { a: "1" } });
  const second = repo.openPull({ head: "fix", base: "next" });
  const third = repo.openPull({ head: "fix", fork: repo.fork("outsider"), files: { b: "1" } });
  third.close();
  const frozen = third.headSha;
  const pushed = third.push({ b: "2" });
  expect(third.headSha).toBe(frozen);
  expect(numbers(await api("/pulls"))).toEqual([2, 1]);
  expect(numbers(await api("/pulls?state=all&head=outsider:fix"))).toEqual([3]);
  expect(numbers(await api("/pulls?base=next"))).toEqual([2]);
  expect(numbers(await api(`/commits/${first.headSha}/pulls`))).toEqual([1, 2]);
  third.reopen();
  expect(third.headSha).toBe(pushed);
  second.retarget("main");
  expect(second.event("edited").payload).toMatchObject({ changes: { base: { ref: { from: "next" } } } });
  first.merge();
  expect((await api(`/commits/${repo.sha()}/pulls`)).data).toMatchObject([
    { number: 1, merge_commit_sha: repo.sha() },
  ]);
});

test("queue and push events name commits that the API serves", async () => {
  const [first, second] = [repo.openPull({ files: { a: "1" } }), repo.openPull({ files: { b: "1" } })];
  const { merge_group } = second.enqueue(first.enqueue().sha).payload;
  expect(merge_group.head_ref).toBe(`refs/heads/gh-readonly-queue/main/pr-2-${merge_group.base_sha}`);
  expect(names((await api(`/compare/main...${merge_group.head_sha}`)).data.files)).toEqual(["a", "b"]);
  const before = first.headSha;
  const after = first.forcePush({ c: "1" });
  expect(repo.pushEvent(first.head).payload).toMatchObject({
    before,
    after,
    forced: true,
    commits: [{ id: after }],
  });
  expect(first.event("synchronize")).toMatchObject({
    sha: repo.sha("pull/1/merge"),
    payload: { before, after },
  });
});
