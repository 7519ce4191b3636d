import { expect, test } from "vitest";
import { report } from "../../support/report.js";
import { BREAKER, CONFIG, PATH, startWorld, valid } from "../support.js";

const NO_LIMITS = "limits: { file-seconds: 600, total-seconds: 600, file-bytes: 4000000 }\n";
const RUNAWAY = `kinds:
  report:
    rules:
      slow: { use: required-text, summary: Slow., pattern: "(a+)+b$", example: ab }
`;
const TABLE = `| a | b |\n| - | - |\n${"| 1 | 2 |\n".repeat(200_000)}`;

test.each([
  ["time", { JUDGE_SECONDS: "8" }, RUNAWAY, "a".repeat(60), "8 seconds"],
  ["memory", { JUDGE_MEMORY_MB: "64" }, "", TABLE, "64 MB of memory"],
])(
  "no config lets a document take more than the server's %s",
  async (_, variables, rules, Findings, limit) => {
    const world = await startWorld("sqlite", variables);
    const repo = world.install({ [CONFIG]: NO_LIMITS + rules });
    const pull = await world.open({ [PATH]: report({ Findings }) }, { repo });
    expect(pull.check(BREAKER)).toMatchObject({
      conclusion: "failure",
      output: { summary: expect.stringContaining(limit) },
    });
    expect(await world.auditOf(pull)).toMatchObject([{ type: "error" }]);
    expect((await world.open(valid())).check(BREAKER).conclusion).toBe("success");
  },
);

test("a worker reads cited files and commits through the server, and stops a slow file by the config's limit", async () => {
  const world = await startWorld("sqlite");
  const repo = world.install({ [CONFIG]: `limits: { file-seconds: 1 }\n${RUNAWAY.replace("b$", "b")}` });
  const Evidence = `See \`src/cache.ts:12\` in commit ${repo.sha()} → a cab grows.`;
  const files = { [PATH]: report({ Evidence }), "reports/slow.md": report({ Findings: "a".repeat(60) }) };
  expect(await world.auditOf(await world.open(files, { repo }))).toMatchObject([
    { path: PATH, result: "accepted", warnings: [] },
    { path: "reports/slow.md", rules: ["time-limit"] },
  ]);
});
