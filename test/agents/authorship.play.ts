import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ALL_AGENTS, BAD, GOOD, play, REPORT, STOP, toldBy } from "./stage/play.js";

const leaveBadReport = (stage) => stage.write({ [REPORT]: BAD });
const repairing = (write) => [{ write, text: BAD }, STOP, { write, text: GOOD }, STOP];

describe.each(ALL_AGENTS)("%s", (agent) => {
  test("idle: is not sent back for a report that was there before", async () => {
    const { stops, notes } = await play(agent, {
      beforeStart: leaveBadReport,
      main: [STOP],
      recordAs: "idle",
    });
    expect(stops).toEqual(["let go"]);
    expect(notes).toEqual([expect.stringContaining("did not write")]);
  });

  test("copied: is sent back for a report that it made in the shell", async () => {
    const { stops } = await play(agent, {
      files: { "bad.txt": BAD, "good.txt": GOOD },
      main: [
        { shell: `mkdir reports; cp bad.txt ${REPORT}` },
        STOP,
        { shell: `cp good.txt ${REPORT}` },
        STOP,
      ],
    });
    expect(stops).toEqual(["sent back", "let go"]);
  });

  test("ignored: is sent back for a report that git ignores", async () => {
    const files = { ".gitignore": "node_modules\nreports\n" };
    expect((await play(agent, { files, main: repairing(REPORT) })).stops).toEqual(["sent back", "let go"]);
  });

  test("linked: is sent back for research in a linked folder", async () => {
    const outside = { claude: "--add-dir", codex: "--add-dir", gemini: "--include-directories" }[agent];
    const write = "thoughts/shared/research/sessions.md";
    const citing = (line) => ({ write, text: `# Sessions\n\nSee \`examples/src/sessions.ts:${line}\`.\n` });
    const { stops } = await play(agent, {
      beforeCommit({ folder, repo }) {
        for (const path of [join(folder, "notes"), join(repo, "thoughts")]) mkdirSync(path);
        symlinkSync(join(folder, "notes"), join(repo, "thoughts/shared"));
      },
      args: [outside, "../notes"],
      main: [citing(480), STOP, citing(1), STOP],
    });
    expect(stops).toEqual(["sent back", "let go"]);
  });
});

test.each([
  ["claude", ["--permission-mode", "plan"]],
  ["gemini", ["--approval-mode", "plan"]],
])("%s plan: is not sent back in plan mode", async (agent, permissions) => {
  const { calls, stops } = await play(agent, {
    beforeStart: leaveBadReport,
    permissions,
    main: [{ say: "A plan." }],
  });
  expect(stops).toEqual(["let go"]);
  expect(calls.filter(toldBy)).toEqual([]);
});
