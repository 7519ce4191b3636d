import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { installHooks } from "../../../src/hooks/install/install.js";
import { CLI, temporaryFolder } from "../../support/cli.js";
import { BAD, DIALECTS, project, REPORT } from "../stand-in.js";

const CLAUDE = ".claude/settings.json";
const STOP_COMMANDS = {
  claude: [CLAUDE, ({ Stop }) => Stop[0].hooks[0].command],
  codex: [".codex/hooks.json", ({ Stop }) => Stop[0].hooks[0].command],
  cursor: [".cursor/hooks.json", ({ stop }) => stop[0].command],
  gemini: [".gemini/settings.json", ({ AfterAgent }) => AfterAgent[0].hooks[0].command],
  copilot: [".github/hooks/handoff-gate.json", ({ agentStop }) => agentStop[0].bash],
};

function commandOf(repository, vendor) {
  const [file, pick] = STOP_COMMANDS[vendor];
  return pick(JSON.parse(repository.read(file)).hooks);
}

/** Runs the installed command as the agent would, from a folder below the root. */
function stop(repository, vendor) {
  const { status, stdout } = spawnSync(commandOf(repository, vendor), {
    shell: true,
    cwd: join(repository.root, "src"),
    env: { PATH: process.env.PATH },
    input: JSON.stringify(DIALECTS[vendor].stop({ cwd: repository.root, session: vendor, turn: 1 })),
    encoding: "utf8",
  });
  const reply = JSON.parse(stdout);
  return { status, objection: DIALECTS[vendor].objection.stop(reply), note: reply[DIALECTS[vendor].note] };
}

function copyPackage(folder) {
  cpSync(dirname(CLI), join(folder, "dist"), { recursive: true });
  cpSync("package.json", join(folder, "package.json"));
  return join(folder, "dist/cli.js");
}

test("as a dependency, the commands name no machine's path, run, and answer even once it is gone", async () => {
  const repository = project({ ".gitignore": "node_modules\n" });
  copyPackage(join(repository.root, "node_modules/handoff-gate"));
  await installHooks(repository.root, Object.keys(DIALECTS));
  repository.write({ [REPORT]: BAD });
  for (const vendor of Object.keys(DIALECTS)) {
    expect(commandOf(repository, vendor)).not.toMatch(/npx|handoff-gate-test/);
    expect(stop(repository, vendor)).toEqual({ status: 0, objection: expect.stringContaining(REPORT) });
  }
  rmSync(join(repository.root, "node_modules"), { recursive: true });
  for (const vendor of Object.keys(DIALECTS))
    expect(stop(repository, vendor)).toEqual({ status: 0, note: expect.stringContaining("did not start") });
});

test("init --hooks from a clone elsewhere writes its path, says so, and repairs it after a move", () => {
  const repository = project({ "CLAUDE.md": "Be brief.\n" });
  const init = (cli) =>
    spawnSync(process.execPath, [cli, "init", "--hooks"], { cwd: repository.root, encoding: "utf8" });
  const first = join(temporaryFolder().root, "Ana's $tools");
  expect(init(copyPackage(first)).stdout).toContain("other machines lack");
  repository.write({ [REPORT]: BAD });
  expect(stop(repository, "claude").objection).toContain(REPORT);
  rmSync(first, { recursive: true });
  init(CLI);
  expect(JSON.parse(repository.read(CLAUDE)).hooks.Stop).toHaveLength(1);
  expect(stop(repository, "claude").objection).toContain(REPORT);
});

const THEIRS = { model: "é", hooks: { Stop: [{ hooks: [{ type: "command", command: "make lint" }] }] } };

test.each([
  ["two spaces", `${JSON.stringify(THEIRS, null, 2)}\n`, /^ {2}"hooks"/m],
  ["one line", JSON.stringify(THEIRS), /"model"/],
  ["tabs", JSON.stringify(THEIRS, null, "\t"), /^\t\t"PreToolUse"/m],
  [
    "CRLF and a byte-order mark",
    `\uFEFF${JSON.stringify(THEIRS, null, 4).replaceAll("\n", "\r\n")}`,
    /^\uFEFF(?:[^\n]*\r\n)+\}$/,
  ],
  ["comments", JSON.stringify(THEIRS, null, 2).replace("{", "{\n  // ours"), /\/\/ ours/],
])("settings with %s keep all else, and a second run changes nothing", async (_name, text, kept) => {
  const folder = temporaryFolder({ [CLAUDE]: text });
  await installHooks(folder.root, []);
  const merged = folder.read(CLAUDE);
  expect(merged).toMatch(kept);
  expect(parse(merged.trim())).toMatchObject({ model: "é", hooks: { Stop: [THEIRS.hooks.Stop[0], {}] } });
  expect(await installHooks(folder.root, ["Claude"])).toEqual([expect.stringContaining("already has")]);
  expect(folder.read(CLAUDE)).toBe(merged);
});

test.each([
  ['{\n"model": }', "not valid JSON (ValueExpected on line 2)"],
  ["[]", "does not hold a JSON object"],
  ['{ "hooks": [] }', "`hooks` that is no object"],
  ['{ "hooks": { "Stop": {} } }', "`hooks.Stop` that is no list"],
  ['{ "hooks": {}, "hooks": {} }', "twice"],
])("%j is refused, and no file is written", async (text, message) => {
  const folder = temporaryFolder({ [CLAUDE]: text });
  await expect(installHooks(folder.root, ["cursor", "claude"])).rejects.toThrow(message);
  expect([folder.read(CLAUDE), existsSync(join(folder.root, ".cursor"))]).toEqual([text, false]);
});

test("settings that link out of the repository are left alone", async () => {
  const [folder, outside] = [temporaryFolder(), temporaryFolder()];
  symlinkSync(outside.root, join(folder.root, ".claude"));
  await expect(installHooks(folder.root, [])).rejects.toThrow("outside the repository");
  expect(existsSync(join(outside.root, "settings.json"))).toBe(false);
});

test("agents are detected, or asked for", async () => {
  const folder = temporaryFolder();
  expect(await installHooks(folder.root, [])).toEqual([expect.stringContaining("No agent's settings")]);
  await expect(installHooks(folder.root, ["curser"])).rejects.toThrow("Did you mean `cursor`?");
  mkdirSync(join(folder.root, ".cursor"));
  await installHooks(folder.root, []);
  expect(JSON.parse(folder.read(".cursor/hooks.json"))).toMatchObject({
    version: 1,
    hooks: { stop: [{ loop_limit: null }] },
  });
  expect(existsSync(join(folder.root, ".claude"))).toBe(false);
});
