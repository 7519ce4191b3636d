import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BAD, GOOD, play, REPORT, STOP, toldBy } from "./stage/play.js";

/** What an agent reads in a clone of this repository. It has no node_modules. */
const CLONE = [
  ".claude-plugin",
  "gemini-extension.json",
  "hooks",
  "dist",
  "package.json",
  "package-lock.json",
];
const INSTALL = {
  claude: (source) => [
    ["claude", "plugin", "validate", source],
    ["claude", "plugin", "marketplace", "add", source],
    ["claude", "plugin", "install", "handoff-gate@handoff-gate"],
  ],
  gemini: (source) => [["gemini", "extensions", "install", source, "--consent"]],
};
const CHECK_TOOL = {
  claude: "mcp__plugin_handoff-gate_handoff-gate__check_file",
  gemini: "mcp_handoff-gate_check_file",
};
const repairing = [{ write: REPORT, text: BAD }, STOP, { write: REPORT, text: GOOD }, STOP];

describe.each(Object.keys(INSTALL))("%s", (agent) => {
  async function install(stage) {
    const source = join(stage.folder, "clone");
    stage.copy(CLONE, source);
    writeFileSync(join(stage.folder, "bin/npm"), `#!/bin/sh\necho "$@" >> "${stage.folder}/npm-calls"\n`, {
      mode: 0o755,
    });
    for (const command of INSTALL[agent](source)) await stage.run(command);
  }

  test("plugin: brings the hooks and the MCP server, with no npm", async () => {
    const check = { tool: CHECK_TOOL[agent], input: { path: REPORT } };
    const { stops, heard, stage } = await play(agent, {
      hasHooks: false,
      beforeStart: install,
      args: agent === "claude" ? ["--allowedTools", check.tool] : [],
      main: repairing.toSpliced(1, 0, check),
    });
    expect(stops).toEqual(["sent back", "let go"]);
    expect(heard.main).toContain("Rejected: ");
    expect(existsSync(join(stage.folder, "npm-calls"))).toBe(false);
  });

  test("plugin and project hooks: each event is answered once", async () => {
    const { calls } = await play(agent, { beforeStart: install, main: repairing });
    expect(calls.filter(({ isPlugin }) => isPlugin)).toHaveLength(calls.length / 2);
    expect(calls.filter(toldBy).map(toldBy)).toEqual([
      expect.stringContaining(REPORT),
      expect.stringContaining("6 attempts left"),
    ]);
  });

  test("plugin in a subfolder: answers where the project's hooks are not loaded", async () => {
    const write = (from) => ({ shell: `mkdir -p ../reports; cp ${from} ../${REPORT}` });
    const { stops } = await play(agent, {
      files: { "examples/bad.txt": BAD, "examples/good.txt": GOOD },
      beforeStart: install,
      cwd: "examples",
      main: [write("bad.txt"), STOP, write("good.txt"), STOP],
    });
    expect(stops).toEqual(["sent back", "let go"]);
  });
});
