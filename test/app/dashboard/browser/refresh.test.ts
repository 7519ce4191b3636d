import { describe, expect, test } from "vitest";
import { ENGINES } from "../../support.js";
import { attempt, hoursAgo, outage, startSite } from "../support.js";
import { AS_OPERATOR, hurry, refresh, sharedBrowser, whenLive } from "./support.js";

const newPage = sharedBrowser();

const rejections = (total, changes) => Array.from({ length: total }, () => attempt(["title"], changes));
const topOf = async (locator) => (await locator.boundingBox()).y;
/** A page scrolls by whole pixels, and its rows' heights are not whole. */
const near = (top) => expect.toSatisfy((value) => Math.abs(value - top) <= 1);

describe.each(ENGINES)("on %s", (engine) => {
  /** The overview, with a full page of rejections. */
  async function overview() {
    const [site, page] = [await startSite(engine), await newPage(AS_OPERATOR)];
    const repo = site.install("acme/shop");
    await site.write(repo, rejections(10, { time: hoursAgo(2), message: "The title is missing." }));
    await page.goto(`${site.url}/dashboard`);
    await whenLive(page);
    return { site, repo, page };
  }

  test("one refresh shows what was written, and keeps focus, selection, scrolling and what is unfolded", async () => {
    const { site, repo, page } = await overview();
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("#failures table { min-width: 2000px } body { padding-bottom: 1000px }");
      document.adoptedStyleSheets = [sheet];
    });
    await page.locator("#tokens summary").click();
    const row = page.locator(`#${await page.locator("#failures tbody tr").nth(3).getAttribute("id")}`);
    await row.getByRole("link", { name: "qa" }).focus();
    await row.locator(".prose").evaluate((cell) => {
      getSelection().setBaseAndExtent(cell.lastChild, 5, cell.lastChild, 10);
      cell.closest(".scroll").scrollLeft = 50;
    });
    const state = async () => [
      await topOf(row),
      await row.evaluate((element) => element.contains(document.activeElement)),
      await page.evaluate(() => getSelection().toString()),
      await page.locator("#failures .scroll").evaluate(({ scrollLeft }) => scrollLeft),
      await page.locator("#tokens details").evaluate(({ open }) => open),
    ];
    const before = [near(await topOf(row)), true, "title", 50, true];
    expect(await state()).toEqual(before);

    await site.write(repo, [...rejections(2, { agent: "docs" }), outage("No reply.")]);
    await site.halt(repo, 1, "Stop");
    await refresh(page);
    expect(await page.locator("#tiles").innerText()).toMatch(/checked\s+12\s+1 run.*Open breakers\s+1/s);
    expect(await state()).toEqual(before);

    await site.write(repo, rejections(10));
    await refresh(page);
    expect(await state()).toEqual(before);
    await page.evaluate(() => [document.activeElement.blur(), getSelection().empty()].length);
    await refresh(page);
    expect(await row.count()).toBe(0);
  });

  test("what is being read stays in place when a panel above it grows", async () => {
    const { site, repo, page } = await overview();
    const heading = page.getByRole("heading", { name: "Failures by rule" });
    await heading.evaluate((element) => element.scrollIntoView());
    const before = await topOf(heading);
    for (const number of [1, 2]) await site.halt(repo, number, "Stop");
    await refresh(page);
    expect([await page.locator("#breakers tbody tr").count(), await topOf(heading)]).toEqual([
      2,
      near(before),
    ]);
  });

  test("a server that hangs is reported in sight, with the figures' time, until it answers again", async () => {
    const { page } = await overview();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.route("**/dashboard", () => {});
    await hurry(page);
    const notice = page.getByRole("alert").getByText("The server is not answering");
    await notice.waitFor();
    expect(await notice.innerText()).toMatch(/These figures are from \w{3} \d+, \d\d:\d\d:\d\d/);
    const { y, height } = await notice.boundingBox();
    expect(Math.round(y + height)).toBe(page.viewportSize().height);
    expect(await page.locator("#status.live").count()).toBe(0);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await refresh(page);
    expect([await notice.count(), await page.locator("#status.live").count()]).toEqual([0, 1]);
  });
});
