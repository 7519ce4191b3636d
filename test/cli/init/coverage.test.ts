import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";
import { CONFIG, note, several } from "./support.js";

const output = async (repository, command) => (await repository.run([command])).stdout;

test.each(["init", "doctor"])(
  "%s counts what is covered, and names the folders that are not",
  async (command) => {
    const repository = temporaryRepository({
      [CONFIG]: "ignore: old/**\n",
      ...several(".planning/%-PLAN.md", note(), 3),
      ...several("docs/agent-notes/%.md", note(), 2),
      ...several("old/handoffs/%.md", note()),
      "docs/guide.md": "# How to pay\n",
      "team/handovers/cart.md": note(),
      "plans/pricing.md": "# Prices\n",
      ".claude/commands/plan.md": note(),
      "CLAUDE.md": note(),
    });
    const text = await output(repository, command);
    expect(text).toContain("Covered: 3 of 6 likely agent documents.");
    expect(text).toContain("Not covered: `docs/agent-notes/` (2) and `team/handovers/cart.md`.");
  },
);

test.each(["init", "doctor"])("%s names what git cannot show a pull request", async (command) => {
  const repository = temporaryRepository({
    ".gitignore": ".planning/\nHANDOFF.md\nnode_modules\ndist\nreports\n",
  });
  repository.write({
    ".planning/STATE.md": note(),
    "HANDOFF.md": note(),
    "node_modules/a/HANDOFF.md": note(),
    "dist/a.js": "",
    "reports/junit.xml": "",
    "notes/a.txt": "",
  });
  symlinkSync(temporaryFolder().root, join(repository.root, "thoughts"));
  symlinkSync("notes", join(repository.root, "memory-bank"));
  const text = await output(repository, command);
  expect(text.match(/Git ignores `.*?`|`.*?` is a link to outside/g)).toEqual([
    "Git ignores `.planning/`",
    "Git ignores `HANDOFF.md`",
    "`thoughts` is a link to outside",
  ]);
});

test("init leaves a toolkit's folder to the default paths, and ends by suggesting replay", async () => {
  const repository = temporaryRepository(several(".planning/phases/0%/RESEARCH.md", note()));
  expect((await output(repository, "init")).trimEnd().split("\n").at(-1)).toContain("`handoff-gate replay`");
  expect(repository.read(CONFIG)).not.toMatch(/^(documents|kinds):/m);
});
