import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { progressLine } from "../../../src/local/progress.js";
import { holding } from "../../support/check.js";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";
import { report, SOURCE_FILES } from "../../support/report.js";

const PATH = "reports/a.md";
const CONFIG = ".github/handoff-gate.yml";
const BAD = report({ Findings: "See `src/cache.ts:400`." });
const WARNED = report({ Evidence: "`src/cache.ts:1`" });
const paths = ({ files }) => files.map(({ path }) => path);

describe("output", () => {
  test("text gives the place, the line, the rule, the fix and the tokens, without colour in a pipe", async () => {
    const { code, stdout } = await temporaryRepository({ ...SOURCE_FILES, [PATH]: BAD }).run(["check"], {
      env: { FORCE_COLOR: "1", CI: "true" },
    });
    expect(code).toBe(1);
    expect(stdout).toMatch(/\(report, \d+ of 2,500 tokens/);
    expect(stdout).toMatch(
      /^reports\/a\.md:13:6 error .*\[citation-line\]\n +13 \| See `src\/cache\.ts:400`\.\n +\| {6}\^{16}\n +Fix: /m,
    );
    expect(stdout).not.toContain("\u001B");
  });

  test("the other formats carry the same finding", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, [PATH]: BAD });
    const [json, sarif, github, markdown] = await Promise.all(
      ["json", "sarif", "github", "markdown"].map((format) => repository.run(["check", "--format", format])),
    );
    expect([json, sarif, github, markdown].map(({ code }) => code)).toEqual([1, 1, 1, 1]);
    expect(JSON.parse(json.stdout)).toMatchObject({
      version: 1,
      verdict: "rejected",
      files: [
        {
          path: PATH,
          kind: "report",
          findings: [{ rule: "citation-line", severity: "error", line: 13, column: 6 }],
          citations: [
            {
              path: "src/cache.ts",
              ranges: [[400, 400]],
              resolved: "src/cache.ts",
              status: "line-out-of-range",
            },
            { status: "ok" },
          ],
        },
      ],
    });
    expect(JSON.parse(sarif.stdout).runs[0].results).toMatchObject([
      {
        ruleId: "citation-line",
        level: "error",
        locations: [{ physicalLocation: { artifactLocation: { uri: PATH }, region: { startLine: 13 } } }],
      },
    ]);
    expect(github.stdout).toMatch(/^::error .*file=reports\/a\.md,.*line=13/m);
    expect(markdown.stdout).toContain("citation-line");
  });

  test("progress appears only once a run is long, and a terminal's line is erased", () => {
    let [clock, written] = [0, ""];
    const progress = progressLine({ isTTY: true, write: (text) => (written += text) }, () => clock);
    progress.update(1, 2000);
    expect(written).toBe("");
    clock = 1500;
    progress.update(1200, 2000);
    progress.clear();
    expect(written).toBe("\r\u001B[KChecked 1,200 of 2,000 files\r\u001B[K");
  });
});

describe("exit codes", () => {
  test.each([
    ["accepted", { [PATH]: report() }, [], 0, "Accepted: 1 file."],
    ["no documents", {}, [], 0, "No documents"],
    ["a warning", { [PATH]: WARNED }, [], 0, "1 warning"],
    ["a warning under --strict", { [PATH]: WARNED }, ["--strict"], 1, "Rejected"],
    ["observe mode", { [PATH]: BAD, [CONFIG]: "mode: observe" }, [], 0, "Would be rejected"],
    [
      "another config",
      { [PATH]: BAD, "lax.yml": "rules: { citation-line: off }" },
      ["--config", "lax.yml"],
      0,
      "Accepted",
    ],
    [
      "an unused waiver",
      { [PATH]: report(), [CONFIG]: "waivers:\n  - { rule: title, files: '**', reason: old }" },
      [],
      0,
      `${CONFIG}:2:5 warning`,
    ],
    [
      "a bad config",
      { [CONFIG]: "mod: observe" },
      [],
      2,
      `${CONFIG}:1:1: Unknown key \`mod\`. Did you mean \`mode\`?`,
    ],
    ["an absent config", {}, ["--config", "gone.yml"], 2, "cannot be read"],
    ["a bad flag", {}, ["--fromat", "json"], 2, "unknown option"],
    ["a bad format", {}, ["--format", "xml"], 2, "Allowed choices"],
    ["a bad kind", { "a.md": "" }, ["--kind", "reprot", "a.md"], 2, "Did you mean `report`?"],
    ["an absent file", { [PATH]: BAD }, ["reports/b.md"], 2, "Did you mean `reports/a.md`?"],
    ["a file outside", {}, ["../a.md"], 2, "is outside"],
    ["a bad ref", {}, ["--base", "mian"], 2, "names no commit"],
    ["a ref that looks like a flag", {}, ["--base=--output=x"], 2, "names no commit"],
    ["--fix on a commit", {}, ["--fix", "--head", "HEAD"], 2, "cannot be used with"],
  ])("%s", async (_, files, args, expected, text) => {
    const { code, stdout, stderr } = await temporaryRepository({ ...SOURCE_FILES, ...files }).run([
      "check",
      ...args,
    ]);
    expect({ code, output: expected === 2 ? stderr : stdout }).toEqual({
      code: expected,
      output: holding(text),
    });
  });

  test("could not check is JSON too", async () => {
    expect(await temporaryFolder().check("--staged")).toMatchObject({
      code: 2,
      verdict: "error",
      error: holding("git repository"),
    });
  });
});

describe("what is checked", () => {
  test.each([[[]], [["--base", "main"]]])(
    "an ignored folder is, once it is named, with %j",
    async (flags) => {
      const repository = temporaryRepository({ ...SOURCE_FILES, ".gitignore": ".planning/\n" });
      repository.write({ ".planning/HANDOFF.md": "# Handoff\n\nSee `src/cache.ts:900`.\n" });
      expect(await repository.check(...flags)).toMatchObject({ code: 0, files: [] });
      expect(await repository.check(".planning", ...flags)).toMatchObject({
        code: 1,
        files: [{ path: ".planning/HANDOFF.md" }],
      });
    },
  );

  test("tracked and untracked documents, but not ignored or deleted ones", async () => {
    const repository = temporaryRepository({
      ...SOURCE_FILES,
      [PATH]: report(),
      "reports/deleted.md": BAD,
      ".gitignore": "reports/local.md",
    });
    repository.write({ "reports/new é.md": report(), "reports/local.md": BAD, "reports/deleted.md": null });
    expect(paths(await repository.check())).toEqual([PATH, "reports/new é.md"]);
  });

  test("a file in conflict once, and none that is gone where git does not look", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, [PATH]: report(), "reports/gone.md": BAD });
    repository.git("switch", "--quiet", "--create", "other");
    repository.commit({ [PATH]: `${report()}\nTheirs.\n` });
    repository.git("switch", "--quiet", "main");
    repository.commit({ [PATH]: `${report()}\nOurs.\n` });
    expect(() => repository.git("merge", "other")).toThrow("merge");
    repository.git("update-index", "--assume-unchanged", "reports/gone.md");
    repository.write({ "reports/gone.md": null });
    expect(paths(await repository.check())).toEqual([PATH]);
  });

  test("a folder that is no git repository", async () => {
    const folder = temporaryFolder({
      ...SOURCE_FILES,
      [PATH]: BAD,
      "reports/local.md": BAD,
      ".gitignore": "local.md",
    });
    expect(await folder.check()).toMatchObject({
      code: 1,
      files: [{ path: PATH, findings: [{ rule: "citation-line" }] }],
    });
  });

  test("named files and folders, from a subfolder", async () => {
    const repository = temporaryRepository({
      ...SOURCE_FILES,
      [PATH]: report(),
      "docs/note.md": "Hi.",
      "docs/other.md": "",
    });
    const { stdout } = await repository.run(["check", "--format", "json", "note.md", "../reports"], {
      cwd: join(repository.root, "docs"),
    });
    expect(JSON.parse(stdout).files).toMatchObject([
      { path: "docs/note.md", kind: "freeform" },
      { path: PATH, kind: "report" },
    ]);
    expect(await repository.check("--kind", "continuation", "docs")).toMatchObject({
      files: [{ kind: "continuation" }, { kind: "continuation" }],
    });
  });

  test("--staged reads the index", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, "reports/old.md": BAD });
    repository.write({ [PATH]: BAD, "reports/unstaged.md": BAD });
    repository.git("add", PATH);
    repository.write({ [PATH]: report() });
    expect(await repository.check("--staged")).toMatchObject({ code: 1, files: [{ path: PATH }] });
  });

  test("--staged before the first commit", async () => {
    const repository = temporaryRepository();
    repository.git("checkout", "--orphan", "fresh");
    repository.write({ ...SOURCE_FILES, [PATH]: report() });
    repository.git("add", "--all");
    expect(await repository.check("--staged")).toMatchObject({ code: 0, files: [{ path: PATH }] });
  });

  test("--base takes the branch's changes under the base's policy, and --head a commit", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, "reports/old.md": BAD });
    repository.git("checkout", "-b", "topic");
    const commit = repository.commit({ [PATH]: BAD, [CONFIG]: "mode: observe" });
    repository.git("checkout", "main");
    repository.commit({ "reports/later.md": BAD });
    repository.git("checkout", "topic");
    repository.write({ [PATH]: report(), "reports/untracked.md": report() });
    const [onDisk, committed, whole] = await Promise.all([
      repository.check("--base", "main"),
      repository.check("--base", "main", "--head", commit),
      repository.check("--head", "main"),
    ]);
    expect([onDisk.code, paths(onDisk)]).toEqual([0, [PATH, "reports/untracked.md", CONFIG]]);
    expect([committed.code, paths(committed)]).toEqual([1, [PATH, CONFIG]]);
    expect(paths(whole)).toEqual(["reports/later.md", "reports/old.md"]);
  });

  test("--base follows a rename that git has not been told of, and leaves the index alone", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, [PATH]: BAD });
    repository.write({ [PATH]: null, "reports/b.md": BAD });
    expect(await repository.check("--base", "main")).toMatchObject({
      code: 0,
      files: [{ path: "reports/b.md", previousPath: PATH }],
    });
    expect(repository.git("status", "--short")).toContain("?? reports/b.md");
  });

  test("files that a sparse checkout leaves out can be cited", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, [PATH]: report() });
    repository.git("sparse-checkout", "set", "reports");
    expect(await repository.check()).toMatchObject({ code: 0, files: [{ citations: [{ status: "ok" }] }] });
  });

  test.runIf(process.platform === "linux")("a name that is not UTF-8 leaves the others checked", async () => {
    const repository = temporaryRepository({ ...SOURCE_FILES, [PATH]: BAD });
    writeFileSync(Buffer.from(`${repository.root}/reports/café.md`, "latin1"), report());
    expect(await repository.check()).toMatchObject({
      code: 1,
      files: [{ findings: [{ rule: "citation-line" }] }, { findings: [{ message: holding("not UTF-8") }] }],
    });
  });

  test("no symlink leads outside the repository", async () => {
    const outside = temporaryFolder({ "private.ts": "const hidden = 1;\n", "a.md": report() });
    const repository = temporaryRepository({
      "HANDOFF.md": `link.ts:1, linked/private.ts:1, ../${outside.root.split("/").at(-1)}/private.ts:1`,
      "reports/README.md": "",
    });
    symlinkSync(join(outside.root, "private.ts"), join(repository.root, "link.ts"));
    symlinkSync(outside.root, join(repository.root, "linked"));
    symlinkSync(join(outside.root, "a.md"), join(repository.root, PATH));
    const before = await repository.check();
    expect(before.files[1]).toMatchObject({ path: PATH, findings: [{ rule: "file-type" }] });
    outside.write({ "private.ts": null, "a.md": null });
    expect(await repository.check()).toEqual(before);
    repository.commit();
    expect(await repository.check("--head", "HEAD")).toEqual(before);
  });
});

test("--fix changes only the value, keeps the mode, and changes nothing the second time", async () => {
  const saved = (date) =>
    Buffer.concat([
      Buffer.from(
        `\uFEFF${report({ header: `**Agent**: é😀 | **Generated**: ${date}\n**Task**: 7` }).replaceAll("\n", "\r\n")}caf`,
      ),
      Buffer.of(0xe9),
    ]);
  const folder = temporaryFolder({ ...SOURCE_FILES, [PATH]: saved("March 2, 2026 10:00 UTC") });
  const file = join(folder.root, PATH);
  chmodSync(file, 0o640);
  expect(await folder.run(["check", "--fix"])).toMatchObject({ code: 0, stderr: "Made 1 repair.\n" });
  expect(readFileSync(file)).toEqual(saved("2026-03-02T10:00:00Z"));
  const { mode, mtimeMs } = statSync(file);
  expect([mode & 0o777, readdirSync(join(folder.root, "reports"))]).toEqual([0o640, ["a.md"]]);
  expect(await folder.run(["check", "--fix"])).toMatchObject({ code: 0, stderr: "" });
  expect(statSync(file).mtimeMs).toBe(mtimeMs);
});

test("explain shows a rule as the config has it", async () => {
  const folder = temporaryFolder({ [CONFIG]: "rules: { summary-length: { max: 777 } }" });
  const [one, all, unknown] = await Promise.all(
    [["summary-length"], [], ["sumary-length"]].map((args) => folder.run(["explain", ...args])),
  );
  expect(one.stdout).toMatch(/error in `report`[\s\S]*`777`[\s\S]*Draws a finding/);
  expect(all.stdout).toMatch(/^file-size +A document/m);
  expect(unknown).toMatchObject({ code: 2, stderr: holding("Did you mean `summary-length`?") });
});

test("explain does not describe the config's own rule as the built-in whose name it has", async () => {
  const own = "{ use: required-text, summary: It is signed., pattern: signed, example: signed }";
  const folder = temporaryFolder({ [CONFIG]: `kinds: { report: { rules: { claim-tests: ${own} } } }` });
  const { stdout } = await folder.run(["explain", "claim-tests"]);
  expect(stdout).toContain("It is signed.");
  expect(stdout).not.toMatch(/Why:|Draws a finding/);
});

describe("a mistyped argument is named, with a way out", () => {
  test.each([
    [["check", "--base", "main", "--kind", "reprot", PATH], "Did you mean `report`?"],
    [["check", "--base", "trunk"], "Did you mean `origin/trunk`?"],
    [["check", "--base", "main...HEAD"], "`--head`"],
    [["explain", "handover"], "is a kind"],
  ])("%j", async (args, advice) => {
    const repository = temporaryRepository({ ...SOURCE_FILES, [PATH]: report() });
    repository.git("update-ref", "refs/remotes/origin/trunk", "HEAD");
    expect(await repository.run(args)).toMatchObject({ code: 2, stderr: holding(advice) });
  });
});
