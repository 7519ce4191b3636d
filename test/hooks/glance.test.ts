import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ConversationLog } from "../../src/hooks/conversation/log.js";
import { sawEveryCommand } from "../../src/hooks/conversation/presence.js";
import { answerHook } from "../../src/hooks/hook.js";
import { installHooks } from "../../src/hooks/install/install.js";
import { vendorNamed } from "../../src/hooks/vendors/vendors.js";
import { temporaryRepository } from "../support/cli.js";
import RELEASED from "./released/settings.json";
import { BAD, CONFIG, project, REPORT, standIn } from "./stand-in.js";

const OWN_ROUTE = { [CONFIG]: "documents: [{ files: notes/**, kind: report }]\n" };
const STOP = { hook_event_name: "Stop", last_assistant_message: "Done." };
const tool = (tool_name, tool_input) => ({
  hook_event_name: "PostToolUse",
  tool_name,
  tool_input,
  tool_response: {},
});
const shell = (command) => tool("Bash", { command });
const write = (file_path) => tool("Write", { file_path });

async function loadsEngine({ root }, fields) {
  let isLoaded = false;
  const payload = JSON.stringify({ session_id: "session-1", cwd: root, ...fields });
  await answerHook(
    { vendor: vendorNamed("claude"), startedAt: Date.now() },
    payload,
    () => (isLoaded = true),
  );
  return isLoaded;
}

test("with no config, only what may be a document takes the engine, from the first call", async () => {
  const repository = project();
  repository.write({ "src/a.ts": "", "package.json": "{}", "docs/guide.md": "" });
  const idle = [
    write("src/a.ts"),
    write("package.json"),
    write("docs/guide.md"),
    shell("ls > files.txt"),
    STOP,
  ];
  for (const payload of idle)
    expect([payload, await loadsEngine(repository, payload)]).toEqual([payload, false]);
  repository.write({ [REPORT]: BAD });
  for (const payload of [STOP, write(REPORT), shell(`echo >> ${REPORT}`)])
    expect(await loadsEngine(repository, payload)).toBe(true);
});

test.each([
  ["merged", () => project(OWN_ROUTE), {}],
  ["not yet committed", project, OWN_ROUTE],
  ["on the base branch itself", () => temporaryRepository(OWN_ROUTE), {}],
])("a config that is %s is read once, and its routes are watched", async (_name, make, files) => {
  const repository = make();
  repository.write({ ...files, "src/a.ts": "" });
  await standIn("claude", repository).start();
  expect([await loadsEngine(repository, write("src/a.ts")), await loadsEngine(repository, STOP)]).toEqual([
    false,
    false,
  ]);
  repository.write({ "notes/today": BAD });
  expect([await loadsEngine(repository, STOP), await loadsEngine(repository, write("notes/today"))]).toEqual([
    true,
    true,
  ]);
});

test.each([
  ["the agent takes the route out", { [CONFIG]: "mode: enforce\n" }],
  ["what was kept of the config is damaged", { ".git/handoff-gate/scopes.json": '[null, {"config":' }],
])("the base's route is still watched when %s", async (_name, files) => {
  const repository = project(OWN_ROUTE);
  const agent = standIn("claude", repository);
  await agent.start();
  repository.write(files);
  await agent.stop();
  repository.write({ "notes/a.md": BAD });
  expect((await agent.stop()).objection).toContain("notes/a.md");
  expect((await agent.write("notes/a.md", BAD)).objection).toContain("notes/a.md");
});

test("a route that the base has gained since the branch left it is watched", async () => {
  const repository = project();
  repository.git("switch", "main");
  repository.commit(OWN_ROUTE);
  repository.git("switch", "work");
  repository.write({ "notes/a.md": BAD });
  expect((await standIn("claude", repository).stop()).objection).toContain("notes/a.md");
});

describe("the hooks have seen every command", () => {
  const entriesOf = ({ root }) =>
    new ConversationLog(join(root, ".git/handoff-gate"), "session-1", "claude").read();

  test.each([
    ["under new entries", { isUpgraded: true, source: "startup" }, true],
    ["under a plugin", { plugin: true, source: "startup" }, true],
    ["not under the first release's entries", { source: "startup" }, false],
    ["once a command arrives from settings elsewhere", { source: "startup", commands: 1 }, true],
    ["not in a resumed conversation", { isUpgraded: true, source: "resume", commands: 1 }, false],
  ])("%s", async (_name, { isUpgraded, plugin, source, commands }, expected) => {
    const repository = project(RELEASED);
    if (isUpgraded) await installHooks(repository.root, ["claude"]);
    await standIn("claude", repository, { plugin }).hear("SessionStart", { source });
    if (commands) await loadsEngine(repository, shell("ls"));
    expect(sawEveryCommand(entriesOf(repository))).toBe(expected);
  });

  test("and keep nothing of an ordinary one", async () => {
    const repository = project();
    await loadsEngine(repository, shell("ls"));
    const before = entriesOf(repository);
    for (let turn = 0; turn < 20; turn++) await loadsEngine(repository, shell(`ls ${turn}`));
    expect(entriesOf(repository)).toEqual(before);
  });
});
