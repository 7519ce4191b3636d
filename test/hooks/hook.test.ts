import { appendFileSync, existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, test } from "vitest";
import { temporaryFolder, temporaryRepository } from "../support/cli.js";
import { report, SOURCE_FILES } from "../support/report.js";
import { BAD, CONFIG, citing, DIALECTS, GOOD, project, REPORT, standIn } from "./stand-in.js";

const FINDING = /reports\/cache\.md:22:\d+ error .*\[citation-line\]\n {2}Fix: /;
const JOURNALS = ".git/handoff-gate/conversations";
const journalsOf = ({ root }) => readdirSync(join(root, JOURNALS)).map((name) => join(root, JOURNALS, name));

describe.each(Object.keys(DIALECTS))("%s", (vendor) => {
  test("is told after a bad write, sent back at its stop, and let through after the fix", async () => {
    const agent = standIn(vendor, project(), { bundle: {} });
    expect((await agent.write(REPORT, BAD)).objection).toMatch(FINDING);
    expect((await agent.stop()).objection).toMatch(FINDING);
    expect(await agent.write(REPORT, GOOD)).toEqual({});
    expect(await agent.stop()).toEqual({});
  });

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

  test("counts parallel reports of one stop once, and identical stops in a row each time", async () => {
    const repository = project();
    repository.write({ [REPORT]: BAD });
    const payload = DIALECTS.claude.stop({ cwd: repository.root, session: "s", turn: 2 });
    const stop = () => standIn("claude", repository, { bundle: {} }).send("stop", payload);
    for (const { objection } of await Promise.all([stop(), stop(), stop()]))
      expect(objection).toContain("6 attempts left");
    expect((await stop()).objection).toContain("5 attempts left");
    expect((await stop()).objection).toBeUndefined();
  });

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

  test.each([[["clod"]], [[]], [["claude", "--loud"]]])("the arguments %j exit 1, not 2", async (args) => {
    const { code, stderr } = await temporaryFolder().run(["hook", ...args], { input: "{}", bundle: true });
    expect({ code, isExplained: stderr !== "" }).toEqual({ code: 1, isExplained: true });
  });
});

test("with no changed document, neither the Markdown parser nor a tokenizer is loaded", async () => {
  const spy = temporaryFolder({
    "spy.cjs": `const fs = require("node:fs");
      const read = fs.readFileSync;
      fs.readFileSync = (file, ...rest) => {
        fs.appendFileSync(__dirname + "/read", file + "\\n");
        return read(file, ...rest);
      };
      require("node:module").syncBuiltinESMExports();`,
  });
  const repository = project({ [REPORT]: GOOD, [CONFIG]: "hooks: { audit: true }\n" });
  const agent = standIn("claude", repository, {
    bundle: { env: { NODE_OPTIONS: `--require ${join(spy.root, "spy.cjs")}` } },
  });
  const heavyParts = () => {
    const files = [...new Set(spy.read("read").trim().split("\n"))];
    const chunks = files
      .filter((file) => /chunks\/.*\.js$/.test(file))
      .map((file) => readFileSync(file, "utf8"));
    return {
      parser: chunks.some((code) => code.includes("atxHeadingSequence")),
      tokenizer: files.some((file) => file.endsWith("_base.bin")),
    };
  };
  await agent.start();
  await agent.write("src/other.ts", "export {};\n");
  await agent.spawn({ id: "call", type: "Explore", prompt: "# Task\n\nList the cache's callers." });
  await agent.stop();
  expect(heavyParts()).toEqual({ parser: false, tokenizer: false });
  await agent.write(REPORT, BAD);
  expect(heavyParts()).toEqual({ parser: true, tokenizer: true });
});
