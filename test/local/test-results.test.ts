import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture } from "../analysis/test-output/support.js";
import { temporaryRepository } from "../support/cli.js";

const suite = (...cases) => `<testsuite>${cases.join("")}</testsuite>`;
const passing = (name) => `<testcase classname="cart" name="${name}"/>`;

/** Results are build output, so git ignores them. */
function project(handoff, results) {
  const repository = temporaryRepository({ ".gitignore": "out/\n" });
  repository.write({ "HANDOFF.md": `# Handoff\n\n${handoff}\n`, ...results });
  return repository;
}

async function judge(handoff, results, ...globs) {
  const flags = globs.flatMap((glob) => ["--test-results", glob]);
  const { code, error, files } = await project(handoff, results).check(...flags);
  const findings = files[0]?.findings.filter(({ rule }) => rule === "claim-tests");
  return { code, error, findings, claims: files[0]?.claims.filter(({ type }) => type === "tests") };
}

test("a failing run contradicts the claim, and its failure is named", async () => {
  const result = await judge("All tests pass.", { "out/a/junit.xml": fixture("pytest.xml") }, "**/*.xml");
  expect(result).toMatchObject({ code: 1, claims: [{ status: "contradicted" }] });
  expect(result.findings[0].message).toContain("`test_never_doubles_a_refund`");
});

test("files add up, once each, and what they confirm is not local", async () => {
  const results = { "out/a.xml": `\uFEFF\r\n${suite(passing("prüft"))}`, "out/b.xml": suite(passing("b")) };
  const { code, claims } = await judge("All 2 tests pass.", results, "out/*.xml", "./out/a.xml");
  expect({ code, status: claims[0].status, local: claims[0].local }).toEqual({
    code: 0,
    status: "confirmed",
  });
});

test.each([
  ["`npm test`: 47 passed", "error"],
  ["`test_adds` passes.", undefined],
  ["`test_ships` passes.", "error"],
  ["`test_unheard_of` passes.", "warning"],
])("%s, where one test passes and one is skipped", async (claim, severity) => {
  const xml = suite(passing("test_adds"), '<testcase name="test_ships"><skipped/></testcase>');
  const { findings } = await judge(claim, { "out/a.xml": xml }, "out/a.xml");
  expect(findings[0]?.severity).toBe(severity);
});

test.each([
  ["missing", {}, "out/junit.xml"],
  ["broken", { "out/a.xml": suite(), "out/junit.xml": "<testsuite><testcase" }, "out/*.xml"],
])("a %s file is could-not-check, even with no claim", async (_name, results, glob) => {
  expect(await judge("Nothing.", results, glob)).toMatchObject({
    code: 2,
    error: expect.stringContaining("`out/junit.xml`"),
  });
});

test("a file past the limit is refused unread", async () => {
  const repository = project("All tests pass.", { "out/big.xml": "" });
  truncateSync(join(repository.root, "out/big.xml"), 40 * 1024 * 1024);
  expect((await repository.check("--test-results", "out/*")).error).toMatch(
    /out\/big\.xml.*limit of 33,554,432 bytes/,
  );
});

test("a glob that the shell has expanded still means results", async () => {
  const repository = project("All 2 tests pass.", {
    "out/a.xml": suite(passing("a")),
    "out/b.xml": suite(passing("b")),
  });
  const { files } = await repository.check("--test-results", "out/a.xml", "out/b.xml");
  expect(files).toMatchObject([{ path: "HANDOFF.md", claims: [{ status: "confirmed" }] }]);
});
