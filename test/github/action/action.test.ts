import { expect, test } from "vitest";
import { runAction } from "../../support/action.js";
import { bad, CITATION_LINE, CONFIG, GOOD, REPORT, report, setUp, source } from "../support.js";

const numbered = (amount, entry) =>
  Object.fromEntries(Array.from({ length: amount }, (_, index) => entry(index)));
const writes = (github) => github.requestsTo(({ method }) => method !== "GET").map(({ route }) => route);

async function open(files, { base, pull: options, ...world } = {}) {
  const { github, repo } = await setUp({ files: base, ...world });
  const pull = repo.openPull({ files, ...options });
  return { github, repo, pull, check: (how) => runAction(pull.event("synchronize"), how) };
}

test("a bad report gets one comment and a failed check, and a fix turns both to accepted", async () => {
  const { github, pull, check } = await open(bad());
  const rejected = await check();
  expect(rejected).toMatchObject({
    code: 1,
    outputs: { verdict: "rejected", breaker: "closed", strikes: "1" },
  });
  expect(rejected.results.files).toMatchObject([{ path: REPORT, kind: "report" }]);
  expect(pull.check("handoff-gate")).toMatchObject({
    conclusion: "failure",
    annotations: [{ path: REPORT, start_line: CITATION_LINE, annotation_level: "failure" }],
  });
  for (const text of [pull.comments[0].body, rejected.summary, rejected.log])
    expect(text).toMatch(/invented1[^]*Fix:/);
  expect(pull.comments[0].body).toContain(`(${github.webUrl}/acme/shop/blob/${pull.headSha}/src/pay.ts#L3)`);

  pull.push(GOOD);
  expect(await check()).toMatchObject({ code: 0, outputs: { verdict: "accepted", strikes: "0" } });
  expect(pull.check("handoff-gate").conclusion).toBe("success");
  expect(pull.comments).toMatchObject([
    { edits: 1, body: expect.stringMatching(/^<!--.*-->\n.*Accepted.*\n\n<!--.*-->$/) },
  ]);
});

test.each([
  ["a valid report", GOOD],
  ["no documents", { "src/new.ts": "export {};\n" }],
])("%s passes with no comment", async (_, files) => {
  const { pull, check } = await open(files, { base: { "reports/untouched.md": "Broken" } });
  expect((await check()).code).toBe(0);
  expect([pull.comments, pull.check("handoff-gate").conclusion]).toEqual([[], "success"]);
});

test("5 reports citing 20 files take at most 50 requests, and a re-run edits no comment", async () => {
  const base = {
    ...numbered(19, (index) => [`src/m${index}.ts`, source(`m${index}x`)]),
    [CONFIG]: "runner: action",
  };
  const cited = (index) => [0, 1, 2, 3].map((offset) => `src/m${index * 4 + offset}.ts:5`);
  const reports = numbered(5, (index) => [`reports/r${index}.md`, report(...cited(index))]);
  const { github, repo, pull, check } = await open(reports, { base });
  repo.commit("main", { "README.md": "The base has moved on.\n" });
  expect((await check()).outputs.verdict).toBe("rejected");
  expect(github.requestsTo("/git/blobs/")).toHaveLength(5 + 20 + 1);
  expect(github.requests.length).toBeLessThanOrEqual(50);
  github.advanceClock(120_000);
  await check();
  expect(pull.comments).toMatchObject([{ edits: 0 }]);
});

test("policy comes from the base's tip, and content from the head rather than the test merge", async () => {
  const { repo, check } = await open({
    "notes/a.md": "See src/pay.ts:15 and src/no.ts:1.\n",
    [CONFIG]: "mode: observe",
  });
  repo.commit("main", {
    [CONFIG]: "documents: [{ files: ['notes/*.md'], kind: freeform }]",
    "src/pay.ts": "\n",
  });
  const { code, results } = await check();
  expect(code).toBe(1);
  expect(results.files[0].citations.map(({ status }) => status)).toEqual(["ok", "missing-file"]);
});

test("an old error in a renamed report does not block", async () => {
  const { check } = await open({ "reports/new.md": { renamedFrom: REPORT } }, { base: bad() });
  const { code, results } = await check();
  expect([code, results.files]).toMatchObject([
    0,
    [{ previousPath: REPORT, findings: [{ excused: { by: "base" } }] }],
  ]);
});

test("a symlink in a report's place is rejected", async () => {
  const { check } = await open({ [REPORT]: { symlink: "../good.txt" }, "good.txt": GOOD[REPORT] });
  expect((await check()).outputs.verdict).toBe("rejected");
});

test("a report is found beyond the 3,000 files that GitHub lists, and so is a rename", async () => {
  const files = numbered(3100, (index) => [`assets/${index}.txt`, `${index}`]);
  const { check } = await open(
    { ...files, ...bad(), "reports/moved.md": { renamedFrom: "reports/old.md" } },
    { base: { "reports/old.md": bad(2)[REPORT] } },
  );
  const { code, results } = await check();
  expect([code, results.files]).toMatchObject([1, [{ previousPath: "reports/old.md" }, { path: REPORT }]]);
});

test("a truncated tree is walked", async () => {
  const base = numbered(30, (index) => [`lib/part${index % 3}/m${index}.ts`, source("m")]);
  const { check } = await open({ [REPORT]: report("m29.ts:5") }, { base, treeLimit: 12 });
  const { code, results } = await check();
  expect(code).toBe(0);
  expect(results.files[0].citations).toContainEqual(
    expect.objectContaining({ resolved: "lib/part2/m29.ts" }),
  );
});

test("on GitHub Enterprise Server it keeps to the given address", async () => {
  const { pull, check } = await open(bad(), { ghes: true });
  expect([(await check()).code, pull.comments.length]).toEqual([1, 1]);
});

test("a fork gets its verdict from the exit code, the annotations and the summary", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ fork: repo.fork("outsider"), files: bad() });
  const { code, log, summary, outputs } = await runAction(pull.event());
  expect([code, outputs.strikes, pull.comments]).toEqual([1, "0", []]);
  expect(log).toContain(`::error file=${REPORT},line=${CITATION_LINE},`);
  expect(summary).toContain("Only the app can count attempts here");
  pull.push(GOOD);
  expect((await runAction(pull.event("synchronize"))).code).toBe(0);
});

test("a personal token finds its own comment again, and can publish a status", async () => {
  const { github, pull, check } = await open(bad());
  const inputs = { "github-token": github.personalToken("maria"), "commit-status": "true" };
  await check({ inputs });
  pull.push(bad(2));
  expect((await check({ inputs })).outputs.strikes).toBe("2");
  expect(pull.comments).toMatchObject([{ author: "maria", edits: 1 }]);
  expect(pull.statuses).toMatchObject([{ context: "handoff-gate", state: "failure" }]);
});

test.each([false, true])(
  "an app's token finds its own comment again (Enterprise Server: %s)",
  async (ghes) => {
    const { github, repo, pull, check } = await open(bad(), { ghes });
    const app = github.createApp({ slug: "acme-ci" });
    const inputs = { "github-token": app.token(app.install(repo)) };
    await check({ inputs });
    pull.push(bad(2));
    await check({ inputs });
    expect(pull.comments).toMatchObject([{ author: "acme-ci[bot]", edits: 1 }]);
  },
);

test("named instances keep apart", async () => {
  const { pull, check } = await open(bad());
  for (const name of ["", "docs", "docs"]) await check({ inputs: { name } });
  expect(pull.comments).toMatchObject([{ edits: 0 }, { edits: 0 }]);
  expect(pull.check("handoff-gate (docs)").conclusion).toBe("failure");
});

test("its comment is found on a later page", async () => {
  const { pull, check } = await open(bad());
  for (let index = 0; index < 120; index++) pull.comment("reed", "Any news?");
  await check();
  await check();
  expect(pull.comments).toHaveLength(121);
});

test("rate limits, 5xx replies and a lost reply to the new comment leave one comment", async () => {
  const { github, pull, check } = await open(bad());
  github.faults.rateLimit("/git/trees/", "secondary");
  github.faults.fail("/git/blobs/", { status: 503 });
  github.faults.drop("/compare/");
  github.faults.fail(/^POST .*comments$/, { status: 502, after: true });
  expect((await check()).outputs.verdict).toBe("rejected");
  expect(pull.comments).toHaveLength(1);
});

test.each([
  ["the comparison is refused", (faults) => faults.fail("/compare/", { status: 404 })],
  ["a cited file cannot be read", (faults) => faults.fail("/git/blobs/", { status: 404, times: 9 })],
])("it could not check when %s", async (_, breakIt) => {
  const { github, pull, check } = await open(GOOD);
  breakIt(github.faults);
  expect(await check()).toMatchObject({ code: 1, outputs: { verdict: "error", strikes: "0" } });
  expect(pull.check("handoff-gate")).toMatchObject({
    conclusion: "failure",
    output: { title: "Could not check" },
  });
});

test.each([
  [{ "github-token": "expired" }, "Bad credentials"],
  [{ "github-token": "" }, "github-token"],
  [{ name: "a b" }, "The input `name`"],
  [{ "commit-status": "maybe" }, "commit-status"],
])("the inputs %j are a clear error", async (inputs, message) => {
  const { code, log, outputs } = await (await open(GOOD)).check({ inputs });
  expect([code, outputs.verdict]).toEqual([1, "error"]);
  expect(log).toContain(message);
});

test("hundreds of findings fit GitHub's limits", async () => {
  const cited = (file) =>
    Array.from({ length: 40 }, (_, index) => `src/lost/in/the/woods/${file}x${index}.ts:1`);
  const { pull, check } = await open(
    numbered(8, (index) => [`reports/r${index}.md`, report(...cited(index))]),
  );
  const { results } = await check();
  expect(pull.check("handoff-gate").annotations).toHaveLength(
    results.files.flatMap((file) => file.findings).length,
  );
  expect(pull.comments[0].body).toMatch(/\d+ more findings did not fit/);
});

test("observe mode exits 0 with a neutral check", async () => {
  const { pull, check } = await open(bad(), { base: { [CONFIG]: "mode: observe" } });
  expect(await check()).toMatchObject({ code: 0, outputs: { verdict: "rejected", strikes: "0" } });
  expect(pull.check("handoff-gate").conclusion).toBe("neutral");
});

test("a merge group is checked on the queue's commit, with no comment", async () => {
  const { github, repo, pull } = await open(bad());
  const event = pull.enqueue();
  expect((await runAction(event)).code).toBe(1);
  expect(repo.checkRuns).toMatchObject([{ head_sha: event.sha, conclusion: "failure" }]);
  expect(writes(github)).toEqual(["POST /repos/{owner}/{repo}/check-runs"]);
});

test("a push is checked for what it changed", async () => {
  const { repo } = await setUp();
  const pushed = async (branch, files, from) => {
    repo.commit(branch, files, { from });
    return (await runAction(repo.pushEvent(branch))).outputs.verdict;
  };
  expect(await pushed("main", bad())).toBe("rejected");
  expect(await pushed("main", { "src/new.ts": "export {};\n" })).toBe("accepted");
  expect(await pushed("topic", { "reports/b.md": "Broken" }, repo.sha("main"))).toBe("rejected");
});

test("a repository's first push is checked whole, and a deleted branch is not checked", async () => {
  const { repo } = await setUp({ files: bad() });
  const event = repo.pushEvent("main");
  const withPayload = (fields) => runAction({ ...event, payload: { ...event.payload, ...fields } });
  expect((await withPayload({ before: "0".repeat(40) })).outputs.verdict).toBe("rejected");
  expect(await withPayload({ deleted: true })).toMatchObject({ code: 0, summary: "" });
});

test("a rebase does not make the default branch's documents the pusher's", async () => {
  const { repo, pull } = await open({ "src/new.ts": "export {};\n" });
  repo.commit("main", bad());
  pull.rebase();
  expect((await runAction(repo.pushEvent(pull.head))).results.files).toEqual([]);
});

test("a clean push does not turn its pull request's check green", async () => {
  const { repo, pull } = await open(bad());
  pull.push({ "src/new.ts": "export {};\n" });
  expect((await runAction(repo.pushEvent(pull.head))).code).toBe(1);
  expect(pull.check("handoff-gate").conclusion).toBe("failure");
});

test("an event with nothing to check names the ones that work", async () => {
  const { pull } = await open(GOOD);
  const { code, log } = await runAction({ ...pull.event(), name: "schedule", payload: {} });
  expect([code, log]).toEqual([1, expect.stringContaining("`pull_request`")]);
});
