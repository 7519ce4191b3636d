import { describe, expect, test } from "vitest";
import { fixture, ran, vitestOutput } from "../../../analysis/test-output/support.js";
import { check } from "../../../support/check.js";

const OLD = { code: "old" };
const passing = (script = "npm test", options = {}, count = 12) => ran(script, vitestOutput(count), options);
const failing = (script = "npm test", options = {}) =>
  ran(script, vitestOutput(11, ["caps a refund"]), options);

async function judge(text, evidence, options = {}) {
  const tests = evidence && { evidence: async () => ({ origin: "local", code: "now", ...evidence }) };
  const result = await check(text, { kind: "freeform", tests, ...options });
  const findings = result.findings.filter(({ rule }) => rule === "claim-tests");
  const claims = result.claims.filter(({ type }) => type === "tests");
  const summary = [...claims.map(({ status }) => status), ...findings.map(({ severity }) => severity)].join(
    " ",
  );
  return { findings, claims, summary };
}

const [ERROR, WARNING, CONFIRMED, UNCHECKED] = [
  "contradicted error",
  "not-checked warning",
  "confirmed",
  "not-checked",
];

describe("All tests pass", () => {
  test.each([
    ["a failing run", [failing()], ERROR],
    ["a failing run, and edits since", [failing("npm test", OLD)], ERROR],
    ["a pass, then a failing subset", [passing(), failing("npm test -- -t refund")], ERROR],
    [
      "a failure, then other tests pass",
      [failing("npm test", OLD), passing("npx vitest run src/tax.test.ts")],
      ERROR,
    ],
    ["a failure, then another runner passes", [failing(), ran("pytest", "3 passed in 0.1s")], ERROR],
    [
      "a failure, then another folder passes",
      [failing("cd api && npm test"), passing("cd web && npm test")],
      ERROR,
    ],
    [
      "a failure, then its own file passes",
      [failing("npm test", OLD), passing("npx vitest run src/cart.test.ts")],
      WARNING,
    ],
    ["a failure, then a run that cannot be read", [failing(), ran("./run-tests.sh", "done")], WARNING],
    ["a failing task that `test` may leave out", [failing("npm run test:e2e"), passing()], WARNING],
    ["a pass, and edits since", [passing("npm test", OLD)], WARNING],
    ["a pass", [passing()], CONFIRMED],
    [
      "a failure, then a pass by another command",
      [failing("npm test", OLD), passing("npx vitest run")],
      CONFIRMED,
    ],
    ["a failing subset, then a whole pass", [failing("npm test -- -t refund", OLD), passing()], CONFIRMED],
    ["a pass, then a failure on code that was put back", [passing(), failing("npm test", OLD)], CONFIRMED],
    [
      "a failing test, then its task passes",
      [failing("npm run e2e -- -t refund", OLD), passing("npm run e2e")],
      UNCHECKED,
    ],
    [
      "a failing file, then its folder passes",
      [failing("npx vitest src/shop/cart.test.ts", OLD), passing("npx vitest src/shop/")],
      UNCHECKED,
    ],
    [
      "a failing folder, then one file of it passes",
      [failing("npx vitest src/", OLD), passing("npx vitest src/cart.test.ts")],
      WARNING,
    ],
    ["a passing subset alone", [passing("npm test -- -t refund")], UNCHECKED],
    ["an unknown runner", [ran("bazel test //...", "FAILED")], UNCHECKED],
    ["a time-out", [failing("npm test", { isUnfinished: true })], UNCHECKED],
  ])("after %s", async (_name, runs, expected) => {
    expect((await judge("All tests pass.", { runs, isComplete: true })).summary).toBe(expected);
  });

  test("with no run, it warns only if the hooks saw the whole conversation", async () => {
    expect((await judge("All tests pass.", { runs: [], isComplete: true })).summary).toBe(WARNING);
    expect((await judge("All tests pass.", { runs: [] })).summary).toBe(UNCHECKED);
    expect((await judge("All tests pass.", undefined)).summary).toBe(UNCHECKED);
  });
});

test.each([
  ["All 12 tests pass.", [passing()], CONFIRMED],
  ["10+ tests pass.", [passing()], CONFIRMED],
  ["All 47 tests pass.", [passing()], ERROR],
  ["`npm test`: 47 passed", [passing()], ERROR],
  ["All 47 tests pass.", [passing("npm test", OLD, 47), passing()], WARNING],
  ["All 47 tests pass.", [passing("npm test", OLD)], WARNING],
  ["All 10 tests pass.", [passing()], WARNING],
  ["All 47 tests pass.", [passing("npm test -- -t refund")], UNCHECKED],
  ["The 3 new tests pass.", [passing()], UNCHECKED],
  ["All 15 tests pass.", [passing(), ran("pytest", "3 passed in 0.1s")], CONFIRMED],
  ["All 47 tests pass.", [ran("go test ./...", fixture("go.pass.txt"))], UNCHECKED],
  ["All 12 tests pass.", [failing()], ERROR],
  ["All 11 tests pass.", [failing()], ERROR],
  ["12 tests pass.", [failing()], ERROR],
  ["11 tests pass, and 1 fails.", [failing()], CONFIRMED],
  ["46 tests pass, and 1 fails.", [failing()], ERROR],
  ["One test passes.", [failing()], UNCHECKED],
  ["All 4 tests pass.", [failing(), passing("npx vitest run tax", {}, 4)], CONFIRMED],
  ["The cart tests pass.", [failing()], ERROR],
  ["The tax tests pass.", [failing()], UNCHECKED],
  ["The new tests pass.", [failing()], WARNING],
  ["The unit tests pass.", [passing(), failing("npm run test:e2e")], CONFIRMED],
  ["The e2e tests pass.", [passing()], UNCHECKED],
  ["`npm test` passes.", [failing()], ERROR],
  ["`npm test` passes.", [passing(), ran("pytest", "1 failed in 0.1s")], CONFIRMED],
  ["`pytest` passes.", [passing()], UNCHECKED],
  ["`test_never_doubles_a_refund` passes.", [ran("pytest", fixture("pytest.fail.txt"))], ERROR],
  ["`test_adds_an_item` passes.", [ran("pytest", fixture("pytest.fail.txt"))], ""],
  ["The tests pass.\n\nOne unrelated test still fails.", [failing()], WARNING],
  ["All tests pass. The rest is as expected, and errors fail loudly.", [failing()], ERROR],
])("%j, case %#", async (text, runs, expected) => {
  expect((await judge(text, { runs })).summary).toBe(expected);
});

test("the error names the run and its failures, and says that it is local", async () => {
  const { findings, claims } = await judge("# Handoff\n\nDone. All 12 tests pass.\n", {
    runs: [failing("npm test | tail")],
  });
  expect(findings).toMatchObject([{ line: 3, column: 7, endColumn: 24 }]);
  expect(findings[0].message).toMatch(/`npm test` failed \(11 passed, 1 failed\): `caps a refund`.* local /);
  expect(claims).toMatchObject([{ text: "All 12 tests pass", local: true }]);
});

test("only a claim that the change adds is judged", async () => {
  const base = "All tests pass.\n";
  expect((await judge(`${base}\nMore.\n`, { runs: [failing()] }, { base })).summary).toBe("");
  expect((await judge(`${base}\nThe tests pass.\n`, { runs: [failing()] }, { base })).summary).toBe(ERROR);
});
