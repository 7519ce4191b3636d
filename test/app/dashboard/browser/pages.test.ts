import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../support.js";
import { attempt, hoursAgo, outage, startSite } from "../support.js";
import { AS_OPERATOR, sharedBrowser, whenLive } from "./support.js";

const newPage = sharedBrowser();

const LONG_NAME = "internationalmegacorporation/customerfacingpaymentsreconciliations";
const AGENTS = ["claude-code-reviewer-frontend", "claude-code-reviewer-backend"];
const PAGES = ["", `/agents/${AGENTS[0]}`, `/pulls/${LONG_NAME}/1`].map((path) => `/dashboard${path}`);

/** Something in every panel, and more than a page of rejections. */
async function busySite(engine) {
  const site = await startSite(engine);
  const repo = site.install(LONG_NAME);
  const rules = ["prompt-injection", "token-budget", "recommendation-priority"];
  const path = `reports/${"deep/".repeat(12)}review.md`;
  for (let push = 0; push < 14; push++) {
    const shared = {
      time: hoursAgo(100 - 7 * push),
      agent: AGENTS[push % 2],
      path,
      message: `See \`${path}\`.`,
    };
    const mistakes = push === 5 ? [] : rules.slice(push % 3);
    await site.write(repo, [attempt(mistakes, { ...shared, pullRequest: 1, branch: "work" })]);
  }
  await site.write(repo, [attempt([], { agent: AGENTS[0] }), outage("No reply.", { pullRequest: 1 })]);
  await site.halt(repo, 1, "Wrong approach");
  await site.write(site.install("acme/blog"), [attempt(["title"], { agent: "writer" })]);
  return site;
}

async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations, incomplete } = await page.evaluate(() => {
    for (const each of document.querySelectorAll("details")) each.open = true;
    return globalThis.axe.run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations", "incomplete"],
    });
  });
  // A contrast that axe cannot work out is no violation to it, so that must not be how a tag passes.
  const unsure = incomplete.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...unsure.filter((each) => each.includes('class="tag')),
  ];
}

describe.each(ENGINES)("on %s", (engine) => {
  test.each([
    ["light", 1400],
    ["dark", 390],
  ])("axe finds nothing on any page, in %s colours at %i pixels", async (colorScheme, width) => {
    const site = await busySite(engine);
    const page = await newPage({ ...AS_OPERATOR, colorScheme, viewport: { width, height: 900 } });
    for (const path of [...PAGES, "/dashboard?days=soon"]) {
      await page.goto(site.url + path);
      if (PAGES.includes(path)) await whenLive(page);
      expect([path, await violationsOn(page)]).toEqual([path, []]);
    }
    await page.setExtraHTTPHeaders({ authorization: "Bearer wrong" });
    await page.goto(`${site.url}/dashboard`);
    await page.getByText("That is not").waitFor();
    expect(await violationsOn(page)).toEqual([]);
  });

  test("long names are never cut and push nothing out of view, and a finger can hit the periods", async () => {
    const [site, page] = [await busySite(engine), await newPage(AS_OPERATOR)];
    const overflowing = () =>
      page
        .locator("html, .scroll, #main :is(th, td, h1, dd)")
        .evaluateAll((all) =>
          all
            .filter((each) => each.scrollWidth > each.clientWidth + 1)
            .map((each) => each.outerHTML.slice(0, 150)),
        );
    for (const path of PAGES) {
      await page.goto(site.url + path);
      await whenLive(page);
      for (const width of [1400, 1001, 700, 320]) {
        await page.setViewportSize({ width, height: 900 });
        await expect.poll(overflowing, { message: `${path} at ${width}`, timeout: 10_000 }).toEqual([]);
      }
      const sides = await page
        .locator(".periods a")
        .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
      expect(Math.min(...sides)).toBe(44);
    }
  });

  test("a lead filters, sorts and pages, and goes on to an agent and a pull request", async () => {
    const [site, page] = [await busySite(engine), await newPage(AS_OPERATOR)];
    const follow = async (panel, name, role = "link") => {
      await page.locator(panel).getByRole(role, { name }).first().click();
      await whenLive(page);
    };
    const agents = () => page.locator("#agents td.agent").allInnerTexts();
    await page.goto(`${site.url}/dashboard`);
    await follow("#agents", "Agent");
    expect(await agents()).toEqual([AGENTS[1], AGENTS[0], "writer"]);
    await page.getByLabel("Repository").selectOption(LONG_NAME);
    await follow("header", "Filter", "button");
    await follow("header", "30 days");
    expect(await agents()).toEqual([AGENTS[1], AGENTS[0]]);
    await follow("#failures", "Next");
    expect(await page.locator("#failures nav span").innerText()).toBe("11–13 of 13");
    await follow("#agents", AGENTS[0]);
    expect(page.url()).toBe(`${site.url}${PAGES[1]}?repository=${LONG_NAME}&days=30`);
    await follow("#failures", `${LONG_NAME}#1`);
    expect(await page.locator("#breakers").innerText()).toMatch(/Halted by maria: Wrong approach.*reset/s);
    expect(await page.locator("#steps h3").count()).toBe(16);
  });

  test("a time axis has dates, and the keyboard reaches a chart's values", async () => {
    const [site, page] = [await startSite(engine), await newPage(AS_OPERATOR)];
    const records = [22, 21, 21].map((hours) => attempt([], { time: hoursAgo(hours) }));
    await site.write(site.install("acme/shop"), records);
    await page.addInitScript(() => {
      globalThis.drawn = [];
      CanvasRenderingContext2D.prototype.fillText = (label) => globalThis.drawn.push(label);
    });
    await page.goto(`${site.url}/dashboard?days=1`);
    await whenLive(page);
    expect(await page.evaluate("drawn")).toEqual(
      expect.arrayContaining([expect.stringMatching(/^\d\d:00$/), expect.stringMatching(/^\w{3} \d+$/)]),
    );
    await page.locator("#retries h2").click();
    const checkedAfter = async (key) => {
      await page.keyboard.press(key);
      return /Checked\s*(\d+)/.exec(await page.locator("#tokens .u-legend").innerText())[1];
    };
    const values = [];
    for (const key of ["Tab", "Home", "ArrowRight", "ArrowLeft"]) values.push(await checkedAfter(key));
    expect(values).toEqual(["0", "1", "2", "1"]);
  });
});
