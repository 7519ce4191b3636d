import { execSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { retryLoop } from "../../src/cli/retry/loop.js";
import { temporaryFolder, temporaryRepository } from "../support/cli.js";
import { SOURCE_FILES } from "../support/report.js";
import { BAD, CONFIG, citing, DIALECTS, project, REPORT, standIn } from "./stand-in.js";

const SENT_BACK = { objection: expect.stringContaining(`${REPORT}:22`) };
const onMain = (files = {}) => temporaryRepository({ ...SOURCE_FILES, ...files });

describe("a report that is written and committed from a shell, with no remote", () => {
  test.each(Object.keys(DIALECTS))("%s is sent back for it, and not for older ones", async (vendor) => {
    const repository = onMain({ "reports/older.md": BAD });
    const agent = standIn(vendor, repository);
    expect(await agent.start()).toEqual({});
    repository.commit({ [REPORT]: BAD });
    expect((await agent.stop()).objection).toMatch(/rejected 1 document[^]*cache\.md/);
  });

  test.each([
    ["on a new branch off a trunk of another name", "branch -m trunk", "switch -c work"],
    ["in the first commit", "update-ref -d HEAD", "status"],
  ])("%s", async (_name, before, during) => {
    const repository = onMain();
    const agent = standIn("claude", repository);
    repository.git(...before.split(" "));
    await agent.start();
    repository.git(...during.split(" "));
    repository.commit({ [REPORT]: BAD });
    expect(await agent.stop()).toEqual(SENT_BACK);
  });

  test("by someone else is not held against an agent that switches to main", async () => {
    const repository = project();
    const agent = standIn("claude", repository);
    await agent.start();
    repository.git("switch", "main");
    repository.commit({ [REPORT]: BAD });
    expect(await agent.stop()).toEqual({});
  });
});

describe("a config that the base does not have yet", () => {
  const files = {
    [CONFIG]: "documents: [{ files: reports/*.md, kind: freeform }, { files: notes/*.md, kind: report }]\n",
    [REPORT]: "# In the team's own style\n",
    "notes/a.md": BAD,
  };
  const rejected = ({ objection }) => [...new Set(objection.match(/^\S+\.md(?=:)/gm))];
  const unpushed = () => {
    const repository = onMain();
    repository.git("update-ref", "refs/remotes/origin/main", "main");
    return repository;
  };

  test.each([
    ["applies on main", onMain, "write", "notes/a.md"],
    ["applies on a branch", project, "write", "notes/a.md"],
    ["applies when committed on main and not pushed", unpushed, "commit", "notes/a.md"],
    ["waits for the merge when committed on a branch, as the Action does", project, "commit", REPORT],
    ["does not replace the base's own", () => project({ [CONFIG]: "mode: enforce\n" }), "write", REPORT],
  ])("%s", async (_name, make, save, path) => {
    const repository = make();
    repository[save](files);
    expect(rejected(await standIn("claude", repository).stop())).toEqual([path]);
  });

  test("applies after a write, and in the command that the agent is given", async () => {
    const repository = project();
    repository.write(files);
    const agent = standIn("claude", repository, { bundle: {} });
    const [, command] = /run `([^`]+)`/.exec((await agent.write("notes/a.md", BAD)).objection);
    const output = execSync(`${command} --format json || true`, { cwd: join(repository.root, "src") });
    const failing = JSON.parse(output).files.filter(({ findings }) =>
      findings.some(({ severity }) => severity === "error"),
    );
    expect(failing.map(({ path }) => path)).toEqual(["notes/a.md"]);
  });

  test("does not apply if it came while the agent was at work", async () => {
    const [hooked, wrapped] = [project(), project()];
    const wayOut = { [CONFIG]: "mode: observe\n", [REPORT]: BAD };
    const agent = standIn("claude", hooked);
    await agent.start();
    hooked.write(wayOut);
    expect(await agent.stop()).toEqual(SENT_BACK);
    const { gaveUp } = await retryLoop(() => wrapped.write(wayOut), { cwd: wrapped.root });
    expect(gaveUp).toBe("same-errors");
  });
});

test("`require` asks nothing of an agent that changed nothing", async () => {
  const repository = project({ [CONFIG]: "require: [{ kind: report }]\n" });
  const agent = standIn("claude", repository);
  expect(await agent.stop()).toEqual({});
  repository.write({ "src/other.ts": "export {};\n" });
  expect((await agent.stop()).objection).toContain("[document-required]");
});

describe("checkouts within checkouts", () => {
  const stopIn = (folder, path) => standIn("claude", { root: join(folder.root, path) }).stop();
  const inProject = ({ root }) => {
    vi.stubEnv("CLAUDE_PROJECT_DIR", root);
    onTestFinished(() => void vi.unstubAllEnvs());
  };

  test("a worktree's report is judged against that worktree's code", async () => {
    const repository = project();
    inProject(repository);
    repository.git("worktree", "add", "trees/a");
    repository.write({ "trees/a/src/new.ts": "export {};\n" });
    const agent = standIn("claude", repository);
    expect(await agent.write(`trees/a/${REPORT}`, citing("src/new.ts:1"))).toEqual({});
    expect((await agent.write(`trees/a/${REPORT}`, BAD)).objection).toMatch(/^reports\/cache\.md:22/m);
    expect(await stopIn(repository, "trees/a/src")).toEqual(SENT_BACK);
    expect((await agent.stop()).objection).toContain(`trees/a/${REPORT}:22`);
  });

  test("a nested clone is left alone, and stopping in it hides nothing", async () => {
    const repository = project();
    inProject(repository);
    repository.git("init", "libs/other");
    expect(await standIn("claude", repository).write(`libs/other/${REPORT}`, BAD)).toEqual({});
    repository.write({ [REPORT]: BAD });
    expect((await stopIn(repository, "libs/other")).objection).toContain("cache.ts` has 40 lines");
  });

  test("without git, a stop in a subfolder checks the project", async () => {
    const folder = temporaryFolder({ ...SOURCE_FILES, [REPORT]: BAD });
    inProject(folder);
    expect(await stopIn(folder, "src")).toEqual(SENT_BACK);
  });
});
