import { join } from "node:path";
import { expect, test } from "vitest";
import { check, checkText } from "../dist/index.js";
import { temporaryRepository } from "./support/cli.js";
import { report, SOURCE_FILES } from "./support/report.js";

const PATH = "reports/a.md";
const BAD = report({ Findings: "See `src/cache.ts:400`." });

test("the library checks files and text", async () => {
  const { root: cwd } = temporaryRepository({ ...SOURCE_FILES, [PATH]: report() });
  expect(await check({ cwd })).toMatchObject({ verdict: "accepted", files: [{ path: PATH }] });
  expect(await checkText(BAD, { cwd, kind: "report" })).toMatchObject({
    verdict: "rejected",
    files: [{ findings: [{ rule: "citation-line" }] }],
  });
  expect(await checkText(BAD, { cwd, path: PATH })).toMatchObject({
    verdict: "rejected",
    files: [{ kind: "report" }],
  });
  expect(await check({ cwd: join(cwd, "gone") })).toMatchObject({ verdict: "error" });
  expect(await check(null)).toMatchObject({ verdict: "error" });
});
