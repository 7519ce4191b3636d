import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { examineHooks } from "../../src/cli/doctor/hooks.js";
import { installHooks } from "../../src/hooks/install/install.js";
import { CLI, temporaryFolder } from "../support/cli.js";
import SETTINGS from "./released/settings.json";
import { BAD, DIALECTS, project, REPORT, standIn } from "./stand-in.js";

// Version 0.1.0 wrote everything in released/: the settings of `init --hooks`, and one conversation.

const RELEASED = join(import.meta.dirname, "released");
const CLAUDE = ".claude/settings.json";

function withDependency(files) {
  const repository = project({ ".gitignore": "node_modules\n", ...files });
  mkdirSync(join(repository.root, "node_modules/handoff-gate"), { recursive: true });
  symlinkSync(dirname(CLI), join(repository.root, "node_modules/handoff-gate/dist"));
  return repository;
}

function stopIn(cwd, vendor, command) {
  const input = JSON.stringify(DIALECTS[vendor].stop({ cwd, session: cwd, turn: 1 }));
  const reply = execSync(command, { cwd, input, env: { PATH: process.env.PATH }, stdio: "pipe" });
  return DIALECTS[vendor].objection.stop(JSON.parse(reply));
}

const claudeHooks = (repository) => JSON.parse(repository.read(CLAUDE)).hooks;

test("its conversation goes on: the strikes, who wrote what, and the running subagents", async () => {
  const name = readdirSync(RELEASED).find((file) => file.endsWith(".jsonl"));
  const log = readFileSync(join(RELEASED, name), "utf8");
  const repository = project();
  repository.write({ [`.git/handoff-gate/conversations/${name}`]: log, [REPORT]: BAD });
  const agent = standIn("claude", repository);
  const clock = vi.spyOn(Date, "now").mockReturnValue(JSON.parse(log.trim().split("\n").at(-1)).at + 1000);
  const refusal = await agent.spawn({ id: "c6", type: "qa", prompt: "Test it." });
  clock.mockRestore();
  expect(refusal.objection).toContain("5 subagents at once");
  await agent.hear("SessionStart", { source: "resume" });
  expect(await agent.finish({ id: "reader", type: "qa" })).toEqual({});
  expect((await agent.stop()).objection).toContain("4 attempts left");
  expect(repository.read(`.git/handoff-gate/conversations/${name}`).startsWith(log)).toBe(true);
});

test("its entries still run", () => {
  const repository = withDependency(SETTINGS);
  repository.write({ [REPORT]: BAD });
  expect(stopIn(repository.root, "claude", claudeHooks(repository).Stop[0].hooks[0].command)).toContain(
    REPORT,
  );
});

test("doctor says that its entries are due for an upgrade, which makes them what a new install writes", async () => {
  const [upgraded, fresh] = [withDependency(SETTINGS), withDependency()];
  const said = () =>
    examineHooks(upgraded.root).map((each) => JSON.stringify(each).includes("due for an upgrade"));
  expect(said()).toEqual(Array(5).fill(true));
  expect((await installHooks(upgraded.root, [])).filter((line) => line.startsWith("Upgraded"))).toHaveLength(
    5,
  );
  expect(said()).toEqual(Array(5).fill(false));
  await installHooks(fresh.root, Object.keys(DIALECTS));
  for (const path of Object.keys(SETTINGS))
    expect(JSON.parse(upgraded.read(path))).toEqual(JSON.parse(fresh.read(path)));
});

test("an upgrade keeps a flag and a time limit, and does not widen the user's own hook", async () => {
  const settings = JSON.parse(SETTINGS[CLAUDE].replaceAll("hook claude", "hook claude --audit"));
  const [group] = settings.hooks.PostToolUse;
  const theirs = { type: "command", command: "make format" };
  group.hooks = [theirs, { ...group.hooks[0], timeout: 5 }];
  const repository = withDependency({ [CLAUDE]: JSON.stringify(settings, undefined, 2) });
  await installHooks(repository.root, []);
  expect(claudeHooks(repository).PostToolUse).toMatchObject([
    { matcher: group.matcher, hooks: [theirs] },
    {
      matcher: expect.stringContaining("|Bash"),
      hooks: [{ command: expect.stringContaining("--audit"), timeout: 5 }],
    },
  ]);
});

test("upgraded entries start in a worktree that has no node_modules", async () => {
  const repository = withDependency(SETTINGS);
  await installHooks(repository.root, []);
  const tree = temporaryFolder();
  repository.git("worktree", "add", tree.root);
  tree.write({ [REPORT]: BAD });
  const cursor = JSON.parse(repository.read(".cursor/hooks.json")).hooks.stop[0].command;
  expect(stopIn(tree.root, "claude", claudeHooks(repository).Stop[0].hooks[0].command)).toContain(REPORT);
  expect(stopIn(join(tree.root, "src"), "cursor", cursor)).toContain(REPORT);
});
