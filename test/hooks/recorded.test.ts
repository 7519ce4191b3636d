import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { answerHook } from "../../src/hooks/hook.js";
import { readEvent } from "../../src/hooks/vendors/event.js";
import { vendorNamed } from "../../src/hooks/vendors/vendors.js";
import { project } from "./stand-in.js";

// The real agents sent these payloads, under `RECORD=1 npm run test:agents`.

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const payloadsOf = (name) => read(`recorded/${name}.jsonl`).trim().split("\n");
const eventsOf = (name) => payloadsOf(name).map((payload) => readEvent(payload, "/"));
const CODE = { "examples/src/sessions.ts": read("../../examples/src/sessions.ts") };

function textOf({ content, command }) {
  const added = () => command.split("\n").filter((line) => line.startsWith("+"));
  return (
    content ??
    `${added()
      .map((line) => line.slice(1))
      .join("\n")}\n`
  );
}

/** Makes each write that a payload reports, and lists what the hooks answer to each but the start. */
async function replay(agent, scenario, files) {
  const repository = project(CODE);
  const { root } = repository;
  repository.write(files);
  const answers = [];
  for (const recorded of payloadsOf(`${agent}-${scenario}`)) {
    const payload = recorded.replaceAll('"/repo', `"${root}`);
    const { moment, paths } = readEvent(payload, root);
    if (moment === "write")
      repository.write({ [relative(root, resolve(root, paths[0]))]: textOf(JSON.parse(payload).tool_input) });
    const { reply, note } = await answerHook({ vendor: vendorNamed(agent), startedAt: Date.now() }, payload);
    const isTold = reply.reason ?? reply.hookSpecificOutput;
    if (!["start", "spawn-result"].includes(moment))
      answers.push(`${moment}${isTold ? "!" : ""}${note ? "+note" : ""}`);
  }
  return answers.join(" ");
}

const AGENTS = ["claude", "codex", "gemini"];
const LEFT_BEHIND = { "reports/review.md": read("../../examples/rejected/session-review.md") };

// `!` marks a reply that tells the agent something.
test.each([
  ...AGENTS.flatMap((agent) => [
    [agent, "basic", "write! stop! write stop", {}],
    [agent, "idle", "stop+note", LEFT_BEHIND],
    [agent, "refuse", "spawn! stop", {}],
  ]),
  ["claude", "waiting", "spawn write! stop write stop stop", {}],
  ["claude", "deliverable", "spawn write! stop! write stop stop", {}],
  ["codex", "deliverable", "spawn write! stop! write stop stop", {}],
  ["gemini", "deliverable", "spawn write! stop! write stop", {}],
])("%s %s: %s", async (agent, scenario, answers, files) => {
  expect(await replay(agent, scenario, files)).toBe(answers);
});

test.each([
  ["claude", 0, 3],
  ["codex", undefined, undefined],
  ["gemini", 0, 3],
])("%s: shell commands and the last message are read", (agent, success, failure) => {
  expect(eventsOf(`${agent}-shell`)).toMatchObject([
    { moment: "start", isFresh: true },
    {
      command: "echo fine",
      output: expect.stringMatching(/^fine\n?$/),
      exitCode: success,
      isUnfinished: false,
    },
    { output: expect.stringMatching(/^broken\n?$/), exitCode: failure, isUnfinished: false },
    { moment: "stop", message: "I have finished.", isRepeat: false },
  ]);
});

test.each(AGENTS)("%s: a subagent's answer is read", (agent) => {
  expect(eventsOf(`${agent}-deliverable`).map(({ message }) => message)).toContain("The answer.");
});
