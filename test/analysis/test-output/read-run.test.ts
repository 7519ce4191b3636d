import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixture, ran, vitestOutput } from "./support.js";

const COUNTED = [
  ["vitest", "npx vitest run", "vitest"],
  ["jest", "npx jest", "jest"],
  ["mocha", "./node_modules/.bin/mocha", "mocha"],
  ["node-tap", "node --test", "node:test"],
  ["node-spec", "node --import tsx --test", "node:test"],
  ["pytest", "python3 -m pytest", "pytest"],
  ["pytest-quiet", "uv run pytest -q", "pytest"],
  ["cargo", "cargo test", "cargo"],
  ["rspec", "bundle exec rspec", "rspec"],
  ["dotnet", "dotnet test", "dotnet"],
  ["maven", "./mvnw -B clean verify", "maven"],
];
const UNCOUNTED = [
  ["go", "go test ./...", "go"],
  ["go-verbose", "go test -v ./...", "go"],
  ["gradle", "./gradlew test", "gradle"],
];

describe.each([...COUNTED, ...UNCOUNTED])("%s", (name, command, runner) => {
  test.each([command, "make test 2>&1 | tail -80"])(
    "a failure is read from `%s`, whatever the status",
    (script) => {
      const run = ran(script, fixture(`${name}.fail.txt`));
      expect(run).toMatchObject({ outcome: "failed", runners: [runner], isSubset: false });
      expect(run.failures.map((each) => each.name).join()).toMatch(/never.?doubles.?a.?refund/i);
    },
  );

  test("a pass is read, also with Windows line ends", () => {
    const output = fixture(`${name}.pass.txt`);
    expect(ran(command, output)).toMatchObject({ outcome: "passed", runners: [runner], failures: [] });
    expect(ran(command, output.replaceAll("\n", "\r\n"))).toEqual(ran(command, output));
  });
});

test.each(COUNTED)("%s is counted", (name, command) => {
  expect(ran(command, fixture(`${name}.pass.txt`)).counts).toEqual({ passed: 3, failed: 0, skipped: 1 });
  expect(ran(command, fixture(`${name}.fail.txt`)).counts).toEqual({ passed: 2, failed: 1, skipped: 1 });
});

test.each([
  ["cargo +nightly test", "cargo"],
  ["go -C shop test ./...", "go"],
])("`%s` has an option before its command", (script, name) => {
  expect(ran(script, fixture(`${name}.fail.txt`))).toMatchObject({ outcome: "failed", isSubset: false });
});

test("colours and task runners' prefixes are read through", () => {
  const plain = fixture("vitest.fail.txt");
  for (const output of [
    fixture("vitest-colour.fail.txt"),
    plain.replace(/^/gm, "@shop/web:test: "),
    plain.replace(/^/gm, "packages/web test: "),
  ])
    expect(ran("npm test", output)).toMatchObject({ outcome: "failed", counts: { passed: 2, failed: 1 } });
});

describe("commands", () => {
  const failing = vitestOutput(2, ["refund"]);

  test.each([
    "npm t",
    "npm run -s test",
    "CI=1 timeout 60 pnpm test 2>&1 | tail -n 20",
    "pnpm -r test",
    "yarn vitest",
    "npx -y vitest@4 run --reporter dot --config vitest.config.ts",
    "bash -lc 'npm test'",
    "npm run lint && npm test; echo done # it's late",
    "# don't stop\nnpm run build &&\n  npm test",
    "cat > a.js <<'EOF'\nit's\nEOF\nnpm test",
    "npm test > out.log 2>&1; tail -5 out.log",
    "npm test 2>&1 | tee out.log",
    "./scripts/run-tests.sh",
    "docker compose run --rm web npm test",
    "just",
    "corepack pnpm test",
    "node node_modules/vitest/vitest.mjs run",
    ".ci/run",
    "mise run test:ci",
  ])("%j runs every test", (script) => {
    expect(ran(script, failing)).toMatchObject({ outcome: "failed", isSubset: false });
  });

  test.each([
    ["npx vitest run src/cart.test.ts", { selection: ["src/cart.test.ts"] }],
    ["npx vitest --run cart", { selection: ["cart"] }],
    ["npm test -- -t 'a refund'", { selection: ["a refund"] }],
    ["pnpm --filter web test", { selection: ["web"] }],
    ["npm test -w web", { selection: ["web"] }],
    ["npm run test:e2e", { suite: ["e2e"] }],
    ["node scripts/nightly.js", { suite: ["nightly"] }],
  ])("%j runs some", (script, limits) => {
    expect(ran(script, failing)).toMatchObject({ isSubset: true, ...limits });
  });

  test.each([
    "cat old.log",
    "tail -20 test-output.txt | grep Tests",
    "echo 'npm test'",
    "git commit -m \"$(cat <<'EOF'\nFix\n\nnpm test\nEOF\n)\"",
    "gh run view 7 --log",
    "docker logs test",
    "npm ci",
    "npm install -D vitest",
    "npm run test:logs",
    "npm run lint:check",
    "npx vitest --version",
    "mvn package -DskipTests",
    "./gradlew build -x test",
    "node show.js",
    "node tidy.js old.log",
    "git stash && npm test; git stash pop",
  ])("%j is no run, whatever it prints", (script) => {
    expect(ran(script, failing)).toBeUndefined();
  });

  test("no flag's value or variable is kept", () => {
    const run = ran(
      "KEY=hunter2 npm test -- --password hunter2 --db postgres://a:hunter2@b/c TOKEN=hunter2",
      failing,
    );
    expect(JSON.stringify(run)).not.toContain("hunter2");
  });
});

test.each([
  ["hidden output", "npm test > /dev/null", "", {}],
  ["an unknown runner", "bazel test //...", "Executed 3 out of 3 tests: 1 fails locally.", { exitCode: 3 }],
  ["a script with a result of its own", "./go.sh", "All 4 tests OK", {}],
  ["packages without tests, cut short", "go test ./... | head -1", "ok  \tshop\t0.1s [no tests to run]", {}],
  ["the last packages, without tests", "go test ./... | tail -1", "ok  \tshop\t0.1s [no tests to run]", {}],
  ["a time-out", "timeout 5 npm test", vitestOutput(1, ["a"]), { exitCode: 124 }],
  ["Go's own time-out", "go test ./...", "panic: test timed out after 30s\nFAIL\tshop\t30.0s\nFAIL", {}],
  ["an interruption", "npm test", vitestOutput(1, ["a"]), { isUnfinished: true }],
  ["the background", "npm test > out.log &", "", {}],
  ["an old log beside the run", "npm test > /dev/null; cat old.log", vitestOutput(3), {}],
  ["the first packages only", "go test ./... | head -1", "ok  \tshop/cart\t0.1s", {}],
  ["the passing line only", "npx mocha | grep passing", "  3 passing (4ms)", {}],
])("%s leaves a run unread", (_name, script, output, options) => {
  expect(ran(script, output, options)).toMatchObject({ outcome: "unread", counts: undefined, failures: [] });
});

test.each([
  ["pytest -k nothing", "3 deselected in 0.01s"],
  ["pytest -k nothing | tail -1", "3 deselected in 0.01s"],
  ["go test -run Nothing", "ok  \tshop\t0.1s [no tests to run]"],
  ["node server.js", "Listening. Health check: ok"],
])("`%s` ran nothing", (script, output) => {
  expect(ran(script, output)).toBeUndefined();
});

test.each([
  [
    "a file that does not load",
    "npm test",
    " Test Files  1 failed | 2 passed (3)\n      Tests  9 passed (9)",
    "failed",
  ],
  ["a package that does not build", "go test ./...", "FAIL\tshop [build failed]", "failed"],
  [
    "a linter that fails after the tests",
    "npm test && npm run lint",
    `${vitestOutput(3)}\n✖ 2 problems (2 errors)`,
    "passed",
  ],
  ["a test that prints a failure", "npm test", `--- FAIL: TestOther (0.00s)\n${vitestOutput(3)}`, "passed"],
  [
    "dotnet's newer summary",
    "dotnet test",
    "Test summary: total: 11, failed: 1, succeeded: 10, skipped: 0",
    "failed",
  ],
])("%s", (_name, script, output, outcome) => {
  expect(ran(script, output, { exitCode: 1 }).outcome).toBe(outcome);
});

test("the last package's count is not the total", () => {
  expect(ran("cargo test | tail -3", fixture("cargo.pass.txt"))).toMatchObject({
    outcome: "passed",
    counts: undefined,
  });
  expect(ran("pnpm -r test | tail -3", vitestOutput(3)).counts).toBeUndefined();
});

test("a config adds a runner, and a command to a built-in one", () => {
  const runners = {
    exunit: { commands: ["mix test"], summary: [String.raw`^\d+ tests?, \d+ failures?`] },
    odd: { commands: ["prüfe"], summary: [String.raw`^gut (?<passed>\d+) schlecht (?<failed>\d+)`] },
    pytest: { commands: ["./dev py"] },
  };
  expect(ran("mix test", "12 tests, 2 failures", { runners }).counts).toEqual({
    passed: 10,
    failed: 2,
    skipped: 0,
  });
  expect(ran("prüfe", "gut 4 schlecht 0", { runners })).toMatchObject({
    outcome: "passed",
    counts: { passed: 4 },
  });
  for (const script of ["./dev py", "pytest"])
    expect(ran(script, "1 failed in 0.1s", { runners }).outcome).toBe("failed");
});

test("any command and output can be read", () => {
  const piece = fc.constantFrom(
    "npm",
    "test",
    " ",
    "\n",
    "'",
    '"',
    "${",
    "}",
    "<<E",
    "|",
    "&",
    "(",
    ">",
    "-",
    "\\",
    "sh -c ",
    "constructor",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.string(), (pieces, output) => {
      expect([undefined, "unread"]).toContain(ran(pieces.join(""), output)?.outcome);
    }),
    { seed: 14, numRuns: 300 },
  );
});
