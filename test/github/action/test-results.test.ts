import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runAction } from "../../support/action.js";
import { CONFIG, setUp } from "../support.js";

const handoff = (text) => ({ "HANDOFF.md": `# Refunds\n\n${text}\n` });
const testCase = (name, inside = "") => `<testcase classname="shop" name="${name}">${inside}</testcase>`;
const suite = (...cases) => `<testsuite>${cases.join("")}</testsuite>`;
const PASSING = suite(testCase("test_pay"), testCase("test_refund"));
const FAILING = suite(testCase("test_pay"), testCase("test_refund", "<failure/>"));

/** The Action's options for a job that has downloaded these files. */
function given(...files) {
  const folder = mkdtempSync(join(tmpdir(), "results-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [at, xml] of files.entries()) writeFileSync(join(folder, `${at}.xml`), xml);
  return { inputs: { "test-results": `\n${folder}/*.xml\n` } };
}

const findingsOf = ({ results }) =>
  results.files.flatMap(({ findings }) => findings.filter(({ rule }) => rule === "claim-tests"));
const history = (pull) => pull.comment("maria", "/handoff-gate history").event();

test("a claim is rejected or confirmed by the results, and is not checked without them", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ files: handoff("All tests pass.") });
  const statusWith = async (options) =>
    (await runAction(pull.event(), options)).results.files[0].claims[0].status;
  expect(await statusWith()).toBe("not-checked");
  expect(await statusWith(given(FAILING))).toBe("contradicted");
  expect(pull.comments[0].body).toContain("failed (1 passed, 1 failed)");
  expect(await statusWith(given(PASSING))).toBe("confirmed");
  expect(pull.check("handoff-gate").conclusion).toBe("success");
});

test.each([
  ["with the input", () => given()],
  ["without it", () => ({})],
])(
  "a command's job %s keeps the head's findings, also those that rest on a test's name",
  async (_, options) => {
    const { repo } = await setUp();
    const claims = "All tests pass.\n\n`test_late` passes.\n\n`test_tax` passes.\n\n`test_ghost` passes.";
    const pull = repo.openPull({ files: handoff(claims) });
    const many = Array.from({ length: 40 }, (_, at) => testCase(`test_${at}`, "<failure/>"));
    const xml = suite(...many, testCase("test_late", "<error/>"), testCase("test_tax", "<skipped/>"));
    const first = await runAction(pull.event(), given(xml));
    expect(findingsOf(first).map(({ severity }) => severity)).toEqual(["error", "error", "error", "warning"]);
    for (const _ of [1, 2]) {
      const later = await runAction(history(pull), options());
      expect(findingsOf(later)).toEqual(findingsOf(first));
      expect(later.outputs).toMatchObject({ verdict: "rejected", strikes: "1" });
    }
    await runAction(pull.comment("maria", "/handoff-gate accept they fail on main too").event(), options());
    expect((await runAction(pull.event(), given(xml))).code).toBe(0);
  },
);

test("results hold for their own commit only, and a job that is ahead of them does not end the streak", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ files: handoff("All tests pass.") });
  const opened = pull.event();
  await runAction(opened, given(FAILING));
  pull.push(handoff("All tests pass now."));
  for (const early of [await runAction(history(pull), given()), await runAction(opened, given(PASSING))]) {
    expect(early.results.files[0].claims).toMatchObject([{ status: "not-checked" }]);
    expect(early.outputs.strikes).toBe("1");
  }
  expect((await runAction(pull.event("synchronize"), given(FAILING))).outputs.strikes).toBe("2");
});

test("a description that is edited later is held to the kept results", async () => {
  const { repo } = await setUp({ files: { [CONFIG]: "descriptions: { block: true }" } });
  const pull = repo.openPull({
    files: { "src/new.ts": "export {};\n" },
    author: "Copilot",
    body: "The tests pass.",
  });
  const codes = [(await runAction(pull.event(), given(FAILING))).code];
  for (const body of ["Both tests pass, so all 2 tests pass.", "1 test passes, and 1 fails."]) {
    pull.body = body;
    codes.push((await runAction(pull.event("edited"))).code);
  }
  expect(codes).toEqual([1, 1, 0]);
});

test.each([
  ["missing", [], /No file of test results matches .*\*\.xml/],
  ["broken", [PASSING, "<testsuite><testcase"], /1\.xml.* cannot be read as JUnit XML/],
])(
  "a %s file is could-not-check, and loses neither the count nor the kept results",
  async (_, files, error) => {
    const { repo } = await setUp();
    const pull = repo.openPull({ files: handoff("All tests pass.") });
    await runAction(pull.event(), given(FAILING));
    const run = await runAction(pull.event(), given(...files));
    expect(run).toMatchObject({
      code: 1,
      results: { verdict: "error", error: expect.stringMatching(error) },
    });
    expect((await runAction(history(pull))).outputs).toMatchObject({ verdict: "rejected", strikes: "1" });
  },
);

test("a push and a merge queue are checked against their own results", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ head: "refunds", files: handoff("All tests pass.") });
  for (const event of [repo.pushEvent("refunds"), pull.enqueue()]) {
    expect((await runAction(event, given(FAILING))).outputs.verdict).toBe("rejected");
    expect((await runAction(event, given(PASSING))).outputs.verdict).toBe("accepted");
  }
});
