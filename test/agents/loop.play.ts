import { describe, expect, test } from "vitest";
import { patchOf } from "./models/openai.js";
import { ALL_AGENTS, BAD, GOOD, play, REPORT, STOP, toldBy } from "./stage/play.js";

const [writeBad, writeGood] = [BAD, GOOD].map((text) => ({ write: REPORT, text }));

describe.each(ALL_AGENTS)("%s", (agent) => {
  test("basic: hears of a bad report, is sent back, and is let go after the repair", async () => {
    const { stops, calls, heard } = await play(agent, {
      main: [writeBad, STOP, writeGood, STOP],
      recordAs: "basic",
    });
    expect(stops).toEqual(["sent back", "let go"]);
    expect(calls.filter(toldBy)).toHaveLength(2);
    expect(heard.main.match(/\[citation-line\]/g).length).toBeGreaterThanOrEqual(2);
  });

  test("stubborn: is let go at the third stop, with a note", async () => {
    const { stops, notes } = await play(agent, {
      main: [writeBad, { say: "One." }, { say: "Two." }, { say: "Three." }],
    });
    expect(stops).toEqual(["sent back", "sent back", "let go"]);
    expect(notes).toEqual([expect.stringContaining("3 attempts with the same errors")]);
  });

  test("warning: reaches the model once, and costs no turn", async () => {
    const write = { write: "HANDOFF.md", text: "# Handoff\n\nSee `examples/src/sessions.ts:48`.\n" };
    const { stops, calls, heard } = await play(agent, {
      beforeCommit: (stage) =>
        stage.write({ ".github/handoff-gate.yml": "rules: { citation-line: warning }\n" }),
      main: [write, { ...write, text: `${write.text}\nThat is all.\n` }, STOP],
    });
    expect(stops).toEqual(["let go"]);
    expect(calls.filter(toldBy)).toHaveLength(1);
    expect(heard.main).toContain("confirm or correct");
  });

  test("shell: a command that works and one that fails both reach the hook", async () => {
    const main = [{ shell: "echo fine" }, { shell: "echo broken; exit 3" }, STOP];
    const { calls } = await play(agent, { main, recordAs: "shell" });
    expect(calls.flatMap(({ payload }) => payload.tool_input?.command ?? [])).toEqual([
      main[0].shell,
      main[1].shell,
    ]);
  });
});

test("codex codemode: a patch from inside a script is checked", async () => {
  const script = (act) => ({ code: `text(await tools.apply_patch(${JSON.stringify(patchOf(act))}))` });
  const { stops } = await play("codex", { main: [script(writeBad), STOP, script(writeGood), STOP] });
  expect(stops).toEqual(["sent back", "let go"]);
});

test("claude worktree: the hooks start without node_modules", async () => {
  const inWorktree = (act) => ({ ...act, in: ".claude/worktrees/w" });
  const main = [inWorktree(writeBad), STOP, inWorktree(writeGood), STOP];
  expect((await play("claude", { main, args: ["--worktree", "w"] })).stops).toEqual(["sent back", "let go"]);
});

test("codex worktree: the hooks start without node_modules", async () => {
  const { stops, calls, stage } = await play("codex", {
    main: [writeBad, STOP, writeGood, STOP],
    args: ["--worktree"],
  });
  expect(stops).toEqual(["sent back", "let go"]);
  expect(calls[0].payload.cwd).not.toBe(stage.repo);
});

test("gemini worktree: the hooks start without node_modules", async () => {
  const inWorktree = (act) => ({ ...act, in: "../tree" });
  const { stops } = await play("gemini", {
    beforeStart: (stage) => stage.git("worktree", "add", "../tree"),
    cwd: "../tree",
    main: [inWorktree(writeBad), STOP, inWorktree(writeGood), STOP],
  });
  expect(stops).toEqual(["sent back", "let go"]);
});

test.each([
  ["claude", []],
  ["gemini", []],
  ["codex", ["let go"]],
])("%s subfolder: loads the project's hooks only if docs/agents.md says so", async (agent, stops) => {
  expect((await play(agent, { main: [STOP], cwd: "examples" })).stops).toEqual(stops);
});
