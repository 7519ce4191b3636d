import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { TOKEN } from "../../support.js";
import { launchChromium } from "./chromium.js";

export const AS_OPERATOR = { extraHTTPHeaders: { authorization: `Bearer ${TOKEN}` } };

/** One browser for a file. It gives a function that opens a page, on which any script error fails the test. */
export function sharedBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (options = {}) => {
    const page = await browser.newPage({ locale: "en-US", timezoneId: "UTC", ...options });
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
    });
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return page;
  };
}

export async function signInWithToken(page, token = TOKEN) {
  await page.getByLabel("Dashboard token").fill(token);
  await page.getByRole("button", { name: "Sign in" }).click();
}

export async function signInWithGitHub(page, login) {
  await page.getByRole("link", { name: "Sign in with GitHub" }).click();
  await page.getByLabel("Login").fill(login);
  await page.getByRole("button", { name: "Authorize" }).click();
}

/** Waits for the page's script, which starts after the page has loaded. */
export const whenLive = (page) => page.locator("#status.live").waitFor();

/** Coming back to the tab refreshes it, which saves a test the pause. */
export const hurry = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Waits for the first refresh that the server answered from now on. */
export async function refresh(page) {
  const now = new Date().toISOString();
  await hurry(page);
  await page.waitForFunction((time) => document.querySelector("#status time").dateTime >= time, now);
}
