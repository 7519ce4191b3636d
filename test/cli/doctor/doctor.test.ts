import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diagnose } from "../../../src/cli/doctor/index.js";
import { CONFIG, GOOD, project, REPORT } from "../../hooks/stand-in.js";

const PATH = ".github/workflows/gate.yml";
const WORKFLOW = readFileSync("examples/workflows/handoff-gate.yml", "utf8");
const edited = (from, to) => ({ [PATH]: WORKFLOW.replace(from, to) });
const claude = (command, rest) => ({
  ".claude/settings.json": JSON.stringify({ ...rest, hooks: { Stop: [{ hooks: [{ command }] }] } }),
});

test("after init --hooks and a merge, everything is set up", async () => {
  const repository = project({ [REPORT]: GOOD, "GEMINI.md": "Be brief.\n" });
  await repository.run(["init", "--hooks"]);
  expect((await repository.run(["doctor"])).stdout).toMatch(
    /^! Only hooks go by the config[^]*^✔ Gemini CLI/m,
  );
  repository.git("switch", "--quiet", "main");
  repository.commit();
  expect(await repository.run(["doctor"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("0 problems, 0 suggestions"),
  });
});

test("a problem makes the command exit 1", async () => {
  expect(await project({ [CONFIG]: "mood: x" }).run(["doctor"])).toMatchObject({ code: 1 });
});

test.each([
  [
    "a glob that matches nothing",
    { [CONFIG]: "documents: [{ files: audit/*.md, kind: report }]" },
    /^! .*`audit\/\*\.md`.*no file/m,
  ],
  ["a broken config", { [CONFIG]: "mood: x" }, /^✖ .*handoff-gate\.yml:1:1.*`mood`/m],
  ["observe mode", { [CONFIG]: "mode: observe" }, /^! .*nothing is blocked/m],
  ["a base that is not there", { [CONFIG]: "hooks: { base: dev }" }, /^✖ .*`dev`/m],
  ["no workflow", { [PATH]: "name: other" }, /^! No workflow/m],
  ["no workflow, with the app", { [PATH]: "name: other", [CONFIG]: "runner: app" }, /^✔ .*to the app/m],
  [
    "a paths filter",
    edited("  pull_request:\n", "  pull_request:\n    paths: [reports/**]\n"),
    /^✖ .*`paths:` filter/m,
  ],
  ["a paths filter on push", edited("on:\n", "on:\n  push:\n    paths: [a]\n"), /^✔ .*runs the Action/m],
  ["too few permissions", edited("checks: write", "checks: read"), /^✖ .*`checks: write`/m],
  [
    "a job's own permissions",
    edited("    runs-on", "    permissions: read-all\n    runs-on"),
    /^✖ .*`pull-requests: write`/m,
  ],
  ["write-all", edited(/^permissions:(?:\n .*)+/m, "permissions: write-all"), /^✔ .*runs the Action/m],
  ["no permissions", edited(/^permissions:(?:\n .*)+/m, ""), /^✖ .*sets no `permissions`/m],
  ["no pull request trigger", edited(/^on:(?:\n .*)+/m, "on: push"), /^✖ .*on pull requests/m],
  [
    "CRLF and a byte-order mark",
    { [PATH]: `\uFEFF${WORKFLOW.replaceAll("\n", "\r\n")}` },
    /^✔ .*runs the Action/m,
  ],
  ["no `edited` type", edited(" edited,", ""), /description or base branch/],
  ["broken YAML", edited("jobs:", "jobs: ["), /^✖ .*not valid YAML/m],
  ["an agent without hooks", { "CLAUDE.md": "x" }, /^! Claude Code: .*not installed/m],
  ["some of the hooks", claude("npm exec --no handoff-gate hook claude"), /^! Claude Code: .*`PreToolUse`/m],
  ["a program that is gone", claude("node gone/cli.js hook claude"), /^✖ Claude Code: .*`gone\/cli\.js`/m],
  [
    "hooks switched off",
    claude("bin/handoff-gate hook claude", { disableAllHooks: true }),
    /^✖ .*switches all hooks off/m,
  ],
  ["unreadable settings", { ".cursor/hooks.json": "{" }, /^✖ Cursor: .*not valid JSON/m],
])("%s", async (_name, files, line) => {
  const { code, text } = await diagnose(project({ [PATH]: WORKFLOW, [REPORT]: GOOD, ...files }).root);
  expect(text).toMatch(line);
  expect(code).toBe(line.source.startsWith("^✖") ? 1 : 0);
});
