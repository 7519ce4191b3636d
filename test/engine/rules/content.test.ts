import { holding, testRule } from "../../support/check.js";
import { report, SOURCE_FILES } from "../../support/report.js";

const asReport = { kind: "report", files: SOURCE_FILES };
const passing = (section, texts) =>
  texts.map((text) => ({ name: `passes: ${text}`, text: report({ [section]: text }), expected: [] }));
const failing = (section, texts, finding) =>
  texts.map((text) => ({ name: `fails: ${text}`, text: report({ [section]: text }), expected: [finding] }));

testRule("summary-sentences", asReport, [
  ...passing("Summary", [
    "One is here. Two is here. Three is here.",
    "Am 4. März lief der Test, d. h. komplett. Es gibt u. a. Lecks, z. B. im Cache.",
    "缓存永不过期.内存持续增长.",
    "**Overview**\n\nOne is here. Two is here. Three is here.",
    "A sentence that is\nwrapped over lines. And a\nsecond one.",
    "We use a store, e.g. Redis, i.e. Version 7. It is at v1.2.3 in `auth.ts` and auth.ts. Coverage is 95.5% vs. 90%.",
    "Is `a ? b : c. D` used? Yes! It is.",
    "缓存永不过期。内存持续增长。",
    "Fixed the build. npm test passes now.",
    "Checked caches, queues, etc. They hold. Checked logs, traces, etc. Nothing leaks.",
    "Dr. Who and J. Doe met at 9 a.m. on Jan. 5. They agreed. It shipped.",
    "**It works.** See [the page](https://example.com/a.B?c).",
    "- The cache leaks\n- The queue holds",
    'It says "done." That is wrong.',
    'It throws "Bad amount. Try again." on retry. That is wrong. It stays.',
    "**Status:** Failed\n\nOne is here. Two is here. Three is here.",
    "One is here. Two is here.\n\n| Severity | Count |\n|-|-|\n| High | 1 |\n| Low | 1 |",
    "Found two faults: 1. The cache leaks; 2. The queue stalls. Both are fixed.",
  ]),
  ...failing(
    "Summary",
    [
      "Only one.",
      "Uses e.g. Redis v1.2.3 in `a. B` at 95.5% etc. and U.S. servers.",
      "It waited... and then failed.",
      "One. <!-- Two. -->",
    ],
    { line: 9, subject: "too few", message: holding("has 1 sentence,") },
  ),
  ...failing(
    "Summary",
    [
      "One. Two. Three. Four.",
      "一。二。三。四。",
      "first thing. second thing. third thing. fourth thing.",
      "One. Two.\n\n- Three\n- Four",
      "One. Two.\n\n<p>Three. Four.</p>",
    ],
    { line: 9, subject: "too many", measure: 1 },
  ),
  {
    name: "shows the split",
    text: report({ Summary: "A one. B two. C three. D four." }),
    expected: [{ message: holding("(3) `C three.` (4) `D four.`") }],
  },
]);

testRule("summary-length", asReport, [
  { name: "500", text: report({ Summary: "x".repeat(500) }), expected: [] },
  { name: "501", text: report({ Summary: "x".repeat(501) }), expected: [{ line: 9, measure: 1 }] },
  {
    name: "markup is not visible",
    text: report({ Summary: `**${"x".repeat(498)}**[\`y\`z](https://example.com/long)` }),
    expected: [],
  },
  {
    name: "an emoji or an accented letter is one",
    text: report({ Summary: "😀e\u0301".repeat(250) }),
    expected: [],
  },
  {
    name: "subsections count",
    text: report({ Summary: `Short.\n### More\n${"x".repeat(500)}` }),
    expected: [{ line: 9 }],
  },
]);

testRule("summary-code", asReport, [
  ...failing("Summary", ["One. Two.\n\n```\ncode\n```"], { line: 11, severity: "warning" }),
  ...passing("Summary", ["One `code`. Two."]),
]);

testRule("recommendation-verb", asReport, [
  ...passing("Recommendations", [
    "We should really MIGRATE the store.",
    "Replacing the store is best.",
    "The limit should be lowered.",
    "🔴 Use a smaller limit.",
    "Immediately switch stores.",
    "Recalculate the limit.",
    "✅ None: every check passed.",
    "There are no recommendations: the cache is bounded.",
    "No further work is needed, as it holds.",
    "Nothing to change, as it holds.",
    "None.\n\n- It is bounded\n- It is fast",
    "- [P1] Cache the lookups",
    "1. **Log** every miss",
    "The team should document the limit.",
    "### Upgrade the driver\nIt is old.",
    "| Priority | Action |\n|--|--|\n| P1 | Pin the driver |",
    "None: every check passed.",
    "No changes needed, since the cache is bounded.",
  ]),
  ...failing(
    "Recommendations",
    [
      "The prefix and the additional fixtures are odd.",
      "The cache is slow.",
      "Cache is slow.",
      "The `add` call is slow.",
      "It is slow. <!-- fix -->",
      "None of the stores are fast.",
      "Nothing works well in the store.",
    ],
    { line: 17, severity: "error", subject: "verb" },
  ),
  ...failing("Recommendations", ["None.", "N/A", "No action required."], { line: 17, subject: "reason" }),
  ...failing(
    "Recommendations",
    ["Cambiar la caducidad de las entradas.", "为缓存添加过期时间。", "Ablaufzeit bei jedem Eintrag setzen."],
    {
      severity: "warning",
    },
  ),
]);

testRule("recommendation-priority", asReport, [
  ...passing("Recommendations", [
    "- Add a limit",
    "- Add a limit (P0)\n- **p3**: Remove the list",
    "- [P1] Add a limit\n  - to the keys\n  - to the values\n- [P2] Remove the list",
    "### P1: now\n- Add a limit\n- Remove the list",
    "**P1**\n\n- Add a limit\n- Remove the list",
    "**P1: Add a limit**\n\nIt grows without end.\n\n- to the keys\n- to the values",
    "### Add a limit\n[P1] It grows.\n\nSteps:\n- the keys\n- the values",
    "1. [P1] Add a limit\n  - to the keys\n2. [P2] Remove the list\n- and its test",
    "Add a limit.\n\n- **Why**: it grows\n- **Effort**: small",
    "**1. Add a limit**\n\nPriority: P1\n\n**2. Remove the list** (P2)\n\n- and its test",
    "### P1\n- Add a limit\n- Remove the list\n### Notes\nBoth are small.",
    "- [P1] Add a limit\n- [P2] Remove the list\n\n**Notes:**\n- Both are small.\n- Both are safe.",
    "1. P0 Add a limit\n2. P2 Remove the list\n\n### Out of scope\n- Rounding",
    "None.\n\n- It is bounded\n- It is fast",
    "1. P1级:设置上限\n2. 优先级P2删除列表",
    "### Add a limit\n- **Priority**: P1\n- **Effort**: small\n### Remove the list\n- **Priority**: P2\n- **Effort**: small",
    "In order:\n\n### [P1] Add a limit\nTo the keys.\n\nAnd the values.\n### [P2] Remove the list\nIt is unused.",
    "| Priority | Action |\n|--|--|\n| P1 | Add a limit |\n| P2 | Remove the list |",
  ]),
  ...failing(
    "Recommendations",
    [
      "- [P1] Add a limit\n- Remove the list",
      "- [P1] Add a limit\n- [P4] Remove the list",
      "- [P1] Add a limit\n- Remove the P2P list and MP3 files",
    ],
    { line: 18 },
  ),
  ...failing("Recommendations", ["**1. [P1] Add a limit**\n\n**2. Remove the list**"], { line: 19 }),
  ...failing("Recommendations", ["**P1**\n- Add a limit\n\n**Later**\n- Remove the list"], { line: 21 }),
  ...failing("Recommendations", ["Notes:\n- Small.\n\n1. [P1] Add a limit\n2. Remove the list"], {
    line: 21,
  }),
  ...failing("Recommendations", ["### P1\n- Add a limit\n### Later\n- Remove the list"], { line: 20 }),
  ...failing("Recommendations", ["### [P1] Add a limit\nSoon.\n### Remove the list\nLater."], { line: 19 }),
  ...failing(
    "Recommendations",
    ["| Priority | Action |\n|--|--|\n| P1 | Add a limit |\n| High | Remove the list |"],
    { line: 20 },
  ),
]);

testRule("recommendation-length", asReport, [
  ...failing("Recommendations", [`Add ${"x".repeat(95)}`], { line: 17, severity: "warning", measure: 1 }),
  ...passing("Recommendations", [`Add ${"x".repeat(96)}`, "None: every check passed."]),
]);

testRule("recommendation-vague", asReport, [
  ...failing(
    "Recommendations",
    ["- [P1] Improve security", "1. [P2] Optimize the overall performance (2 days)"],
    { line: 17, severity: "warning" },
  ),
  ...passing("Recommendations", [
    "Improve security by hashing each session token before it is stored.",
    "Add tests for `expire`.",
  ]),
]);

testRule("recommendation-effort", { ...asReport, config: "rules: { recommendation-effort: warning }" }, [
  ...failing("Recommendations", ["Add a limit."], { line: 17 }),
  ...passing("Recommendations", ["Add a limit (half a day).", "Add a limit. Effort: small"]),
  { name: "off by default", text: report(), config: undefined, expected: [] },
]);

testRule("evidence-required", asReport, [
  ...passing("Evidence", [
    "`cache.ts#L3-L5`",
    `\`src/cache.ts:3-${SOURCE_FILES["src/cache.ts"].split("\n").length + 1}\``,
    "`pytest`: 12 passed, 1 failed",
    "```\n$ make check\nexit code 2\n```",
    "`go test ./...` ok",
    "All 41 unit tests pass.",
    "Passed: 41, Failed: 0",
    "```\n# pass 12\n# fail 0\n```",
    "`python -m unittest`: OK",
    "`npx tsc --noEmit` is clean",
    "```\n$ git log --oneline\n9fceb02 Bound the cache\n```",
    "I did not run the linter. `npm test` passed.",
    "`./gradlew test`: BUILD SUCCESSFUL",
    "`mvn verify`: BUILD SUCCESS",
    "`pnpm vitest run` — all green (41 tests)",
    "`./run_tests.sh` passed",
    "`make check` passed",
    "`jest -t 'should fail on zero'`: 1 passed",
    "Expected: 14 passed, got 12 passed.",
    "Expected: no failures.\nActual: 12 passed",
    "Fixed in d16b644.",
    "Fixed in `6564019`.",
    "error TS2345: Argument of type",
    "`npm run lint` reports 3 warnings",
    "Introduced in commit 9fceb02.",
    "```diff\n-old\n+new\n```",
    "MCP query `list_tables` at 2026-03-02T09:58:00Z gave 4 tables.",
    "`code-index callers expire` returned 2 matches",
  ]),
  ...failing(
    "Evidence",
    [
      "All tests pass.",
      "I ran `npm test`.",
      "An MCP query gave 4 tables.",
      "The commit was effaced at 10:30.",
      "Trust me. <!-- 12 passed -->",
      "Trust me.\n\n[//]: # (12 passed)",
      "Trust me.\n\n[//]: # (src/cache.ts:1)",
      "Trust me. <a title='12 passed'></a>",
      "I did not run npm test, but it looks ok.",
      "I will run `npm test` later and it should pass.",
      "`npm test` should show 14 passed.",
      "No tests were run, so there are 0 failures.",
      "TODO: paste test output (exit code 0)",
      "**Expected**: 14 passed.",
      "- Next step: run `pytest` and confirm exit code 0.",
      "`./deploy.sh` looks ok.",
      "See `note.md:1`.",
      "`src/cache.ts`",
      "Trust me. <!-- src/cache.ts:1 -->",
    ],
    { line: 20, severity: "error" },
  ),
  ...failing("Evidence", ["`src/gone.ts:1`", "`src/cache.ts:400`"], {
    message: holding("none of its citations resolves"),
  }),
  {
    name: "a citation in another section",
    text: report({ Findings: "`src/cache.ts:1`", Evidence: "See above." }),
    expected: [{ line: 20 }],
  },
]);

testRule("evidence-reasoning", asReport, [
  ...failing("Evidence", ["`src/cache.ts:1`"], { line: 20, severity: "warning" }),
  ...passing("Evidence", ["`src/cache.ts:1` ⊕ `src/cache.ts:2`"]),
]);

testRule("claim-evidence", asReport, [
  ...passing("Evidence", [
    "**Claim**: It leaks.\n**Evidence**: `src/cache.ts:1`",
    "- **Claim 1:** It leaks.\n- **Evidence:**\n  - `src/cache.ts:1`",
    "**Claim**: It leaks.\n**Evidence**:\n- File: `src/cache.ts:1`",
    "**Evidence**: `src/cache.ts:1`\n**Claim**: It leaks.",
    "### Leak\n**Claim**: It leaks.\n#### Evidence\n`src/cache.ts:1`",
    "```\n**Claim**: quoted\n```",
    "The claim is in `src/cache.ts:1`.",
    "**Claim**: It leaks.\n\n**Evidence**\n- `src/cache.ts:1`",
    "**Claim**: It leaks.\n**Evidence** (read, not run): `src/cache.ts:1`",
    "**Claim**: It leaks.\n**Supporting evidence**: `src/cache.ts:1`",
    "- Claim: It leaks. Evidence: `src/cache.ts:1`",
    "### Claim: It leaks.\nSee src/cache.ts:1.",
    "### Claim: It leaks.\n`npm test` fails on it.",
    "### Claim: It leaks.\n\n    heap: 2 GB",
    "### Claim: It leaks.\n| Hour | Heap |\n|-|-|\n| 1 | 2 GB |",
    "### Claim: It leaks.\n#### Scope\nAll.\n#### Evidence\n3 tests failed.",
    "### Claim: It leaks.\n### Evidence\n3 tests failed.",
    "### Claims: how they are paid\nBy post.",
    "### Claim processing: an overview\nBy post.",
  ]),
  ...failing(
    "Evidence",
    [
      "**Claim**: It leaks.",
      "**Claim**: It leaks.\n**Evidence**: TBD",
      "**Claim**: It leaks.\n**Evidence**: <!-- later -->",
      "**Claim**: It leaks.\n\n**Evidence**",
      "**Claim**: It leaks.\n**Evidence**:\n**Reasoning**: a → b",
      "**Claim**: It leaks.\n\n**Claim**: It stalls.\n**Evidence**: `src/cache.ts:1`",
      "**Claim**: It leaks.\n### Other\n**Evidence**: `src/cache.ts:1`",
      "### Claim: It leaks.\nEveryone knows it.",
      "### 1. **Claim 1** — It leaks.\n**Evidence**: TBD",
      "### Claim: It leaks.\n<!-- `npm test` -->\n### Claim: It stalls.\nSee `src/cache.ts:1`.",
    ],
    { line: 22, subject: "It leaks." },
  ),
  ...failing("Evidence", ["### Claim: A leak\n**Claim**: It leaks."], { line: 23 }),
]);

testRule("unsupported-guess", asReport, [
  ...failing("Summary", ["It probably leaks."], { line: 9, column: 4, severity: "error" }),
  ...failing("Evidence", ["- `src/cache.ts:1`\n- I\n  assume that it leaks."], {
    line: 23,
    severity: "error",
  }),
  ...failing("Findings", ["Presumably it leaks."], { line: 13, severity: "warning" }),
  ...failing("Summary", ["It should be fine.", "Retries make a leak more likely."], { severity: "warning" }),
  ...passing("Summary", [
    "It likely leaks (`src/cache.ts:12`).",
    "- It likely leaks:\n  - `src/cache.ts:12`",
    "A leak is unlikely.",
    "- `src/cache.ts:12`\n  - likely the cause",
    'The ticket says "probably a leak".',
    "> Probably a leak.",
    "The `likely` macro is used.",
  ]),
  ...passing("Recommendations", ["Add a limit, which probably should be 100."]),
]);
