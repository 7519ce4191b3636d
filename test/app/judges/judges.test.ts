import { expect, test } from "vitest";
import { report } from "../../support/report.js";
import { until } from "../server.js";
import { BREAKER, CONFIG, PATH, startWorld, valid } from "../support.js";

const NO_LIMITS = "limits: { file-seconds: 600, total-seconds: 600, file-bytes: 4000000 }\n";
const RUNAWAY = `kinds:
  description:
    rules:
      slow: { use: required-text, summary: Slow., pattern: "(a+)+b$", example: ab }
`;
const STALLING = { author: "Copilot", body: "a".repeat(60) };
const TABLE = `| a | b |\n| - | - |\n${"| 1 | 2 |\n".repeat(200_000)}`;

test.each([
  ["time", { JUDGE_SECONDS: "8" }, RUNAWAY, "Short.", "8 seconds"],
  ["memory", { JUDGE_MEMORY_MB: "64" }, "", TABLE, "64 MB of memory"],
])(
  "no config lets a document take more than the server's %s",
  async (_, variables, rules, Findings, limit) => {
    const world = await startWorld("sqlite", variables);
    const repo = world.install({ [CONFIG]: NO_LIMITS + rules });
    const pull = await world.open({ [PATH]: report({ Findings }) }, { repo, ...STALLING });
    expect(pull.check(BREAKER)).toMatchObject({
      conclusion: "failure",
      output: { summary: expect.stringContaining(limit) },
    });
    expect(await world.auditOf(pull)).toMatchObject([{ type: "error" }]);
    // On a busy machine, a worker that has only just started can use up the time too.
    await until(async () => (await world.open(valid())).check(BREAKER).conclusion === "success");
  },
);

test("a worker reads cited files and commits through the server, and stops a slow text by the config's limit", async () => {
  const world = await startWorld("sqlite");
  const repo = world.install();
  const Evidence = `See \`src/cache.ts:12\` in commit ${repo.sha()} → a cab grows.`;
  expect(await world.auditOf(await world.open({ [PATH]: report({ Evidence }) }, { repo }))).toMatchObject([
    { path: PATH, result: "accepted", warnings: [] },
  ]);

  const hasty = world.install({ [CONFIG]: `limits: { file-seconds: 0.1 }\n${RUNAWAY}` });
  const pull = hasty.openPull({ files: { "a.txt": "A" }, ...STALLING });
  await world.app.deliver(pull.event());
  await until(() => pull.check(BREAKER));
  expect(pull.check(BREAKER).output.summary).toMatch(/`time-limit`|too busy/);
});
