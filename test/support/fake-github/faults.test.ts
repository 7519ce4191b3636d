import { afterEach, beforeEach, expect, test } from "vitest";
import { client } from "./client.js";
import { startGitHub } from "./index.js";

let github, repo, pull, api;

const comment = () =>
  api("POST /issues/1/comments", { body: "x" }).then(
    ({ status }) => status,
    () => "dropped",
  );

beforeEach(async () => {
  github = await startGitHub();
  repo = github.createRepo();
  pull = repo.openPull({ files: { a: "1" } });
  api = client(`${github.url}/repos/acme/shop`, repo.workflowToken());
});
afterEach(() => github.close());

test.each([
  ["fail", "/comments", { status: 502, times: 2 }, [502, 502, 201], 1],
  ["fail", /^POST/, { after: true }, [500, 201, 201], 3],
  ["fail", /^GET/, {}, [201, 201, 201], 3],
  ["drop", "POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {}, ["dropped", 201, 201], 2],
  ["drop", ({ body }) => body.body === "x", { after: true }, ["dropped", 201, 201], 3],
])("%s %s %o", async (kind, matcher, options, statuses, written) => {
  github.faults[kind](matcher, options);
  expect([await comment(), await comment(), await comment()]).toEqual(statuses);
  expect(pull.comments).toHaveLength(written);
  expect(github.requestsTo("/comments").map(({ status }) => status || "dropped")).toEqual(statuses);
});

test("random failures repeat with their seed", async () => {
  const play = async (seed) => {
    github.faults.random(0.3, seed);
    const statuses = [];
    while (statuses.length < 40) statuses.push(await comment());
    return statuses;
  };
  const first = await play(1);
  expect(first.filter((status) => status !== 201).length / 40).toBeCloseTo(0.3, 0.5);
  expect(await play(1)).toEqual(first);
  expect(await play(2)).not.toEqual(first);
});

test("injected rate limits say how long to wait", async () => {
  github.faults.rateLimit("/pulls", "primary", { seconds: 60 });
  github.faults.rateLimit("/pulls", "secondary", { seconds: 2, status: 429 });
  const [primary, secondary] = [await api("/pulls"), await api("/pulls")];
  expect([primary.status, primary.headers.get("x-ratelimit-remaining")]).toEqual([403, "0"]);
  expect(primary.headers.get("x-ratelimit-reset") * 1000).toBeGreaterThan(Date.now());
  expect([secondary.status, secondary.headers.get("retry-after")]).toEqual([429, "2"]);
});

test("a repository's workflow tokens share an hourly quota", async () => {
  expect((await api("")).headers.get("x-ratelimit-remaining")).toBe("999");
  github.options.hourlyLimit = 2;
  api = client(`${github.url}/repos/acme/shop`, repo.workflowToken());
  expect([await comment(), await comment()]).toEqual([201, 403]);
  github.advanceClock(3_600_000);
  expect(await comment()).toBe(201);
});

test("a hook moves the head before the reply", async () => {
  github.faults.before("/pulls/1", () => pull.push({ b: "1" }));
  expect((await api("/pulls/1")).data.changed_files).toBe(2);
});

test.each([
  ["an unknown route", false, "/api/v3/user"],
  ["a missing GHES prefix", true, "/user"],
])("closing throws after %s", async (_, ghes, path) => {
  const other = await startGitHub({ ghes });
  expect((await client(new URL(other.url).origin, other.personalToken("maria"))(path)).status).toBe(404);
  await expect(other.close()).rejects.toThrow(`GET ${path}: the fake has no such route`);
});

test("with GITHUB_OPENAPI, both requests and replies are held to the description", async () => {
  await api("/pulls?stat=open");
  await api("/pulls?state=opened");
  await api("POST /issues/1/comments", { text: "x" });
  await api("POST /issues/1/comments");
  pull.title = 5;
  await api("/pulls/1");
  const problems = [
    'parameter "stat"',
    "state must be equal",
    "required property 'body'",
    "body is missing",
    "reply/title must be string",
  ];
  const expected = process.env.GITHUB_OPENAPI ? problems : [];
  expect(github.violations.splice(0)).toEqual(expected.map((problem) => expect.stringContaining(problem)));
});
