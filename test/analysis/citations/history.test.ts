import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { runAction } from "../../support/action.js";
import { holding } from "../../support/check.js";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";
import { startGitHub } from "../../support/fake-github/index.js";

const code = (name, count) =>
  Array.from({ length: count }, (_, at) => `export const ${name}Number${at + 1} = ${at};\n`).join("");
const CONFIG = { ".github/handoff-gate.yml": "documents: [{ files: 'notes/*.md', kind: freeform }]\n" };
const LISTS_COMMITS = /\/commits$/;

/** A file is deleted, one is renamed twice, one is split, and one is cut short and then edited. */
async function shop() {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const names = ["deleted", "renamed", "split", "cut"];
  const files = Object.fromEntries(names.map((name) => [`src/${name}.ts`, code(name, 40)]));
  const repo = github.createRepo("acme/shop", { files: { ...CONFIG, ...files } });
  repo.commit("main", { "src/deleted.ts": null, "src/cut.ts": code("cut", 10) });
  repo.commit("main", { "src/between.ts": { renamedFrom: "src/renamed.ts" } });
  repo.commit("main", { "lib/final.ts": { renamedFrom: "src/between.ts" } });
  const half = code("split", 20);
  repo.commit("main", { "src/split.ts": half, "src/half.ts": code("split", 40).slice(half.length) });
  for (const count of [11, 12, 13]) repo.commit("main", { "src/cut.ts": code("cut", count) });
  return { github, repo };
}

function cloneOf(repo, ...options) {
  const clone = temporaryFolder();
  execFileSync("git", ["clone", "--quiet", ...options, `file://${repo.gitDir}`, clone.root]);
  return clone;
}

const findingsOf = ({ files }) => files.flatMap(({ findings }) => findings);
const note = (citations) => ({ "notes/a.md": citations.join("\n\n") });

test("git and GitHub tell stale from invented alike, and say where the code went", async () => {
  const { repo } = await shop();
  const cases = [
    ["src/deleted.ts:30", "warning", "deleted"],
    ["deleted.ts:31", "notice", "deleted"],
    ["src/renamed.ts:30", "warning", "now at `lib/final.ts:30`"],
    ["src/split.ts:30-32", "warning", "now at `src/half.ts:10`"],
    ["src/cut.ts:30", "warning", "lost those lines"],
    ["https://github.com/acme/shop/blob/main/src/deleted.ts#L30", "notice", "deleted"],
    ["src/deleted.ts:41", "error", "not in the repository"],
    ["src/cut.ts:41", "error", "has 13 lines"],
    ["src/never.ts:1", "error", "not in the repository"],
    ["src/own.ts:1", "error", "not in the repository"],
    ["- [x] Round in src/deleted.ts:3", "error", "ticked task"],
  ];
  // The pull request's own commits are not the base's history.
  const pull = repo.openPull({ head: "topic", files: { "src/own.ts": "x\n" } });
  pull.push({ "src/own.ts": null, ...note(cases.map(([text]) => text)) });
  const { results } = await runAction(pull.event("opened"));
  expect(findingsOf(results)).toMatchObject(
    cases.map(([, severity, message]) => ({ severity, message: holding(message) })),
  );
  const clone = cloneOf(repo, "--branch", "topic");
  execFileSync("git", ["-C", clone.root, "remote", "set-url", "origin", "https://github.com/acme/shop.git"]);
  const local = await clone.check("--base", "origin/main");
  expect(findingsOf(local)).toEqual(findingsOf(results));
});

test("the Action warns of an untouched document that a rename breaks, and passes", async () => {
  const { repo } = await shop();
  repo.commit("main", { "AGENTS.md": "See `src/half.ts`.\n", "handoffs/old.md": "See `src/half.ts`.\n" });
  const pull = repo.openPull({ files: { "lib/half.ts": { renamedFrom: "src/half.ts" } } });
  const { code: exitCode, results } = await runAction(pull.event("opened"));
  expect(findingsOf(results)).toMatchObject([{ rule: "citation-stale", message: holding("`lib/half.ts`") }]);
  expect(exitCode).toBe(0);
});

test("the error stands where history is refused or shallow", async () => {
  const { github, repo } = await shop();
  const files = note(["src/deleted.ts:30"]);
  github.faults.fail(LISTS_COMMITS, { status: 403, times: 9 });
  const { results } = await runAction(repo.openPull({ files }).event("opened"));
  expect(findingsOf(results)).toMatchObject([{ severity: "error" }]);
  const shallow = cloneOf(repo, "--depth", "1");
  shallow.write(files);
  expect(findingsOf(await shallow.check())).toMatchObject([{ severity: "error" }]);
});

test("history costs nothing for live citations, and little for any number of dead ones", async () => {
  const { github, repo } = await shop();
  await runAction(repo.openPull({ head: "live", files: note(["src/cut.ts:3"]) }).event("opened"));
  expect(github.requestsTo(LISTS_COMMITS)).toEqual([]);
  const invented = Array.from({ length: 100 }, (_, at) => `src/never${at}.ts:1`);
  const pull = repo.openPull({ head: "dead", files: note([...invented, "src/deleted.ts:30"]) });
  const { results } = await runAction(pull.event("opened"));
  expect(github.requestsTo(LISTS_COMMITS)).toHaveLength(20);
  expect(findingsOf(results).at(-1)).toMatchObject({ severity: "error" });
});

test("`replay` asks the history of each commit's base, and a plain check that of the last commit", async () => {
  const repository = temporaryRepository(CONFIG);
  repository.commit(note(["src/later.ts:3"]));
  repository.commit({ "src/later.ts": code("later", 9) });
  repository.commit({ "src/later.ts": null });
  const { commits } = JSON.parse((await repository.run(["replay", "--format", "json"])).stdout);
  expect(commits.flatMap(findingsOf).filter(({ rule }) => rule === "citation-file")).toMatchObject([
    { severity: "error" },
  ]);
  expect(findingsOf(await repository.check())).toMatchObject([{ severity: "warning" }]);
});
