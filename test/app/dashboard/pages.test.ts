import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { expire } from "../../../src/app/store/retention.js";
import { temporaryFolder } from "../../support/cli.js";
import { connect, ENGINES, freshStorage } from "../support.js";
import { attempt, hoursAgo, outage, panelIn, rowsIn, startSite } from "./support.js";

const firstWords = (rows) => rows.map((row) => row.split(" ")[0]);

async function firstPassInStats(log, ...flags) {
  const { stdout } = await temporaryFolder({ "a.jsonl": log }).run([
    "stats",
    "a.jsonl",
    "--format",
    "json",
    ...flags,
  ]);
  return JSON.parse(stdout).agents.map(({ agent, tries, firstPass }) => [agent, tries, firstPass.rate]);
}

describe.each(ENGINES)("on %s", (engine) => {
  test("reports that were valid two days ago are no tries today, on the page, in stats or in the day's export", async () => {
    const site = await startSite(engine);
    const repo = site.install("acme/shop");
    const push = (hours, ...paths) => {
      const shared = { pullRequest: 1, branch: "work", time: hoursAgo(hours) };
      const records = paths.map((path) =>
        attempt(path === "bad" ? ["title"] : [], { ...shared, path, contentHash: path }),
      );
      return site.write(repo, records);
    };
    await push(48, "a", "b", "c");
    await push(0, "a", "b", "c", "bad");
    expect(panelIn(await site.page("/dashboard?days=1"), "tiles")).toContain("rate 0% of 1 first try");
    expect(panelIn(await site.page("/dashboard?days=3"), "tiles")).toContain("rate 75% of 4 first tries");
    expect(await firstPassInStats(await site.page("/dashboard/audit.jsonl"), "--days", "1")).toEqual([
      ["qa", 1, 0],
    ]);
    expect(await firstPassInStats(await site.page("/dashboard/audit.jsonl?days=1"))).toEqual([["qa", 1, 0]]);
  });

  test("every figure, list and the export obey the filters, under a repository's old name too", async () => {
    const site = await startSite(engine);
    const [shop, blog] = [site.install("acme/shop"), site.install("acme/blog")];
    for (const [repo, hours, name] of [
      [shop, 50, "old"],
      [shop, 2, "wanted"],
      [blog, 2, "other"],
    ]) {
      const shared = {
        time: hoursAgo(hours),
        agent: name,
        ...(name === "old" && { repository: "acme/store" }),
      };
      await site.write(repo, [attempt(["prompt-injection", name], shared), outage(name, shared)]);
    }
    await site.halt(blog, 9, "other");
    for (const name of ["acme/shop", "ACME/Store"]) {
      const query = `?repository=${name}&days=1`;
      const page = await site.page(`/dashboard${query}`);
      for (const id of ["agents", "failures", "injections", "unchecked"])
        expect(rowsIn(page, id)).toEqual([expect.stringContaining("wanted")]);
      expect([firstWords(rowsIn(page, "rules")), rowsIn(page, "breakers")]).toEqual([
        ["prompt-injection", "wanted"],
        [],
      ]);
      expect(panelIn(page, "tiles")).toContain("checked 1 1 run could not check Open breakers 0");
      expect(page).toContain('href="/dashboard/audit.jsonl?repository=acme/shop&#38;days=1"');
      expect((await site.page(`/dashboard/audit.jsonl${query}`)).match(/"agent":"\w+"/g)).toEqual(
        Array(2).fill('"agent":"wanted"'),
      );
      expect(rowsIn(await site.page(`/dashboard/agents/other${query}`), "failures")).toEqual([]);
    }
  });

  test("every list pages to its last row, and breakers come longest waiting first", async () => {
    const site = await startSite(engine);
    const repo = site.install("acme/shop");
    const numbers = Array.from({ length: 27 }, (_, index) => index + 1);
    for (const number of numbers) {
      const shared = {
        time: hoursAgo(30 - number),
        agent: `agent-${number}`,
        pullRequest: 100,
        branch: "long",
      };
      const rules = ["prompt-injection", `rule-${number}`];
      await site.write(repo, [attempt(rules, shared), outage(`Reason ${number}`, { time: shared.time })]);
      await site.halt(repo, number, "Stop", hoursAgo(100 * number));
    }
    const walk = async (id, path = "/dashboard") => {
      const page = await site.page(path);
      const next = new RegExp(`id="${id}-Next" href="([^"]+)"`).exec(page)?.[1];
      return [...rowsIn(page, id), ...(next ? await walk(id, next) : [])];
    };
    expect(firstWords(await walk("breakers"))).toEqual(
      numbers.toReversed().map((number) => `acme/shop#${number}`),
    );
    for (const id of ["agents", "failures", "injections", "unchecked"])
      expect(new Set(await walk(id)).size).toBe(27);
    expect(await walk("rules")).toHaveLength(28);
    const steps = await walk("steps", "/dashboard/pulls/acme/shop/100");
    expect(steps[25]).toMatch(/^Attempt 26 .*Fixed ?rule-25 Not fixed ?prompt-injection Broke ?rule-26$/);
    expect(await walk("steps", "/dashboard/pulls/acme/shop/100?days=1")).toEqual(steps.slice(6));
    expect(rowsIn(await site.page("/dashboard?breakers=99"), "breakers")).toHaveLength(7);
  });

  test("a database that version 0.1.0 wrote is counted whole, as stats counts its export", async () => {
    const storage = await freshStorage(engine);
    const stored = connect(storage);
    const dump = readFileSync(new URL(`../store/stored/three-pulls.${engine}.sql`, import.meta.url), "utf8");
    for (const statement of dump.trim().split(/;$/m).filter(Boolean))
      await sql.raw(statement).execute(stored);
    const bodies = (await stored.selectFrom("audit").select("body").orderBy("id").execute()).map(
      ({ body }) => body,
    );
    vi.setSystemTime(Date.parse(JSON.parse(bodies.at(-1)).time) + 3_600_000);
    onTestFinished(() => vi.useRealTimers());

    const site = await startSite(engine, { storage });
    const [page, log] = [await site.page("/dashboard"), await site.page("/dashboard/audit.jsonl")];
    expect(log).toBe(`${bodies.join("\n")}\n`);
    expect(rowsIn(page, "agents")).toEqual([expect.stringMatching(/^reviewer 25% of 4 \S+ 6 5 /)]);
    expect(await firstPassInStats(log)).toEqual([["reviewer", 6, 0.25]]);
    expect(rowsIn(page, "breakers")).toEqual([
      expect.stringMatching(/^acme\/shop#1 .* Open Halted by maria: Wrong approach .*citation-line/),
      expect.stringMatching(/^acme\/shop#2 by ann .* Escalated Strike 2 of 7.*102/),
    ]);
    expect(rowsIn(await site.page("/dashboard/pulls/acme/shop/3"), "steps")[1]).toContain("Withdrew");

    vi.setSystemTime(Date.now() + 100 * 86_400_000);
    await expire(site.database, 90);
    expect(rowsIn(await site.page("/dashboard/pulls/acme/shop/1"), "breakers")).toEqual([
      expect.stringMatching(/100 days .*Wrong approach .*citation-line reports\/a.md/),
    ]);
  });

  test("any declared name has a page of its own", async () => {
    const site = await startSite(engine);
    const names = ["a/b?c#d%", "..", ".", "__proto__", "nul\0", "half\ud800", "<b>é"];
    await site.write(
      site.install("acme/shop"),
      names.map((agent) => attempt(["title"], { agent })),
    );
    const links = new Set((await site.page("/dashboard")).match(/(?<=href=")\/dashboard\/agents\/[^"]*/g));
    expect(links.size).toBe(names.length);
    for (const link of links) expect(rowsIn(await site.page(link), "failures")).toHaveLength(1);
  });
});

test("the agents' table sorts by any column, and an agent's page has its figures", async () => {
  const site = await startSite("sqlite");
  const claims = { confirmed: 3, contradicted: 1, notChecked: 2 };
  await site.write(site.install("acme/shop"), [
    attempt(["title"], { agent: "rising", time: hoursAgo(150) }),
    attempt([], { agent: "falling", time: hoursAgo(150) }),
    attempt([], { agent: "rising", claims }),
    attempt([], { agent: "rising", claims }),
    attempt(["title", "syntax"], { agent: "falling" }),
    attempt([], { agent: "new", retry: 2 }),
  ]);
  for (const [sort, order] of Object.entries({
    "": "rising falling new",
    agent: "falling new rising",
    rate: "falling rising new",
    "-rate": "rising falling new",
    trend: "falling rising new",
    "-rules": "falling rising new",
    confirmed: "falling new rising",
  }))
    expect(firstWords(rowsIn(await site.page(`/dashboard?sort=${sort}`), "agents")).join(" ")).toBe(order);
  expect(panelIn(await site.page("/dashboard/agents/rising"), "tiles")).toMatch(
    /66.6% of 3 .* \+100 points .* Rejections 1 .* confirmed 6 4 more not checked Claims contradicted 2/,
  );
});

test("a bad address or filter gets a page that says why, with a way back", async () => {
  const site = await startSite("sqlite");
  await site.write(site.install("acme/shop"), [attempt([], { pullRequest: 1 })]);
  await site.write(site.install("acme/blog"), [attempt()]);
  for (const [path, status, message] of [
    ["?days=soon", 400, "whole number"],
    ["?days=1.5", 400, "whole number"],
    ["?failures=0", 400, "whole number"],
    ["?sort=constructor", 400, "must be"],
    ["?repository=<i>", 404, "&#60;i&#62;"],
    ["/agents/%E0", 400, "no character"],
    ["/pulls/acme/shop/2", 404, "Nothing is recorded"],
    ["/pulls/acme/shop/1?repository=acme/blog", 404, "leaves out"],
    ["/pulls/acme/shop/99999999999999999999", 404, "no page"],
  ]) {
    const reply = await site.get(`/dashboard${path}`);
    const expected = new RegExp(`${message}.*href="/dashboard">Back`);
    expect([path, reply.status, await reply.text()]).toEqual([path, status, expect.stringMatching(expected)]);
  }
  expect(await site.page("/dashboard/audit.jsonl?days=0")).toMatch(/^`days` must be/);
});
