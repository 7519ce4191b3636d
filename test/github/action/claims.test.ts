import { expect, test } from "vitest";
import { runAction } from "../../support/action.js";
import { temporaryRepository } from "../../support/cli.js";
import { CONFIG, setUp } from "../support.js";

const SUMMARY = ".planning/phases/02-refunds/02-01-SUMMARY.md";
const AREAS = ["cart", "orders", "refunds", "tax", "mail", "users", "stock", "search"];

/** Eight modules in each of eight folders, and a test for each. */
const project = Object.fromEntries(
  AREAS.flatMap((area) =>
    Array.from({ length: 8 }, (_, at) => [
      [`src/${area}/lib/part${at}.ts`, `export function ${area}Step${at}() {}\n`],
      [`tests/${area}/test_part${at}.py`, `def test_${area}_step_${at}(): ...\n`],
    ]).flat(),
  ),
);
const work = Object.fromEntries(
  AREAS.map((area) => [`src/${area}/lib/refund.ts`, `export const ${area}Refund = () => {};\n`]),
);
const summary = (...more) =>
  [
    "# Refunds\n",
    ...AREAS.map((area) => `- [x] Add \`${area}Refund\` to \`src/${area}/lib/refund.ts\``),
    "\n| Test | File | Result |\n|---|---|---|",
    ...AREAS.map((area) => `| \`test_${area}_step_1\` | tests/${area}/test_part1.py | Pass |`),
    ...more,
  ].join("\n");
const LIES = "| `test_refund_is_never_doubled` | tests/refunds/test_double.py | Pass |";
const ON = { [CONFIG]: "rules: {}" };
const OFF = { [CONFIG]: "rules: { claim-file: off, claim-name: off }" };

async function run(text, base = {}, prepare = (_github) => {}) {
  const { github, repo } = await setUp({ files: { ...project, ...base } });
  const pull = repo.openPull({ files: { ...work, [SUMMARY]: text } });
  prepare(github);
  const result = await runAction(pull.event("opened"));
  return { ...result, github, pull, file: result.results.files[0] };
}

const statusOf = ({ claims }, wanted) => claims.find(({ text }) => text === wanted).status;

test("a typical pull request's claims cost at most 10 requests, true or false", async () => {
  const without = await run(summary(), OFF);
  for (const [text, findings] of [
    [summary(), []],
    [summary(LIES), ["claim-name", "claim-file"]],
  ]) {
    const { github, file } = await run(text, ON);
    expect(file.findings.map(({ rule }) => rule)).toEqual(findings);
    expect(file.claims.filter(({ status }) => status === "confirmed")).toHaveLength(32);
    expect(github.requests.length - without.github.requests.length).toBeLessThanOrEqual(10);
  }
});

test("a claim in one changed file costs that file and its folders, and no archive", async () => {
  const text = "- [x] Add `taxRefund` to `src/tax/lib/refund.ts`";
  const without = await run(text, OFF);
  const { github, file } = await run(text, ON);
  expect(file.claims).toMatchObject([{ status: "confirmed" }, { status: "confirmed" }]);
  expect(github.requestsTo("/tarball/")).toEqual([]);
  const listings = (world) => world.requestsTo(({ query }) => "recursive" in query).length;
  expect(listings(github)).toBe(listings(without.github));
  expect(github.requests.length - without.github.requests.length).toBeLessThanOrEqual(4);
});

test("the Action and the CLI find the same, and the check and its summary show it", async () => {
  const { file, pull, summary: shown } = await run(summary(LIES));
  const local = temporaryRepository(project);
  local.write({ ...work, [SUMMARY]: summary(LIES) });
  const { stdout } = await local.run(["check", "--base", "HEAD", "--format", "json"]);
  const [same] = JSON.parse(stdout).files;
  expect([same.claims, same.findings]).toEqual([file.claims, file.findings]);
  expect(pull.check("handoff-gate").output.summary).toContain("32 claims confirmed, 2 claims contradicted");
  expect(shown).toMatch(/<details>[^]*test_refund_is_never_doubled[^]*nowhere in the code/);
});

test("a file that `export-ignore` keeps out of the archive is still searched", async () => {
  const { file } = await run(summary("| `usersStep7` | | Pass |", LIES), {
    ".gitattributes": "src/users export-ignore\n",
  });
  expect(statusOf(file, "usersStep7")).toBe("confirmed");
  expect(statusOf(file, "test_refund_is_never_doubled")).toBe("contradicted");
});

test("with no archive, the named files still confirm, and what they lack is not checked", async () => {
  const { code, file } = await run(summary(LIES), {}, (github) => github.faults.drop("/tarball/"));
  expect(code).toBe(0);
  expect(statusOf(file, "searchRefund")).toBe("confirmed");
  expect(statusOf(file, "test_refund_is_never_doubled")).toBe("not-checked");
  expect(file.findings.map(({ rule }) => rule)).toEqual(["claim-file"]);
});
