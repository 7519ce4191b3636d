import { getOctokit } from "@actions/github";
import nock from "nock";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { Api, permitted } from "../../src/github/api.js";

const baseUrl = "http://127.0.0.1:9";
const PULL = "/repos/acme/shop/pulls/1";

beforeEach(() => nock.disableNetConnect());
afterEach(() => nock.cleanAll());
afterAll(() => nock.restore());

function connect() {
  const pauses = [];
  // nock intercepts the global fetch, but not the one that @actions/github brings.
  const client = getOctokit("token", { baseUrl, request: { fetch: globalThis.fetch } });
  const sleep = async (seconds) => void pauses.push(seconds);
  return { pauses, api: new Api({ client, repository: { owner: "acme", repo: "shop" }, sleep }) };
}

test.each([
  ["a 502", 502, {}, "Bad gateway", 0.25],
  ["retry-after", 403, { "retry-after": "7" }, "Slow down", 7],
  [
    "a spent quota that has just reset",
    403,
    { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" },
    "",
    1,
  ],
  ["a secondary limit that names no time", 403, {}, "You have exceeded a secondary rate limit", 60],
  ["a bare 429", 429, {}, "", 60],
])("waits and tries again after %s", async (_, status, headers, message, pause) => {
  nock(baseUrl).get(PULL).reply(status, { message }, headers).get(PULL).reply(200, { number: 1 });
  const { api, pauses } = connect();
  expect(await api.send("GET pulls/1")).toEqual({ number: 1 });
  expect(pauses).toEqual([pause]);
});

test("gives up after five tries, each later than the last", async () => {
  nock(baseUrl).get(PULL).times(5).reply(500, { message: "Oops" });
  const { api, pauses } = connect();
  await expect(api.send("GET pulls/1")).rejects.toThrow("GET pulls/1 failed with 500: Oops");
  expect(pauses).toEqual([0.25, 0.5, 1, 2]);
});

test("a long limit is not waited out, is not a lack of permission, and stops further requests", async () => {
  const scope = nock(baseUrl).get(PULL).reply(403, {}, { "retry-after": "900" }).get(PULL).reply(200, {});
  const { api, pauses } = connect();
  await expect(permitted(api.send("GET pulls/1"))).rejects.toMatchObject({ retryAfter: 900 });
  await expect(api.send("GET pulls/1")).rejects.toMatchObject({ retryAfter: 900 });
  expect([pauses, scope.pendingMocks().length]).toEqual([[], 1]);
});

test("a refusal is not repeated", async () => {
  nock(baseUrl).get(PULL).reply(403, { message: "Resource not accessible by integration" });
  const { api, pauses } = connect();
  expect([await permitted(api.send("GET pulls/1")), pauses]).toEqual([false, []]);
});

test("at most eight requests are under way at once", async () => {
  let [active, most] = [0, 0];
  const request = async () => {
    most = Math.max(most, ++active);
    await new Promise(setImmediate);
    return { data: active-- };
  };
  const api = new Api({ client: { request }, repository: { owner: "acme", repo: "shop" } });
  await Promise.all(Array.from({ length: 30 }, () => api.send("GET pulls/1")));
  expect(most).toBe(8);
});
