import { expect, test } from "vitest";
import { compare } from "../../src/github/comparison.js";
import { reconcilePullRequest, reconcilePush } from "../../src/github/flow.js";
import { Session } from "../../src/github/session.js";
import { bad, flowFor, GOOD, setUp, source } from "./support.js";

const ALWAYS = { times: Infinity };

test.each([422, 500, 502])("a pull request is checked when the comparison gives %i", async (status) => {
  const { github, repo } = await setUp();
  const pull = repo.openPull({ files: bad() });
  repo.commit("main", { "reports/other.md": bad(2)["reports/qa.md"] });
  for (const route of ["/compare/", /pulls\/1\/files$/]) github.faults.fail(route, { status, ...ALWAYS });
  const flow = flowFor("app", github, repo);
  const outcome = await reconcilePullRequest(flow, pull.number);
  expect(outcome.verdict).toMatchObject({ verdict: "rejected", files: [{ path: "reports/qa.md" }] });
  expect(outcome.failure).toBeUndefined();
  pull.push(GOOD);
  await reconcilePullRequest(flow, pull.number);
  expect(pull.check("handoff-gate").conclusion).toBe("success");
});

test("so is a push", async () => {
  const { github, repo } = await setUp();
  repo.commit("main", bad());
  github.faults.fail("/compare/", { status: 422, ...ALWAYS });
  const { verdict } = await reconcilePush(flowFor("action", github, repo), repo.pushEvent("main").payload);
  expect(verdict.verdict).toBe("rejected");
});

test.each([2, 150])("the way round finds the same changes, with the base %i commits on", async (distance) => {
  const files = { "a/old.md": source("old"), "a/gone/x.md": "X", "b/kind": "File", "c/same.md": "Same" };
  const { github, repo } = await setUp({ files });
  const pull = repo.openPull({ files: { "a/gone/x.md": null, "b/kind": null, "src/pay.ts": "Edited" } });
  const merged = repo.commit("main", { "c/merged.md": "Merged" });
  const merge = repo.objects.addCommit([pull.headSha, merged], new Map(), "Merge", "agent");
  repo.setBranch(pull.head, merge);
  pull.push({
    "b/kind/now.md": "Folder",
    "d/new.md": { renamedFrom: "a/old.md", content: `${source("old")}More\n` },
  });
  for (let commit = 0; commit < distance; commit++) repo.commit("main", { "c/count.md": `${commit}` });
  const found = async () => {
    const session = new Session(flowFor("action", github, repo));
    const asListed = { ...(await session.pullRequest(1)), base: { ref: "main" } };
    const { mergeBase, changes } = await compare(session, repo.sha(), pull.headSha, asListed);
    return [mergeBase, changes.toSorted((a, b) => a.path.localeCompare(b.path))];
  };
  const expected = await found();
  github.faults.fail("/compare/", { status: 422, ...ALWAYS });
  expect(await found()).toEqual(expected);
  expect(expected[0]).toBe(merged);
  expect(github.requests.length).toBeLessThan(60);
});

test.each([422, 500])("a commit whose own diff gives %i is still found, with what it did", async (status) => {
  const { github, repo } = await setUp();
  const moved = repo.commit("main", { "lib/pay.ts": { renamedFrom: "src/pay.ts" } });
  github.faults.fail("GET /repos/{owner}/{repo}/commits/{ref}", { status, ...ALWAYS });
  const { api, objects } = new Session(flowFor("action", github, repo));
  expect(await objects.commit(moved.slice(0, 8))).toBe(objects.snapshot(moved));
  expect(await objects.commit("abcdef12")).toBe("missing");
  expect(await (await objects.snapshot(moved).past()).changes(moved)).toEqual([
    { path: "lib/pay.ts", status: "renamed", previousPath: "src/pay.ts" },
  ]);
  expect(github.requestsTo("/git/commits/")).toHaveLength(1);
  expect(api.outage).toBeUndefined();
});
