import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { temporaryFolder } from "../support/cli.js";
import { SOURCE_FILES } from "../support/report.js";
import { BAD, CONFIG, GOOD, project, REPORT, standIn } from "./stand-in.js";

const SENT_BACK = { objection: expect.stringContaining(`${REPORT}:22`) };
const NOTED = { note: expect.stringMatching(/reports\/cache\.md.*did not write/) };

async function started(repository, session) {
  const agent = standIn("claude", repository, { session });
  await agent.start();
  return agent;
}

describe("a rejected document that was there at the start", () => {
  test.each([
    ["uncommitted", project, "write"],
    ["committed on the branch", project, "commit"],
    ["without git", () => temporaryFolder(SOURCE_FILES), "write"],
  ])("%s, earns one note, until the agent changes it", async (_name, make, save) => {
    const repository = make();
    repository[save]({ [REPORT]: BAD });
    const agent = await started(repository);
    repository.write({ [REPORT]: BAD, "src/other.ts": "export {};\n" });
    expect(await agent.stop()).toEqual(NOTED);
    expect(await agent.stop()).toEqual({});
    repository.write({ [REPORT]: `${BAD}\nMore.\n` });
    expect(await agent.stop()).toEqual(SENT_BACK);
  });

  test.each(["compact", "resume"])("is not what a start after %s finds", async (source) => {
    const repository = project();
    const agent = await started(repository);
    repository.write({ [REPORT]: BAD });
    await agent.hear("SessionStart", { source });
    expect(await agent.stop()).toEqual(SENT_BACK);
  });

  test("nor is a required one owed, until the agent changes something", async () => {
    const repository = project({ [CONFIG]: "require: [{ kind: report }]\n" });
    repository.write({ "src/earlier.ts": "export {};\n" });
    const agent = await started(repository);
    expect((await agent.stop()).objection).toBeUndefined();
    repository.write({ "src/later.ts": "export {};\n" });
    expect((await agent.stop()).objection).toContain("[document-required]");
  });
});

test("an older commit that comes with a merge is not the agent's", async () => {
  const repository = project();
  repository.git("switch", "--create", "theirs");
  vi.stubEnv("GIT_COMMITTER_DATE", "2020-01-01T00:00:00Z");
  repository.commit({ [REPORT]: BAD });
  repository.git("switch", "work");
  const agent = await started(repository);
  repository.git("merge", "theirs");
  expect(await agent.stop()).toEqual(NOTED);
});

describe("a parallel conversation's document", () => {
  const redirect = (agent, repository) => {
    repository.write({ [REPORT]: BAD });
    const command = `cat > "${REPORT}" <<'END'\n${BAD}END`;
    return agent.hear("PostToolUse", { tool_name: "Bash", tool_input: { command }, tool_response: {} });
  };

  test.each([
    ["with a tool", (agent) => agent.write(REPORT, BAD)],
    ["by a redirection", redirect],
  ])("written %s is that conversation's, until this one changes it", async (_name, write) => {
    const repository = project();
    const [reader, writer] = [await started(repository, "reader"), await started(repository, "writer")];
    await write(writer, repository);
    expect(await reader.stop()).toEqual(NOTED);
    expect(await writer.stop()).toEqual(SENT_BACK);
    repository.write({ [REPORT]: `${BAD}\nMore.\n` });
    expect(await reader.stop()).toEqual(SENT_BACK);
  });
});

test("a parent answers for its own work while a subagent runs, and for the subagent's after it", async () => {
  const repository = project();
  const agent = await started(repository);
  const stopWith = (status) =>
    agent.hear("Stop", { background_tasks: [{ id: "sub", type: "subagent", status }] });
  await agent.write(REPORT, BAD, "sub");
  await agent.write("reports/own.md", BAD);
  const { reason } = await stopWith("running");
  expect(reason).toContain("reports/own.md");
  expect(reason).not.toContain(REPORT);
  await agent.write("reports/own.md", GOOD);
  expect(await stopWith("running")).toEqual({});
  expect((await stopWith("completed")).reason).toContain(REPORT);
});

describe("a document that git does not list", () => {
  test("is checked at the stop if the agent wrote it, and its neighbours are not", async () => {
    const repository = project({ ".gitignore": "reports/\n" });
    const agent = await started(repository);
    repository.write({ "reports/other.md": BAD });
    await agent.write(REPORT, BAD);
    expect((await agent.stop()).objection).toMatch(/rejected 1 document[^]*cache\.md:22/);
    repository.write({ [REPORT]: GOOD });
    expect(await agent.stop()).toEqual({});
  });

  test("is no concern once its worktree is gone", async () => {
    const [repository, tree] = [project(), temporaryFolder()];
    repository.git("worktree", "add", tree.root);
    const agent = await started(repository);
    const path = join("..", tree.root.split("/").at(-1), REPORT);
    await agent.write(path, BAD);
    expect((await agent.stop()).objection).toContain(`${path}:22`);
    repository.git("worktree", "remove", "--force", tree.root);
    expect(await agent.stop()).toEqual({ note: expect.stringContaining("not repaired") });
  });

  test("behind a link is checked, and cites nothing behind that link", async () => {
    const [repository, outside] = [project(), temporaryFolder({ "secret.ts": "export {};\n" })];
    mkdirSync(join(repository.root, "thoughts"));
    symlinkSync(outside.root, join(repository.root, "thoughts/shared"));
    const agent = await started(repository);
    const path = "thoughts/shared/handoffs/cache.md";
    const write = (cited) => agent.write(path, `# Cache\n\nSee \`${cited}\`.\n`);
    expect((await write("src/cache.ts:900")).objection).toContain(`${path}:3`);
    expect((await agent.stop()).objection).toContain(`${path}:3`);
    expect((await write("thoughts/shared/secret.ts:900")).objection ?? "").not.toContain("has 1 line");
    expect(await write("src/cache.ts:9")).toEqual({});
    expect(await agent.stop()).toEqual({});
  });
});
