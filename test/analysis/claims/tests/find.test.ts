import fc from "fast-check";
import { expect, test } from "vitest";
import { findTestClaims } from "../../../../src/analysis/claims/tests/find.js";
import { parseDocument } from "../../../../src/analysis/document/parse.js";
import { runnersWith } from "../../../../src/analysis/test-output/runners.js";
import { drive } from "../../../../src/core/work.js";
import { mayHoldClaims } from "../../../../src/hooks/runs/answers.js";

const claimsOf = async (text, { path = "note.md", isPlan = false } = {}) =>
  findTestClaims(await drive(parseDocument(path, text)), runnersWith(), isPlan);

const ALL = { scope: { type: "all" } };
const COMMAND = { scope: { type: "command" } };
const table = (row, header = "| Check | Result |") => `${header}\n${header.replace(/[^|]+/g, "---")}\n${row}`;

test.each([
  ["All tests pass.", { ...ALL, saysAll: true }],
  ["ALL TESTS PASSED", ALL],
  ["Done! **All 42 tests** are now passing ✅", { ...ALL, count: 42, saysAll: true }],
  ["All tests\npass.", ALL],
  ["The full test suite is green.", ALL],
  ["All existing tests continue to pass.", ALL],
  ["Tests and lint pass.", ALL],
  ["All tests, lint, and formatting pass cleanly.", ALL],
  ["I fixed the failing test, and all tests pass.", { ...ALL, admitsFailures: false }],
  ["The test failed before the fix; all tests pass now.", ALL],
  ["All tests pass, with no failures.", { ...ALL, admitsFailures: false }],
  ["I ran the linter and verified that the tests pass.", ALL],
  ["I ran the tests, and they all pass.", ALL],
  ["I ran the test suite and everything passes.", ALL],
  ["All tests completed successfully.", ALL],
  ["All tests were run and passed.", ALL],
  ["All tests in the project pass.", ALL],
  ["The change passes all 12 tests.", { ...ALL, count: 12 }],
  ["It passes the full test suite.", ALL],
  ["No test failures.", ALL],
  ["There are no failing tests.", ALL],
  ["12 tests, 0 failures", { ...ALL, count: 12, saysAll: true }],
  ["I did not change the API, and all tests pass.", ALL],
  ["All tests pass, so merge when ready.", ALL],
  ["All tests pass: no regressions.", ALL],
  ["Tests passed: 11", { count: 11, saysAll: false }],
  ["pytest: 12 passed", { ...COMMAND, count: 12 }],
  ["1,204 tests green", { count: 1204, saysAll: false }],
  ["47+ tests passing", { count: 47, isAtLeast: true }],
  ["Tests: 42/42", { count: 42, saysAll: true }],
  ["42/42 tests pass", { count: 42, saysAll: true }],
  ["Tests: 12 passed, 0 failed", { count: 12, saysAll: true, admitsFailures: false }],
  ["62 tests (49 existing + 13 new) pass.", { count: 62 }],
  ["There are 8 passing tests.", { count: 8 }],
  ["`npm test`: 47 passed", { ...COMMAND, count: 47 }],
  ["`npm test` → 47 tests passed in 2s", { ...COMMAND, count: 47 }],
  ["`cargo test` passes (42 tests)", { ...COMMAND, count: 42 }],
  ["npm test passes", COMMAND],
  ["All tests pass (`npm run test:e2e`).", COMMAND],
  ["All three new tests pass.", { scope: { type: "part", words: [] }, count: 3 }],
  ["The auth tests pass.", { scope: { type: "part", words: ["auth"] } }],
  ["The tests in `cart.test.ts` pass.", { scope: { type: "part", words: ["cart.test.ts"] } }],
  ["`test_refund` passes.", { scope: { type: "test", name: "test_refund" } }],
  ["11 tests pass, and 1 fails.", { count: 11, admitsFailures: true }],
  ["Tests: 234 passed, 20 failures from before", { count: 234, admitsFailures: true }],
  ["11/12 tests pass", { count: 11, admitsFailures: true }],
  ["- [x] Verify that all tests pass", ALL],
  ["## Acceptance criteria\n\n- [x] All tests pass", ALL],
  [table("| `npm test` | ✅ 47 passed |"), { ...COMMAND, count: 47 }],
  [table("| `npm test` | ✅ |"), COMMAND],
  [table("| `test_refund` | Pass |"), { scope: { type: "test" } }],
])("%j is a claim", async (text, claim) => {
  expect(await claimsOf(text)).toMatchObject([claim]);
});

test("any run of words can be read, and the hooks' first look misses no claim in it", async () => {
  const pieces =
    "all|no|0|12|3/3|the|in|project|tests|test|suite|they|ran|pytest|`npm test`|pass|passes|failures|failing|completed|successfully|and|,|:|(|)|.";
  const words = fc.array(fc.constantFrom(...pieces.split("|")), { maxLength: 12 });
  const property = fc.asyncProperty(words, async (list) => {
    const message = list.join(" ");
    const isMissed = (await claimsOf(message)).length > 0 && !mayHoldClaims({ message }, []);
    expect(isMissed).toBe(false);
  });
  await fc.assert(property, { seed: 14, numRuns: 1000 });
});

test("test files are not counted as tests", async () => {
  expect((await claimsOf("All 33 test files pass.")).map(({ count }) => count)).toEqual([undefined]);
});

test.each([
  "The tests failed before the fix.",
  "All tests passed before my change.",
  "Before the change, all tests passed.",
  "The tests pass on main.",
  "Not all tests pass.",
  "The tests do not pass.",
  "The tests don't pass yet.",
  "No tests pass.",
  "Most tests pass.",
  "All tests pass except `test_refund`.",
  "The tests pass, but two still fail on Windows.",
  "The rest of the tests pass.",
  "Otherwise the tests pass.",
  "Tests passing: no",
  "Tests passed: 0",
  "I could not run the linter and confirm that the tests pass.",
  "I read the tests, and they pass a token.",
  "It passes the flag to the tests.",
  "It adds no failing tests.",
  "Make sure that there are no failing tests.",
  table("| All tests pass | No |"),
  "Make sure that all tests pass.",
  "Goal: all tests pass.",
  "Expected: all tests pass.",
  "All tests should pass.",
  "Merge once the tests pass.",
  "Merge after the tests pass.",
  "I could not confirm that the tests pass.",
  "Do the tests pass?",
  "Run `npm test`: all tests pass.",
  "Next I will get the tests passing.",
  'The last report said "All tests pass".',
  "I was wrong to say that all tests pass.",
  "The subagent claims that all tests pass.",
  "~~All tests pass.~~",
  "It prints `All tests pass`.",
  "> All tests pass.",
  "```\nAll tests pass.\n```",
  "<!-- All tests pass. -->",
  "- [ ] All tests pass",
  "## Next steps\n\nAll tests pass.",
  "## Definition of done\n\n- All tests pass",
  "Done when:\n\n- All tests pass",
  "The test passes a token to the server.",
  "Updated the tests to pass.",
  "`npm run lint` passes.",
  "All checks pass.",
  table("| All tests pass | ❌ |"),
  table("| All tests pass | pending |"),
  table("| `npm test` | 47 passed |", "| Command | Expected |"),
])("%j is no claim", async (text) => {
  expect(await claimsOf(text)).toEqual([]);
});

test("a plan claims only what it ticks", async () => {
  const claims = await claimsOf("All 3 tests pass.\n\n- [x] All 4 tests pass\n", { isPlan: true });
  expect(claims).toMatchObject([{ count: 4 }]);
});

test("data claims only under a key that reports work", async () => {
  const text = 'summary: "All 4 tests pass."\nsuccess_criteria:\n  - All 3 tests pass\n';
  expect(await claimsOf(text, { path: "handoff.yml" })).toMatchObject([{ count: 4 }]);
});

test("a bracket that was never opened is passed over", async () => {
  expect(await claimsOf("All tests) pass.")).toMatchObject([ALL]);
});
