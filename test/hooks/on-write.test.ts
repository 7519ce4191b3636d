import { expect, test } from "vitest";
import { CONFIG, DIALECTS, project, standIn } from "./stand-in.js";

const WARNS = { [CONFIG]: "rules: { citation-line: warning }\n" };
const citing = (...places) => `# Handoff\n\n${places.map((place) => `- See \`${place}\`.\n`).join("")}`;

function write(vendor, repository, files) {
  repository.write(files);
  const patch = Object.keys(files).map((path) => `*** Add File: ${path}\n`);
  return standIn(vendor, repository).hear("PostToolUse", {
    tool_name: "apply_patch",
    tool_input: { command: patch.join("") },
  });
}

const ADVICE = {
  claude: (reply) => reply.hookSpecificOutput?.additionalContext,
  codex: DIALECTS.codex.objection.write,
  cursor: DIALECTS.cursor.objection.write,
  gemini: DIALECTS.gemini.objection.write,
  copilot: DIALECTS.copilot.objection.write,
};

test.each(Object.keys(ADVICE))(
  "%s hears of each warning once, and is not sent back for it",
  async (vendor) => {
    const repository = project(WARNS);
    const first = await write(vendor, repository, { "HANDOFF.md": citing("src/cache.ts:900") });
    expect(first.decision).toBeUndefined();
    expect(ADVICE[vendor](first)).toMatch(/confirm or correct[^]*cache\.ts:900/);
    const second = await write(vendor, repository, {
      "HANDOFF.md": citing("src/cache.ts:800", "src/cache.ts:900"),
    });
    expect(ADVICE[vendor](second).match(/cache\.ts:\d+/g)).toEqual(["cache.ts:800"]);
    expect(await write(vendor, repository, { "HANDOFF.md": citing("src/cache.ts:900") })).toEqual({});
    expect(await standIn(vendor, repository).stop()).toEqual({});
  },
);

test("a warning that came along with another document's error is not repeated", async () => {
  const repository = project(WARNS);
  const warned = { "HANDOFF.md": citing("src/cache.ts:900") };
  const { reason } = await write("claude", repository, { ...warned, "reports/empty.md": "# Empty\n" });
  expect(reason).toMatch(/rejected 1 document[^]*HANDOFF\.md:3:\d+ warning/);
  expect(await write("claude", repository, warned)).toEqual({});
});

test("warnings that did not fit come after the next write", async () => {
  const repository = project(WARNS);
  const files = {
    "HANDOFF.md": citing(...Array.from({ length: 40 }, (_, index) => `src/cache.ts:${900 + index}`)),
  };
  const heard = [];
  for (let turn = 0; turn < 4; turn++)
    heard.push(...(ADVICE.claude(await write("claude", repository, files))?.match(/cache\.ts:9\d\d/g) ?? []));
  expect([heard.length, new Set(heard).size]).toEqual([40, 40]);
});

test("in observe mode the agent hears nothing", async () => {
  const repository = project({ [CONFIG]: `mode: observe\n${WARNS[CONFIG]}` });
  expect(await write("claude", repository, { "HANDOFF.md": citing("src/cache.ts:900") })).toEqual({});
});
