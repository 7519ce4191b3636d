import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { literal } from "../../../src/cli/init/globs.js";
import { init } from "../../../src/cli/init/init.js";
import { installedFrom } from "../../../src/cli/init/provenance.js";
import { PLACEHOLDER } from "../../../src/cli/init/workflow.js";
import { globMatcher } from "../../../src/engine/policy/globs.js";
import { openWorkspace } from "../../../src/local/workspace.js";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";
import { adopt, CONFIG, note, report, several } from "./support.js";

const WORKFLOW = ".github/workflows/handoff-gate.yml";

describe("a derived kind", () => {
  const path = "docs/handoffs/new.md";

  test("requires what the documents share, and leaves room for the next", async () => {
    const { findings, config } = await adopt(
      several("docs/handoffs/%.md", (index) =>
        note([`${index + 1}. What changed`, "🚀 Next", `Topic ${index}`]),
      ),
    );
    expect(config.kinds["team-handoff"].rules).toMatchObject({
      "required-fields": { fields: ["Date", "Author"] },
      "required-sections": { sections: ["What changed", "Next"] },
    });
    expect(await findings(path, note() + "More was done. ".repeat(200))).toEqual([]);
    expect(await findings(path, note(["Next"]))).toEqual(["error required-sections"]);
    expect(await findings(path, note() + "More was done. ".repeat(900))).toEqual(["error token-budget"]);
  });

  test("only warns of what a few unlike documents happen to share", async () => {
    const { findings } = await adopt(
      several("docs/handoffs/%.md", (index) => note(["Summary", `A${index}`, `B${index}`], "")),
    );
    expect(await findings(path, note())).toEqual(["warning required-sections"]);
  });

  test("blocks on a long outline only if no document drops a part of it", async () => {
    const outline = ["Goal", "Changes", "Tests", "Risks", "Notes", "Next"];
    const rigid = await adopt(several("docs/handoffs/%.md", note(outline)));
    const loose = await adopt(
      several("docs/handoffs/%.md", (index) => note(outline.slice(index === 0 ? 1 : 0))),
    );
    expect(await rigid.findings(path, note(outline.slice(0, -1)))).toEqual(["error required-sections"]);
    expect(await loose.findings(path, note(outline.slice(0, -1)))).toEqual(["warning required-sections"]);
  });

  test("only warns of what most, not all, have", async () => {
    const { findings, verdict } = await adopt({
      ...several("docs/handoffs/%.md", note()),
      "docs/handoffs/odd.md": "Hi\n",
    });
    expect(verdict).toBe("accepted");
    expect(await findings(path, note(["Next"]))).toEqual(["warning required-sections"]);
  });

  test("has a budget of twice the largest document", async () => {
    const { config } = await adopt(
      several("handoffs/%.md", (index) => note() + "word ".repeat(index * 1000)),
    );
    expect(config.kinds["team-handoff"].rules["token-budget"]).toEqual({ max: 6500 });
  });

  test("is not made from two documents", async () => {
    expect((await adopt(several("docs/handoffs/%.md", note(), 2))).config.kinds).toBeUndefined();
  });

  test("is the same for files saved with CRLF and a byte-order mark", async () => {
    const saved = await adopt(several("handoffs/%.md", `\uFEFF${note().replaceAll("\n", "\r\n")}`));
    expect(saved.read(CONFIG)).toBe((await adopt(several("handoffs/%.md", note()))).read(CONFIG));
  });
});

describe("a built-in rule that existing documents break", () => {
  const reports = (broken) =>
    several("reports/%.md", (index) => report(index < broken ? "One sentence." : undefined));

  test("stays an error if it is one document", async () => {
    const { verdict, output } = await adopt(reports(1));
    expect(verdict).toBe("rejected");
    expect(output).toMatch(/^summary-sentences +1 +0 +1$/m);
  });

  test("starts as a warning if it is a habit", async () => {
    const { verdict, config } = await adopt(reports(2));
    expect(verdict).toBe("accepted");
    expect(config.kinds).toEqual({ report: { rules: { "summary-sentences": "warning" } } });
  });

  test("is never lowered for dead citations", async () => {
    const { verdict, config } = await adopt({
      "src/pay.ts": "one line\n",
      ...several("handoffs/%.md", `${note()}See src/pay.ts:90.\n`),
    });
    expect(verdict).toBe("rejected");
    expect(JSON.stringify(config)).not.toContain("citation");
  });
});

describe("users' text", () => {
  test("stays text in the config", async () => {
    const folder = 'a [b] {c,d} (e) !f* "g" #h\nmode: observe\u2028/handoffs';
    const heading = "Risks\" #, *x & y' \\ z";
    const { config, kinds, verdict } = await adopt(several(`${folder}/%.md`, note([heading])));
    expect(config.mode).toBe("enforce");
    expect(config.kinds["team-handoff"].rules["required-sections"].sections).toEqual([heading]);
    expect(Object.values(kinds)).toEqual(Array(4).fill("team-handoff"));
    expect(verdict).toBe("accepted");
  });

  test("stays text in a glob", () => {
    const name = fc.string({
      unit: fc.constantFrom(...Array.from("ab*?[]{}()!+@|^$\"',.-:# \\é")),
      minLength: 1,
    });
    fc.assert(
      fc.property(name, (text) => {
        const matches = globMatcher(`${literal(`${text}x`)}/**/*.md`);
        expect([matches(`${text}x/a.md`), matches("zx/a.md") && text !== "\\"]).toEqual([true, false]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("the files", () => {
  test("an empty repository gets the defaults and the model workflow", async () => {
    const { read, config, output } = await adopt({});
    expect(config).toEqual({ mode: "enforce" });
    expect(read(CONFIG)).toMatch(/^# yaml-language-server: \$schema=\S+\/rules\/config\.schema\.json\n/);
    const model = readFileSync("examples/workflows/handoff-gate.yml", "utf8");
    expect(read(WORKFLOW)).toBe(model.replace(PLACEHOLDER, (await installedFrom()) ?? PLACEHOLDER));
    expect(output).toContain("No documents yet");
  });

  test("nothing is overwritten", async () => {
    const { read } = await adopt({ [CONFIG]: "mode: observe\n", [WORKFLOW]: "name: ours\n" });
    expect([read(CONFIG), read(WORKFLOW)]).toEqual(["mode: observe\n", "name: ours\n"]);
  });

  test("a workflow that already runs the Action is enough", async () => {
    const { root, output } = await adopt({
      ".github/workflows/ci.yml": "steps:\n  - uses: acme/handoff-gate@v0\n",
    });
    expect(existsSync(join(root, WORKFLOW))).toBe(false);
    expect(output).toContain("Kept .github/workflows/ci.yml");
  });

  test("nothing is written through a symlink", async () => {
    const { root } = temporaryFolder();
    mkdirSync(join(root, "elsewhere"));
    symlinkSync("elsewhere", join(root, ".github"));
    await expect(init(await openWorkspace(root))).rejects.toThrow("symlink");
    expect(existsSync(join(root, "elsewhere/handoff-gate.yml"))).toBe(false);
  });
});

describe("the command", () => {
  test("writes at the root from any folder, and a second run changes nothing", async () => {
    const repository = temporaryRepository(several("docs/handoffs/%.md", note()));
    const first = await repository.run(["init", "--hooks", "claude"], { cwd: join(repository.root, "docs") });
    expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/^team-handoff +4 +0$/m) });
    expect(repository.read(".claude/settings.json")).toContain("hook claude");
    repository.commit();
    const second = await repository.run(["init", "--hooks"]);
    expect(second).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Kept ${CONFIG}, which already exists`),
    });
    expect(repository.git("status", "--porcelain")).toBe("");
  });

  test.each([
    ["an unknown agent", {}, ["--hooks", "cluade"], "claude"],
    ["a misnamed config", { ".github/handoff-gate.yaml": "mode: observe\n" }, [], "Rename it"],
  ])("%s stops it before it writes", async (_, files, flags, advice) => {
    const repository = temporaryRepository(files);
    expect(await repository.run(["init", ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(advice),
    });
    expect(repository.git("status", "--porcelain")).toBe("");
  });
});
