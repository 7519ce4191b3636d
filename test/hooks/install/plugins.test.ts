import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { hookCommand } from "../../../src/hooks/install/launcher.js";
import { vendorNamed } from "../../../src/hooks/vendors/vendors.js";
import { CLI, temporaryFolder } from "../../support/cli.js";
import { BAD, DIALECTS, project, REPORT, standIn } from "../stand-in.js";

// `npm run generate` rewrites the manifests from the vendors' table.

const name = "handoff-gate";
const description = "Hooks and an MCP server that check an agent's reports and handoff files while it works.";
const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`;

function partsOf(agent, root) {
  const vendor = vendorNamed(agent);
  const program = `\${${root}}/dist/cli.js`;
  const hooks = vendor.subscriptions.map((subscription) => {
    const command = hookCommand(`node "${program}" hook ${agent} --plugin`, vendor, subscription);
    return [subscription.event, [vendor.entry(command, subscription)]];
  });
  return { hooks: Object.fromEntries(hooks), server: { command: "node", args: [program, "mcp"] } };
}

test("the Claude Code plugin's manifest is current", async () => {
  const { hooks, server } = partsOf("claude", "CLAUDE_PLUGIN_ROOT");
  const author = { name: "The handoff-gate authors" };
  const manifest = {
    name,
    version,
    description,
    author,
    license: "MIT",
    mcpServers: { [name]: server },
    hooks,
  };
  await expect(json(manifest)).toMatchFileSnapshot("../../../.claude-plugin/plugin.json");
});

test("the Gemini CLI extension's manifests are current", async () => {
  const { hooks, server } = partsOf("gemini", "extensionPath");
  const manifest = {
    name,
    version,
    description,
    mcpServers: { [name]: { ...server, cwd: "${workspacePath}" } },
  };
  await expect(json(manifest)).toMatchFileSnapshot("../../../gemini-extension.json");
  await expect(json({ hooks })).toMatchFileSnapshot("../../../hooks/hooks.json");
});

test("the plugin that the marketplace installs runs from a copy of dist/ alone", () => {
  const [repository, { root }] = [project(), temporaryFolder()];
  cpSync(dirname(CLI), root, { recursive: true });
  repository.write({ [REPORT]: BAD });
  const { hooks } = JSON.parse(readFileSync(join(root, ".claude-plugin/plugin.json"), "utf8"));
  const { stdout, stderr } = spawnSync(hooks.Stop[0].hooks[0].command, {
    shell: true,
    env: { PATH: process.env.PATH, CLAUDE_PLUGIN_ROOT: root },
    input: JSON.stringify(DIALECTS.claude.stop({ cwd: repository.root, session: "s", turn: 1 })),
    encoding: "utf8",
  });
  expect({ stderr, ...JSON.parse(stdout) }).toMatchObject({ stderr: "", decision: "block" });
});

const both = (repository) => ({
  own: standIn("claude", repository),
  plugin: standIn("claude", repository, { plugin: true }),
});

test("beside the project's hooks, the plugin leaves each event to them", async () => {
  const { own, plugin } = both(project());
  await Promise.all([own.start(), plugin.start()]);
  expect((await own.write(REPORT, BAD)).objection).toContain(REPORT);
  expect(await plugin.write(REPORT, BAD)).toEqual({});
  for (const left of [6, 5]) {
    expect((await own.stop()).objection).toContain(`${left} attempts left`);
    expect(await plugin.stop()).toEqual({});
  }
});

test("a stop that the plugin answers first still counts once", async () => {
  const repository = project();
  const { own, plugin } = both(repository);
  repository.write({ [REPORT]: BAD });
  expect((await plugin.stop()).objection).toContain("6 attempts left");
  expect((await own.stop()).objection).toContain("6 attempts left");
  expect(await plugin.stop()).toEqual({});
  expect((await own.stop()).objection).toContain("5 attempts left");
});

test("the plugin answers where the project has hooks that the agent did not load", async () => {
  const repository = project();
  await repository.run(["init", "--hooks", "claude"]);
  const { plugin } = both(repository);
  await plugin.start();
  repository.write({ [REPORT]: BAD });
  expect((await plugin.stop()).objection).toContain(REPORT);
});

test("the plugin leaves nothing in a folder that has neither git nor a config", async () => {
  const folder = temporaryFolder({ [REPORT]: BAD });
  const { plugin } = both(folder);
  await plugin.start();
  expect(await plugin.stop()).toEqual({});
  expect(existsSync(join(folder.root, ".handoff-gate"))).toBe(false);
});
