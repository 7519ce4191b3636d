import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { githubToken } from "../analysis/screening/credentials.js";
import { BAD, CONFIG, GOOD, project, REPORT, standIn } from "../hooks/stand-in.js";
import { temporaryFolder, temporaryRepository } from "../support/cli.js";

const FOLDER = ".git/handoff-gate/audit";
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const logOf = (repository) =>
  readdirSync(join(repository.root, FOLDER))
    .flatMap((name) => repository.read(`${FOLDER}/${name}`).split("\n").filter(Boolean))
    .map((line) => JSON.parse(line));

describe("the local log", () => {
  test("is written only on request, redacted, and kept for 90 days", async () => {
    const repository = project({
      [REPORT]: GOOD.replace("distinct key.", `key, says ana@acme.io with ${githubToken}.`),
    });
    await repository.run(["check"]);
    expect(existsSync(join(repository.root, FOLDER))).toBe(false);
    const [expired, kept] = [91, 89].map((days) => `${FOLDER}/${daysAgo(days).slice(0, 10)}.jsonl`);
    repository.write({ [expired]: "", [kept]: "" });
    expect((await repository.run(["check", "--audit"])).code).toBe(1);
    const log = logOf(repository);
    expect(log).toMatchObject([
      { version: 1, source: "check", result: "rejected", agent: "reviewer", branch: "work" },
    ]);
    expect(log[0].excerpt).toContain("[email]");
    expect(JSON.stringify(log)).not.toContain(githubToken);
    expect([expired, kept].map((path) => existsSync(join(repository.root, path)))).toEqual([false, true]);
  });

  test("takes a hook's stops, and stats scores them", async () => {
    const repository = project({ [CONFIG]: "hooks: { audit: true }\n" });
    const agent = standIn("codex", repository);
    for (const files of [{ [REPORT]: BAD }, { [REPORT]: GOOD }, { "reports/second.md": GOOD }]) {
      repository.write(files);
      await agent.stop();
    }
    expect(logOf(repository).map(({ actor, retry }) => `${actor} ${retry}`)).toEqual([
      "codex 0",
      "codex 1",
      "codex 0",
      "codex 0",
    ]);
    expect((await repository.run(["stats"])).stdout).toMatch(/^reviewer +3 +50% ✖ +0% ✔ +0% ✔ +66\.6% ✖$/m);
  });

  test("changes no verdict when it cannot be written", async () => {
    const repository = project();
    repository.write({ [FOLDER]: "a file", [REPORT]: BAD });
    expect(
      (await standIn("claude", repository, { bundle: { flags: ["--audit"] } }).stop()).objection,
    ).toContain(REPORT);
    repository.write({ [REPORT]: GOOD });
    expect(await repository.run(["check", "--audit"])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("audit log"),
    });
  });
});

describe("stats", () => {
  let serial = 0;
  const line = (agent, rules, rest = {}) =>
    JSON.stringify({
      version: 1,
      type: "attempt",
      time: daysAgo(1),
      source: "app",
      repository: "acme/shop",
      retry: 0,
      result: rules.length > 0 ? "rejected" : "accepted",
      agent,
      path: `reports/${++serial}.md`,
      kind: "report",
      contentHash: String(serial),
      rules,
      ...rest,
    });
  const LINES = [
    ...Array.from({ length: 19 }, () => line("qa", [])),
    line("qa", ["token-budget"]),
    line("docs", ["required-sections", "citation-file"], { time: daysAgo(30) }),
    line("docs", [], { retry: 1 }),
    JSON.stringify({ version: 1, type: "command", command: "reset" }),
  ];

  test.each([
    ["as exported", LINES.join("\n")],
    ["with CRLF, a byte-order mark and blank lines", `\uFEFF${LINES.join("\r\n\r\n")}`],
    ["with offsets in its times", LINES.join("\n").replaceAll('Z"', '+05:30"')],
    ["in another order, and twice", [...LINES, ...LINES].toReversed().join("\n")],
  ])("scores an export %s", async (_name, text) => {
    const { stdout, stderr } = await temporaryFolder({ "a.jsonl": text }).run([
      "stats",
      "a.jsonl",
      "--format",
      "json",
    ]);
    const score = (rate, met) => ({ rate, met });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout).agents).toEqual([
      {
        agent: "docs",
        tries: 2,
        firstPass: score(0, false),
        tokenViolations: score(0, true),
        structuralViolations: score(0.5, false),
        evidence: score(0.5, false),
      },
      {
        agent: "qa",
        tries: 20,
        firstPass: score(0.95, true),
        tokenViolations: score(0.05, false),
        structuralViolations: score(0, true),
        evidence: score(1, true),
      },
    ]);
  });

  test("reads standard input, limits the days, and reports a damaged line", async () => {
    const input = [...LINES, '{"version":1,"ty', line("\u001B[2Jx", [])].join("\n");
    const { stdout, stderr } = await temporaryFolder().run(["stats", "-", "--days", "7"], { input });
    expect(stdout).toMatch(/^docs +1 +- /m);
    expect(stdout).not.toContain("\u001B");
    expect(stderr).toContain("1 damaged line of `-`, the first at line 24");
  });

  test.each([
    [["gone.jsonl"], 2, "no file"],
    [["notes.txt"], 2, "not an audit log"],
    [["newer.jsonl"], 2, "version 2"],
    [[], 0, "No attempts are logged"],
  ])("%j exits %i", async (args, code, message) => {
    const folder = temporaryFolder({ "notes.txt": "hello", "newer.jsonl": line("qa", [], { version: 2 }) });
    const result = await folder.run(["stats", ...args]);
    expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(message)]);
  });
});

test("`stats` counts each agent's claims", async () => {
  const repository = temporaryRepository({ "src/cart.ts": "", ".gitignore": "out/\n" });
  repository.write({
    "HANDOFF.md": "**Agent**: builder\n\n- [x] Add src/cart.ts, src/tax.ts, src/vat.ts and out/app.js\n",
  });
  await repository.run(["check", "HANDOFF.md", "--audit"]);
  const { agents } = JSON.parse((await repository.run(["stats", "--format", "json"])).stdout);
  expect(agents).toMatchObject([
    { agent: "builder", claims: { confirmed: 1, contradicted: 2, notChecked: 1 } },
  ]);
  expect((await repository.run(["stats"])).stdout).toMatch(/Not checked\nbuilder +1 +2 +1\n$/);
});
