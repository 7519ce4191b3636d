import { expect, test } from "vitest";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";

const CONFIG = ".github/handoff-gate.yml";
const CODE = { "src/a.ts": "one\ntwo\n" };
const DEAD = "See `src/invented.ts:2`.\n";

async function replay(folder, ...args) {
  const { code, stdout } = await folder.run(["replay", "--format", "json", ...args]);
  return { code, ...JSON.parse(stdout) };
}

test("judges each commit against its parent, and the first against nothing", async () => {
  const repository = temporaryRepository({ ...CODE, "handoffs/a.md": "See `src/a.ts:2`.\n" });
  const bad = repository.commit({ "handoffs/b.md": DEAD, "docs/guide.md": DEAD });
  repository.commit({ "handoffs/b.md": "See [it](../src/gone.ts).\n" });
  const { code, totals, rules, commits } = await replay(repository);
  expect(code).toBe(0);
  expect(totals).toEqual({
    commits: 3,
    blocked: 1,
    warned: 1,
    notChecked: 0,
    read: 3,
    skipped: 1,
    errors: 1,
    warnings: 1,
  });
  expect(rules).toEqual([
    { rule: "citation-file", errors: 1, warnings: 0, documents: 1 },
    { rule: "citation-link", errors: 0, warnings: 1, documents: 1 },
  ]);
  expect(commits[1]).toMatchObject({
    commit: bad,
    verdict: "rejected",
    skipped: ["docs/guide.md"],
    files: [{ path: "handoffs/b.md", findings: [{ rule: "citation-file" }] }],
  });
  const { stdout } = await repository.run(["replay", "--last", "2"]);
  expect(stdout).toContain(
    `Blocked: ${bad.slice(0, 7)} change\n  handoffs/b.md:1 error \`src/invented.ts:2\``,
  );
  expect(stdout).toContain("Replayed 2 commits: 1 would have been blocked, 1 passed with warnings.");
  expect(stdout).toContain("Read 2 documents, and skipped 1 other Markdown file.");
});

test("goes by the work tree's config, and changes nothing", async () => {
  const repository = temporaryRepository(CODE);
  repository.commit({ "notes/a.md": DEAD });
  repository.write({
    [CONFIG]: "documents: [{ files: notes/**, kind: freeform }]\n",
    "notes/a.md": "Fine.\n",
  });
  const state = () => [
    repository.git("status", "--porcelain", "--ignored"),
    repository.git("count-objects"),
    repository.git("reflog"),
  ];
  const before = state();
  expect((await replay(repository)).totals).toMatchObject({ read: 1, blocked: 1 });
  expect(state()).toEqual(before);
});

test("takes a merge as one pull request", async () => {
  const repository = temporaryRepository(CODE);
  repository.git("checkout", "--quiet", "-b", "topic");
  repository.commit({ "handoffs/a.md": DEAD });
  repository.commit({ "handoffs/a.md": "See `src/a.ts:1`.\n" });
  repository.git("checkout", "--quiet", "main");
  repository.git("merge", "--quiet", "--no-ff", "--no-edit", "topic");
  expect((await replay(repository)).totals).toMatchObject({ commits: 2, read: 1, blocked: 0 });
});

test("does not take a shallow clone's oldest commit for the first", async () => {
  const origin = temporaryRepository({ "handoffs/old.md": DEAD });
  origin.commit(CODE);
  origin.commit({ "handoffs/new.md": "See `src/a.ts:1`.\n" });
  const cloned = (depth) => {
    const clone = temporaryFolder();
    origin.git("clone", "--quiet", `--depth=${depth}`, `file://${origin.root}`, clone.root);
    return clone;
  };
  expect(await replay(cloned(2))).toMatchObject({
    shallow: true,
    totals: { commits: 1, read: 1, blocked: 0 },
  });
  expect(await cloned(1).run(["replay"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--unshallow"),
  });
});

test.each(["0", "-3", "many", "1.5"])("refuses --last %s", async (last) => {
  const { code, stderr } = await temporaryFolder().run(["replay", "--last", last]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("a whole number, 1 or more")]);
});

test("says why it cannot start", async () => {
  const failure = (text) => ({ code: 2, stdout: "", stderr: expect.stringContaining(text) });
  expect(await temporaryFolder().run(["replay"])).toMatchObject(failure("needs a git repository"));
  const repository = temporaryRepository({ [CONFIG]: "mode: loud\n" });
  expect(await repository.run(["replay"])).toMatchObject(failure(`${CONFIG}:1`));
  repository.write({ [CONFIG]: null });
  repository.git("checkout", "--quiet", "--orphan", "empty");
  expect(await repository.run(["replay"])).toMatchObject(failure("no commits"));
});
