import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readEnvironment } from "../../../src/app/platform/environment.js";
import { ENGINES, TOKEN } from "../support.js";
import { attempt, outage, panelIn, startSite } from "./support.js";

const cookieOf = (response) => ({ cookie: response.headers.getSetCookie()[0].split(";")[0] });
const post = (url, form, headers) =>
  fetch(url, { method: "POST", body: new URLSearchParams(form), headers, redirect: "manual" });

/** Goes to GitHub and back, and gives the callback's reply. */
async function viaGitHub(site, login, change = (callback) => callback) {
  const leaving = await site.get("/dashboard/sign-in?next=/dashboard%3Fdays%3D30", {});
  const callback = (await post(leaving.headers.get("location"), { login })).headers.get("location");
  return fetch(change(callback), { headers: cookieOf(leaving), redirect: "manual" });
}

function passTime(seconds) {
  vi.setSystemTime(Date.now() + seconds * 1000);
  onTestFinished(() => vi.useRealTimers());
}

describe.each(ENGINES)("on %s", (engine) => {
  test("a person sees nothing of a repository that they cannot read, in a page, a total or the export", async () => {
    const site = await startSite(engine);
    const [shop, vault] = [site.install("acme/shop", "rita"), site.install("acme/hidden-vault")];
    await site.write(shop, [attempt([], { pullRequest: 1 })]);
    const rita = cookieOf(await viaGitHub(site, "rita"));
    const paths = ["", "?days=90", "/agents/qa", "/agents/spy", "/audit.jsonl", "/pulls/acme/shop/1"];
    paths.push(...["", "/agents/qa", "/audit.jsonl"].map((path) => `${path}?repository=acme/hidden-vault`));
    paths.push("/pulls/acme/hidden-vault/1");
    passTime(0);
    const seenBy = (headers) => Promise.all(paths.map((path) => site.page(`/dashboard${path}`, headers)));
    const before = await seenBy(rita);

    const atTheEdge = new Date(Date.now() - 7 * 86_400_000).toISOString();
    await site.write(vault, [
      attempt(["prompt-injection"], { time: atTheEdge }),
      attempt(["title"], { pullRequest: 1, agent: "spy" }),
      outage("No reply."),
    ]);
    await site.halt(vault, 1, "Stop");
    expect(await seenBy(rita)).toEqual(before);
    expect(panelIn(before[0], "tiles")).toContain("100% of 1 first try");
    expect(panelIn(await site.page("/dashboard"), "tiles")).toContain("33.3% of 3 first tries");

    const stranger = cookieOf(await viaGitHub(site, "stranger"));
    expect(await site.page("/dashboard", stranger)).not.toContain("acme");
    expect(await site.page("/dashboard/audit.jsonl", stranger)).toBe("");
  });

  test("signing out ends a session, and every copy of its cookie", async () => {
    const site = await startSite(engine);
    for (const reply of [
      await post(`${site.url}/dashboard`, { token: TOKEN }),
      await viaGitHub(site, "rita"),
    ]) {
      const status = async () => (await site.get("/dashboard", cookieOf(reply))).status;
      expect(await status()).toBe(200);
      const out = await post(`${site.url}/dashboard/sign-out`, {}, cookieOf(reply));
      expect([out.headers.get("set-cookie"), await status()]).toEqual([
        expect.stringContaining("Max-Age=0"),
        401,
      ]);
    }
  });
});

test("access that is taken away, or that GitHub will not confirm, ends within a minute", async () => {
  const site = await startSite("sqlite", { ghes: true });
  const repos = Array.from({ length: 3 }, (_, index) => site.install(`acme/shop-${index}`, "rita"));
  for (const repo of repos) await site.write(repo, [attempt()]);
  const rita = cookieOf(await viaGitHub(site, "rita"));
  const later = (seconds) => {
    passTime(seconds);
    return site.get("/dashboard/audit.jsonl", rita);
  };
  const namesAfter = async (seconds) => (await (await later(seconds)).text()).match(/shop-\d/g).join();
  expect(await namesAfter(0)).toBe("shop-0,shop-1,shop-2");
  repos[0].grant("rita", "none");
  site.github.faults.fail(`/installations/${site.app.installationOf(repos[1]).id}/`, { status: 403 });
  expect(await namesAfter(61)).toBe("shop-2");
  site.github.faults.fail("/user/installations", { status: 502 });
  expect((await later(61)).status).toBe(503);
  expect(await namesAfter(0)).toBe("shop-1,shop-2");
  site.github.tokens.clear();
  expect((await later(61)).status).toBe(401);
});

test("a person's repositories are read to the last page", async () => {
  const site = await startSite("sqlite");
  const last = site.install("acme/last", "rita");
  const installation = site.app.installationOf(last);
  const others = Array.from({ length: 100 }, (_, id) => Object.create(last, { id: { value: id + 1 } }));
  for (const other of others) other.role = () => "read";
  installation.repos = new Set([...others, last]);
  await site.write(last, [attempt()]);
  expect(await site.page("/dashboard/audit.jsonl", cookieOf(await viaGitHub(site, "rita")))).toContain(
    "acme/last",
  );
});

test.each([
  ["is declined", "", undefined, "did not sign you in"],
  [
    "has a code that GitHub did not give",
    "rita",
    (url) => url.replace("code=", "code=x"),
    "did not sign you in",
  ],
  ["was begun elsewhere", "rita", (url) => url.replace("state=", "state=x"), "another browser"],
  ["has no state", "rita", (url) => url.replace(/&state=.*/, ""), "another browser"],
])("a sign-in that %s gives no session, and keeps the page", async (_, login, change, message) => {
  const reply = await viaGitHub(await startSite("sqlite"), login, change);
  expect([reply.status, reply.headers.getSetCookie()]).toEqual([401, []]);
  expect(await reply.text()).toMatch(new RegExp(`${message}.*value="/dashboard\\?days=30"`, "s"));
});

test("signing in leads on to the page that was asked for, and only ever to the dashboard", async () => {
  const site = await startSite("sqlite");
  const after = async (next) =>
    (await post(`${site.url}/dashboard`, { token: TOKEN, next })).headers.get("location");
  expect(await after("/dashboard/agents/qa?days=1")).toBe("/dashboard/agents/qa?days=1");
  for (const next of [
    "//other.example/dashboard",
    "/\\other.example",
    "/dashboard/../metrics",
    "/dashboard/sign-in",
  ])
    expect(await after(next)).toBe("/dashboard");
});

test.each([
  [0, 429],
  [1, 200],
])(
  "with %i trusted proxies, ten wrong tokens stop a client, and its neighbour gets %i",
  async (proxies, status) => {
    const site = await startSite("sqlite", { variables: { TRUSTED_PROXIES: String(proxies) } });
    const session = cookieOf(await post(`${site.url}/dashboard`, { token: TOKEN }));
    const from = (client, token) => ({ "x-forwarded-for": client, authorization: `Bearer ${token}` });
    const statuses = [];
    for (let guess = 0; guess < 12; guess++) {
      const headers = from(`made-up-${guess}, 192.0.2.1:${4000 + guess}`, guess);
      const reply =
        guess % 2
          ? site.get("/dashboard/audit.jsonl", headers)
          : post(`${site.url}/dashboard`, { token: "x" }, headers);
      statuses.push((await reply).status);
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
    const statusOf = async (headers) => (await site.get("/dashboard", headers)).status;
    expect(await statusOf(from("192.0.2.1", TOKEN))).toBe(429);
    expect(await statusOf(from("192.0.2.2", TOKEN))).toBe(status);
    expect(await statusOf(session)).toBe(200);
    passTime(61);
    expect(await statusOf(from("192.0.2.1", TOKEN))).toBe(200);
  },
);

test("with no token set, no token is right", async () => {
  const site = await startSite("sqlite", { variables: { DASHBOARD_TOKEN: "" } });
  expect((await post(`${site.url}/dashboard`, { token: "" })).status).toBe(401);
  expect(await site.page("/dashboard", {})).not.toContain("Dashboard token");
});

test.each([
  [{}, undefined, false],
  [{ origin: "https://gate.example" }, undefined, true],
  [{}, "https://gate.example", true],
])(
  "with headers %j and the public address %s, the cookie is Secure: %s",
  async (headers, publicUrl, isSecure) => {
    const { url } = await startSite("sqlite", { publicUrl });
    const reply = await post(`${url}/dashboard`, { token: TOKEN }, headers);
    expect(reply.headers.get("set-cookie").endsWith("; Secure")).toBe(isSecure);
  },
);

test.each([
  [{ GITHUB_CLIENT_ID: "id" }, "GITHUB_CLIENT_SECRET and PUBLIC_URL must be set too"],
  [{ PUBLIC_URL: "https://gate.example/under" }, "PUBLIC_URL must have no path"],
  [{ PUBLIC_URL: "gate.example" }, "PUBLIC_URL must be an http or https address"],
])("%j is refused at the start", (variables, message) => {
  expect(() => readEnvironment({ APP_ID: "1", WEBHOOK_SECRET: "s", ...variables })).toThrow(message);
});
