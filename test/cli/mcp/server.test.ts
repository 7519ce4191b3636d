import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { BAD, CONFIG, GOOD, project, REPORT } from "../../hooks/stand-in.js";
import { CLI, temporaryFolder } from "../../support/cli.js";

async function connect({ root }, options = {}) {
  const client = new Client({ name: "test", version: "1.0.0" }, options);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], cwd: join(root, "src") }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input = {}) => {
    const { isError = false, content } = await client.callTool({ name, arguments: input });
    return `${isError ? "ERROR " : ""}${content[0].text}`;
  };
  return { client, call };
}

test.each([
  ["with a handshake", {}],
  ["without one", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("the official client uses every tool, %s", async (_name, options) => {
  const repository = project();
  const { client, call } = await connect(repository, options);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "check_file",
    "check_draft",
    "get_template",
    "explain_rule",
  ]);

  expect(await call("get_template")).toMatch(/^report: .*reports\/\*\*\/\*\.md/m);
  expect(await call("get_template", { kind: "report" })).toContain("## Evidence");
  expect(await call("explain_rule", { rule: "citation-line" })).toContain("## citation-line");
  expect(await call("check_draft", { text: BAD, kind: "report" })).toMatch(/^Rejected[^]*\[citation-line\]/);
  expect(await call("check_draft", { text: GOOD, path: REPORT })).toBe(
    "Accepted: `reports/cache.md`, as `report`.",
  );

  repository.write({ [REPORT]: BAD });
  expect(await call("check_file", { path: REPORT })).toMatch(/^Rejected/);
  expect(await call("check_file")).toMatch(/^Rejected/);
  repository.write({ [REPORT]: GOOD });
  expect(await call("check_file", { path: join(repository.root, REPORT) })).toMatch(/^Accepted/);

  expect(await call("get_template", { kind: "reprot" })).toMatch(/^ERROR .*Did you mean `report`/);
  expect(await call("check_file", { path: "reports/cahce.md" })).toMatch(/^ERROR .*no file/);
  expect(await call("check_file", { path: REPORT, cwd: ".." })).toMatch(/^ERROR /);
});

test("nothing outside the repository is read", async () => {
  // If this were read, its citation would come back in a finding.
  const outside = temporaryFolder({ "private.md": "See `src/outside-marker.ts:3`.\n" });
  const repository = project({ [REPORT]: GOOD });
  const secret = join(outside.root, "private.md");
  symlinkSync(secret, join(repository.root, "reports/link.md"));
  symlinkSync(outside.root, join(repository.root, "linked"));
  const { call } = await connect(repository);
  for (const path of [
    secret,
    relative(repository.root, secret),
    "linked/private.md",
    "linked",
    "reports/link.md",
    ".git/config",
  ]) {
    const answer = await call("check_file", { path });
    expect(answer).toMatch(/^(?:ERROR|Rejected)/);
    expect(answer).not.toContain("outside-marker");
  }
  expect(await call("check_draft", { text: "x", path: "linked/new.md" })).toMatch(/^ERROR .*outside/);
  expect(await call("check_draft", { text: "See `reports/link.md:50`." })).not.toMatch(/has 1 line/);
  for (const template of [
    "reports/link.md",
    "linked/private.md",
    relative(repository.root, secret),
    secret,
  ]) {
    repository.write({ [CONFIG]: `kinds: { mine: { template: ${JSON.stringify(template)} } }\n` });
    expect(await call("get_template", { kind: "mine" })).toMatch(/^ERROR .*no text file/);
  }
});

test("when its input ends, the server answers the calls in hand and exits", async () => {
  const hello = {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  };
  const input = [
    { id: 1, method: "initialize", params: hello },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "check_file", arguments: { path: REPORT } } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const repository = project({ [REPORT]: GOOD });
  expect(await repository.run(["mcp"], { input: input.join("") })).toEqual({
    code: 0,
    stdout: expect.stringContaining("Accepted"),
    stderr: "",
  });
  expect(await repository.run(["mcp"], { input: "" })).toEqual({ code: 0, stdout: "", stderr: "" });
});
