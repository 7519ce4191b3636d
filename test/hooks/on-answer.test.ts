import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RunLog } from "../../src/local/run-log.js";
import { ran, vitestOutput } from "../analysis/test-output/support.js";
import { temporaryRepository } from "../support/cli.js";
import { CONFIG, DIALECTS, standIn } from "./stand-in.js";

const FAILING = vitestOutput(11, ["caps a refund"]);
const CLAIM = "Done. All tests pass.";
const SUBAGENT = { agent_id: "a1", agent_type: "Explore" };

/** Claude Code, in a repository with no documents and, unless `files` has one, no config. */
async function conversation(files = {}) {
  const repository = temporaryRepository({ "src/cart.ts": "export {};\n", ...files });
  const { hear } = standIn("claude", repository);
  await hear("SessionStart", { source: "startup" });
  return {
    repository,
    run: (command, stdout, fields) =>
      hear("PostToolUse", {
        tool_name: "Bash",
        tool_input: { command },
        tool_response: { stdout, stderr: "" },
        ...fields,
      }),
    say: (text, fields) =>
      hear(fields?.agent_id ? "SubagentStop" : "Stop", { last_assistant_message: text, ...fields }),
  };
}

function stored({ root }) {
  const folder = join(root, ".git/handoff-gate");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join("");
}

test("a false claim is sent back once a turn, for the whole answer", async () => {
  const { run, say } = await conversation();
  await run("npm test | tail -9", FAILING);
  expect((await say(CLAIM)).reason).toMatch(/`caps a refund`[^]*whole answer again/);
  expect(await say(CLAIM, { stop_hook_active: true })).toEqual({
    systemMessage: expect.stringContaining("`caps a refund`"),
  });
  expect(await say("11 tests pass, and 1 fails.")).toEqual({});
  expect((await say(CLAIM)).decision).toBe("block");
});

test.each([
  ["hooks: { messages: note }", { systemMessage: expect.stringContaining("failed") }],
  ["mode: observe", { systemMessage: expect.stringContaining("failed") }],
  ["hooks: { messages: off }", {}],
  ["rules: { claim-tests: off }", {}],
])("with `%s` no one is sent back", async (config, reply) => {
  const { run, say } = await conversation({ [CONFIG]: config });
  await run("npm test", FAILING);
  expect(await say(CLAIM)).toEqual(reply);
});

test("a pass holds through a commit and a new document, but not through an edit of code", async () => {
  const { repository, run, say } = await conversation();
  repository.write({ "src/cart.ts": "export const a = 1;\n", "src/tax.ts": "export {};\n" });
  await run("npm test", vitestOutput(12));
  repository.write({ "README.md": "# Shop\n" });
  repository.git("add", ".");
  repository.git("commit", "--quiet", "-m", "Add tax");
  expect(await say(CLAIM)).toEqual({});
  repository.write({ "src/tax.ts": "export const rate = 1;\n" });
  expect(await say(CLAIM)).toEqual({ systemMessage: expect.stringContaining("the code has changed") });
});

test("a command's count that no run ever gave is an error, and an earlier run's is out of date", async () => {
  const { repository, run, say } = await conversation();
  await run("npm test", vitestOutput(10));
  repository.write({ "src/cart.test.ts": "export {};\n" });
  await run("npm test", vitestOutput(12));
  expect(await say("`npm test`: 10 passed")).toEqual({ systemMessage: expect.stringContaining("12 passed") });
  expect((await say("`npm test`: 9 passed")).decision).toBe("block");
});

test("printing an old log is no run", async () => {
  const { run, say } = await conversation();
  await run("cat old.log", vitestOutput(12));
  expect(await say(CLAIM)).toEqual({ systemMessage: expect.stringContaining("no test run was seen") });
});

test.each([
  ["cd /gone/copy && npm test; rm -r /gone/copy", undefined],
  ["cd $(mktemp -d) && git clone ~/shop . && npm test", undefined],
  ["cd ~/no-such-project && npm test", undefined],
  ['cd "$(git rev-parse --show-toplevel)" && npm test', "block"],
  ["cd src && npm test", "block"],
])("only a run in this repository counts: %s", async (command, decision) => {
  const { run, say } = await conversation();
  await run(command, FAILING);
  expect((await say(CLAIM)).decision).toBe(decision);
});

test("only the latest runs are kept, and an ordinary command adds nothing", async () => {
  const { repository, run } = await conversation();
  const log = new RunLog(join(repository.root, ".git/handoff-gate"), repository.root);
  for (let count = 0; count < 210; count++) await log.add(ran("npm test", FAILING), "earlier", "");
  await run("npm test", vitestOutput(12));
  const { runs } = await log.read();
  expect([runs.length, runs.at(-1).run.outcome]).toEqual([200, "passed"]);
  const before = stored(repository);
  for (const command of ["ls", "git status", "node server.js > out.txt"]) await run(command, "A line.");
  expect(stored(repository)).toBe(before);
});

test("Gemini is held to its last message, though it sends all of the turn's", async () => {
  const repository = temporaryRepository({ "src/cart.ts": "export {};\n" });
  const { hear } = standIn("gemini", repository);
  await hear("AfterTool", SPOKEN.gemini[0]);
  const say = (...messages) => {
    const lines = messages.map((content) => `${JSON.stringify({ type: "gemini", content })}\n{"$set":{}}\n`);
    repository.write({ ".git/chat.jsonl": lines.join("") });
    const transcript_path = join(repository.root, ".git/chat.jsonl");
    return hear("AfterAgent", { transcript_path, prompt_response: messages.join("\n") });
  };
  expect(await say(CLAIM, "My next edit broke one.")).toEqual({});
  expect((await say("I will look.", CLAIM)).decision).toBe("deny");
});

test("a subagent's run counts for its parent, but not against a subagent that ran its own", async () => {
  const { run, say } = await conversation();
  await run("npm test", vitestOutput(12), SUBAGENT);
  await run("npm test", FAILING, { ...SUBAGENT, agent_id: "a2" });
  expect(await say(CLAIM, SUBAGENT)).toEqual({});
  expect((await say(CLAIM)).decision).toBe("block");
});

test("another conversation's failure counts only while the code is the same", async () => {
  const { repository, run, say } = await conversation();
  await run("npm test", FAILING, { session_id: "earlier" });
  expect((await say(CLAIM)).decision).toBe("block");
  await say("Sorry.");
  repository.write({ "src/cart.ts": "export const a = 1;\n" });
  expect((await say(CLAIM)).decision).toBeUndefined();
});

test("a config's runner is heard", async () => {
  const config =
    "tests: { runners: { own: { commands: [prove-it], summary: ['^\\d+ tests, \\d+ failures'] } } }";
  const { run, say } = await conversation({ [CONFIG]: config });
  await run("prove-it", "12 tests, 2 failures");
  expect((await say(CLAIM)).reason).toContain("10 passed, 2 failed");
});

test("`check` judges a new document by the same runs, and leaves committed ones alone", async () => {
  const { repository, run } = await conversation({ "docs/handoffs/old.md": "All 3 tests pass.\n" });
  await run("npm test", FAILING);
  repository.write({ "HANDOFF.md": "All tests pass.\n" });
  expect((await repository.check()).files).toMatchObject([
    { path: "HANDOFF.md", claims: [{ status: "contradicted", local: true }] },
    { path: "docs/handoffs/old.md", claims: [{ status: "not-checked" }] },
  ]);
  repository.git("add", ".");
  expect((await repository.check("--staged")).verdict).toBe("accepted");
});

test("no output, secret or answer is stored", async () => {
  const { repository, run, say } = await conversation();
  const token = `ghp_${"aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"}`;
  await run(
    `KEY=hunter2 npm test -- -t ${token}`,
    `marmalade\n${vitestOutput(1, [`logs in with ${token}`])}`,
  );
  await say("All tests pass, gooseberry.");
  expect(stored(repository)).toContain("logs in with");
  expect(stored(repository)).not.toMatch(/hunter2|marmalade|gooseberry|aB3dE6/);
});

describe("a subagent's citations", () => {
  test.each([
    ["The cart is empty (`src/cart.ts:900`).", "block"],
    ["The basket is empty (`src/basket.ts:12`).", "block"],
    ["The cart is empty (`src/cart.ts:1`).", undefined],
    ["The basket is empty (`basket.ts:12`).", undefined],
    ["Express does it in `lib/router/index.js:280`.", undefined],
    ["The upstream code does it in `src/router.ts:280`.", undefined],
    ["See `/usr/lib/python3/json/decoder.py:337` and `node_modules/a/b.js:3`.", undefined],
  ])("%s", async (text, decision) => {
    const { say } = await conversation();
    expect((await say(text, SUBAGENT)).decision).toBe(decision);
  });

  test.each([
    ["src/cart.ts:3", undefined],
    ["src/basket.ts:1", undefined],
    ["src/cart.ts:2-4", "block"],
  ])("%s, where another branch has three lines of cart.ts and a basket.ts", async (citation, decision) => {
    const { repository, say } = await conversation();
    repository.git("switch", "--quiet", "--create", "reviewed");
    repository.commit({ "src/cart.ts": "a;\n\nc;\n", "src/basket.ts": "a;\n" });
    repository.git("switch", "--quiet", "main");
    expect((await say(`It is empty (\`${citation}\`).`, SUBAGENT)).decision).toBe(decision);
  });

  test("the main agent's are left alone", async () => {
    const { say } = await conversation();
    expect(await say("The cart is empty (`src/cart.ts:900`).")).toEqual({});
  });
});

const command = "npm test";
const SPOKEN = {
  codex: [
    { hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command }, tool_response: FAILING },
    { hook_event_name: "Stop", last_assistant_message: CLAIM },
  ],
  gemini: [
    {
      hook_event_name: "AfterTool",
      tool_name: "run_shell_command",
      tool_input: { command },
      tool_response: { llmContent: `Output: ${FAILING}\nExit Code: 1` },
    },
    { hook_event_name: "AfterAgent", prompt_response: CLAIM },
  ],
  cursor: [
    {
      hook_event_name: "postToolUse",
      tool_name: "Shell",
      tool_input: { command },
      tool_output: JSON.stringify({ exitCode: 0, stdout: FAILING }),
    },
    { hook_event_name: "afterAgentResponse", text: CLAIM },
    { hook_event_name: "stop", status: "completed", loop_count: 0 },
  ],
  copilot: [
    {
      toolName: "bash",
      toolArgs: JSON.stringify({ command }),
      toolResult: { textResultForLlm: `${FAILING}\n<exited with exit code 1>` },
    },
    { agentName: "task", response: CLAIM },
  ],
};

test.each(Object.keys(SPOKEN))("%s is sent back too", async (vendor) => {
  const repository = temporaryRepository({ "src/cart.ts": "export {};\n" });
  let reply;
  for (const payload of SPOKEN[vendor]) {
    const input = JSON.stringify({ session_id: "one", cwd: repository.root, ...payload });
    reply = JSON.parse((await repository.run(["hook", vendor], { input })).stdout);
  }
  expect(DIALECTS[vendor].objection.stop(reply)).toContain("`caps a refund`");
  expect(stored(repository)).not.toContain("All tests pass");
});

test("Gemini's main agent is told of its subagent's invented citation", async () => {
  const { hear } = standIn("gemini", temporaryRepository({ "src/cart.ts": "export {};\n" }));
  const reply = await hear("AfterTool", {
    tool_name: "invoke_agent",
    tool_input: { agent_name: "generalist", prompt: "Look." },
    tool_response: { llmContent: "The cart is empty (`src/cart.ts:900`)." },
  });
  expect(reply.hookSpecificOutput.additionalContext).toContain("cites line 900");
});
