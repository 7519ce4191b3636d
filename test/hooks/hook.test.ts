import { appendFileSync, existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, test } from "vitest";
import { temporaryFolder, temporaryRepository } from "../support/cli.js";
import { report, SOURCE_FILES } from "../support/report.js";
import { BAD, CONFIG, citing, DIALECTS, FINDING, GOOD, project, REPORT, standIn } from "./stand-in.js";

const JOURNALS = ".git/handoff-gate/conversations";
const journalsOf = ({ root }) => readdirSync(join(root, JOURNALS)).map((name) => join(root, JOURNALS, name));

describe.each(Object.keys(DIALECTS))("%s", (vendor) => {
  test("is released when it never fixes the report, with a note for its user", async () => {
    const repository = project();
    const agent = standIn(vendor, repository);
    repository.write({ [REPORT]: BAD });
    expect((await agent.stop()).objection).toContain("6 attempts left.");
    expect((await agent.stop()).objection).toContain("one if the errors stay the same");
    expect(await agent.stop()).toEqual({
      note: expect.stringMatching(/3 attempts with the same errors.*reports\/cache\.md/),
    });
    expect((await agent.stop()).objection).toBeUndefined();
  });

  test("goes on, with a note, when the base's config is broken", async () => {
    const repository = project({ [CONFIG]: "mood: enforce\n" });
    repository.write({ [REPORT]: BAD });
    expect(await standIn(vendor, repository).stop()).toEqual({
      note: expect.stringMatching(/could not check.*`mood`/),
    });
  });
});

describe("the breaker", () => {
  test("opens at the seventh stop when the errors keep changing, and valid documents close it", async () => {
    const repository = project();
    const agent = standIn("claude", repository);
    const answers = [];
    for (let attempt = 1; attempt <= 7; attempt++) {
      repository.write({ [REPORT]: citing(`src/missing-${attempt}.ts:1`) });
      answers.push(await agent.stop());
    }
    expect(answers.map(({ objection }) => Boolean(objection))).toEqual([...Array(6).fill(true), false]);
    expect(answers[3].objection).toContain("different approach");
    expect(answers[5].objection).toMatch(/root cause.*last attempt/);
    repository.write({ [REPORT]: GOOD });
    expect(await agent.stop()).toEqual({});
    repository.write({ [REPORT]: BAD });
    expect((await agent.stop()).objection).toContain("6 attempts left");
  });

  test("takes its limits from the config, and counts each conversation apart", async () => {
    const repository = project({ [CONFIG]: "breaker: { open-after: 2 }\n" });
    repository.write({ [REPORT]: BAD });
    const [one, other] = ["../one", "other"].map((session) => standIn("claude", repository, { session }));
    expect((await one.stop()).objection).toContain("last attempt");
    expect((await other.stop()).objection).toContain("last attempt");
    expect((await one.stop()).note).toContain("2 rejected attempts");
  });

  test.each(["cursor", "copilot"])(
    "counts once a stop that %s also reports to Claude Code's hook",
    async (vendor) => {
      const repository = project();
      repository.write({ [REPORT]: BAD });
      const sentBack = [];
      for (let turn = 1; turn <= 3; turn++) {
        const at = { cwd: repository.root, session: "shared", turn };
        const own = await standIn(vendor, repository).send("stop", DIALECTS[vendor].stop(at));
        const echo = await standIn("claude", repository).send(
          "stop",
          DIALECTS[vendor === "cursor" ? vendor : "claude"].stop(at),
        );
        sentBack.push([Boolean(own.objection), Boolean(echo.objection)]);
      }
      expect(sentBack).toEqual([
        [true, true],
        [true, true],
        [false, false],
      ]);
    },
  );

  test("survives a damaged journal, skips other versions, and prunes idle conversations", async () => {
    const repository = project();
    repository.write({ [REPORT]: BAD });
    const agent = standIn("claude", repository);
    await agent.stop();
    const [journal] = journalsOf(repository);
    appendFileSync(journal, '{"version":2,"type":"stop","agent":""}\n{"version":1,"ty');
    expect((await agent.stop()).objection).toContain("5 attempts left");
    utimesSync(journal, new Date(2020, 0), new Date(2020, 0));
    await standIn("claude", repository, { session: "later" }).stop();
    expect(existsSync(journal)).toBe(false);
    expect(repository.git("status", "--porcelain")).toBe("?? reports/");
  });

  test("tells the user of a rejected document that was deleted", async () => {
    const repository = project();
    const agent = standIn("claude", repository);
    repository.write({ [REPORT]: BAD });
    await agent.stop();
    repository.write({ [REPORT]: null });
    expect(await agent.stop()).toEqual({ note: expect.stringContaining("not repaired") });
  });
});

describe("what a stop checks", () => {
  const withFiles = (repository, files) => {
    repository.write(files);
    return repository;
  };
  const after = (repository, ...commands) => {
    for (const command of commands) {
      if (typeof command === "string") repository.git(...command.split(" "));
      else repository.commit(command);
    }
    return repository;
  };
  const onMain = (files) => temporaryRepository({ ...SOURCE_FILES, ...files });
  const bad = { [REPORT]: BAD };
  const sentBack = { objection: expect.stringMatching(FINDING) };

  test.each([
    ["a committed document", true, () => after(project(), bad)],
    ["one that the base already has", false, () => project(bad)],
    ["a branch from master", true, () => after(project(), "branch -m main master", bad)],
    [
      "a branch from origin/HEAD",
      true,
      () =>
        after(
          project(),
          "update-ref refs/remotes/origin/trunk main",
          "symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/trunk",
          "branch -D main",
          bad,
        ),
    ],
    [
      "the configured base's own documents",
      false,
      () => after(project(), { ...bad, [CONFIG]: "hooks: { base: work }\n" }, "switch -c next"),
    ],
    [
      "unpushed commits on the base",
      true,
      () => after(onMain(), "update-ref refs/remotes/origin/main main", bad),
    ],
    ["untracked files on the base", true, () => withFiles(onMain(), bad)],
    ["a detached head", true, () => after(project(), bad, "switch --detach")],
    ["a branch with no known base", true, () => withFiles(after(project(), "branch -D main"), bad)],
    ["no commits", true, () => withFiles(after(onMain(), "update-ref -d HEAD"), bad)],
    ["no git", true, () => temporaryFolder({ ...SOURCE_FILES, ...bad })],
    [
      "a branch that relaxes the config",
      true,
      () => after(project(), { ...bad, [CONFIG]: "mode: observe\n" }),
    ],
  ])("%s: sent back is %s", async (_name, isSentBack, make) => {
    expect(await standIn("claude", make()).stop()).toEqual(isSentBack ? sentBack : {});
  });

  test("committing on a base with no remote hides nothing", async () => {
    const repository = onMain();
    const agent = standIn("claude", repository);
    await agent.write(REPORT, BAD);
    repository.commit();
    expect((await agent.stop()).objection).toMatch(FINDING);
  });

  test("observe mode only tells the user", async () => {
    const agent = standIn("claude", project({ [CONFIG]: "mode: observe\n" }));
    expect(await agent.write(REPORT, BAD)).toEqual({});
    expect(await agent.stop()).toEqual({ note: expect.stringContaining("would reject") });
  });

  test.each([
    ["cursor", { status: "aborted" }],
    ["claude", { permission_mode: "plan" }],
    ["claude", { hook_event_name: "SessionEnd" }],
    ["claude", { hook_event_name: "SubagentStop", agent_id: "helper", agent_type: "" }],
  ])("%s is not sent back for %j", async (vendor, changes) => {
    const repository = withFiles(project(), bad);
    const payload = { ...DIALECTS[vendor].stop({ cwd: repository.root, session: "s", turn: 1 }), ...changes };
    expect(await standIn(vendor, repository).send("stop", payload)).toEqual({});
  });

  test("a subagent answers for its own documents only", async () => {
    const repository = withFiles(project(), { "reports/earlier.md": BAD });
    const agent = standIn("claude", repository);
    const [writer, reader] = ["writer", "reader"].map((id) => ({
      id,
      type: id,
      prompt: "Review the cache and its tests.",
    }));
    await agent.spawn(writer);
    await agent.spawn(reader);
    await agent.write(REPORT, BAD, writer.id);
    expect(await agent.finish(reader)).toEqual({});
    const { objection } = await agent.finish(writer);
    expect(objection).toMatch(FINDING);
    expect(objection).not.toContain("earlier.md");
    expect((await agent.stop()).objection).toContain("rejected 2 documents");
  });
});

test("a write checks that file alone: a document even if ignored, and nothing else", async () => {
  const repository = project({ ".gitignore": "reports/private/\n" });
  const agent = standIn("claude", repository);
  expect((await agent.write("reports/private/a.md", BAD)).objection).toContain("reports/private/a.md:22");
  expect(await agent.write(REPORT, GOOD)).toEqual({});
  expect(await agent.write("docs/guide.md", BAD)).toEqual({});
  expect((await agent.write(CONFIG, "mood: x\n")).objection).toContain("`mood`");
  const elsewhere = temporaryFolder({ [REPORT]: BAD });
  const payload = DIALECTS.gemini.write({ cwd: repository.root, session: "s" }, join(elsewhere.root, REPORT));
  expect(await standIn("gemini", repository).send("write", payload)).toEqual({});
});

test.each(["src/gone", "資料/欠落している記録"])(
  "feedback on many findings under %s fits 2,000 tokens",
  async (stem) => {
    const repository = project();
    const places = Array.from({ length: 150 }, (_, index) => `- \`${stem}-${index}.ts:4\` → wrong`).join(
      "\n",
    );
    repository.write({ [REPORT]: report({ Evidence: places }), "reports/zeta.md": report({ title: null }) });
    const { objection } = await standIn("claude", repository).stop();
    expect(countTokens(objection)).toBeLessThanOrEqual(2000);
    expect(Buffer.byteLength(objection)).toBeLessThan(10_000);
    expect(objection).toMatch(/reports\/zeta\.md:1:1[^]*… and \d+ more findings[^]*check --base main/);
  },
);

describe("a fault never traps the agent", () => {
  test.each(["", "not json", "[]", '{"hook_event_name":"Stop","cwd":"no/such/folder"}'])(
    "input %j",
    async (input) => {
      const { code, stdout, stderr } = await project().run(["hook", "claude"], { input });
      expect({ code, reply: JSON.parse(stdout) }).toEqual({
        code: 0,
        reply: { systemMessage: stderr.trim() },
      });
      expect(stderr).toContain("could not check");
    },
  );

  test.each([
    ["state that cannot be kept", { ".git/handoff-gate": "a file" }],
    ["a base that is not there", { [CONFIG]: "hooks: { base: nowhere }\n" }],
  ])("%s", async (_name, files) => {
    const repository = project();
    repository.write({ [REPORT]: BAD, ...files });
    expect(await standIn("claude", repository).stop()).toEqual({
      note: expect.stringContaining("could not check"),
    });
  });
});
