import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { report } from "../../../support/report.js";
import { until } from "../../server.js";
import { failing, startWorld, TOKEN, valid } from "../../support.js";
import { launchChromium } from "./chromium.js";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function signIn(page, token) {
  await page.getByLabel("Dashboard token").fill(token);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("the dashboard asks for its token, updates itself, keeps users' text as text, and says when it is stale", async () => {
  const world = await startWorld("sqlite");
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "console",
    (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
  );
  await page.goto(`${world.server.url}/dashboard`);
  await signIn(page, "wrong");
  await page.getByText("That is not").waitFor();
  await signIn(page, TOKEN);
  await page.getByText("No breaker is open or escalated.").waitFor();
  expect(await page.evaluate("document.cookie")).toBe("");

  const markup = '"><img src=x>';
  const header = `**Generated**: 2026-03-02T10:00:00Z\n**Agent**: \`${markup}\`\n**Task**: CACHE-7`;
  await world.open(valid());
  await world.open(failing());
  const pull = await world.open({ [`reports/${markup}.md`]: report({ header, Recommendations: null }) });
  await world.say(pull, "maria", "/handoff-gate halt");

  await page
    .locator("#breakers")
    .getByRole("link", { name: `${pull.repo.fullName}#1` })
    .waitFor();
  await page.locator("#failures").getByText(`reports/${markup}.md`).waitFor();
  expect(await page.locator("#agents tbody tr").first().innerText()).toMatch(/^reviewer\s+50% of 2/);
  expect(await page.locator("#agents td.agent").last().innerText()).toContain(markup);
  expect([await page.locator("img").count(), await page.locator("canvas").count()]).toEqual([0, 2]);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
  const hiddenWidths = await page
    .locator(".scroll, #rules th")
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(new Set(hiddenWidths)).toEqual(new Set([0]));
  await world.server.stop();
  await page.getByText("The server is not answering").waitFor();
  expect(problems).toEqual([]);
});

test("the demo opens a breaker, closes it, and leaves the dashboard up until it is stopped", async () => {
  const script = fileURLToPath(new URL("../../../../scripts/demo.js", import.meta.url));
  const demo = spawn(process.execPath, [script], { env: {}, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void demo.kill());
  let output = "";
  demo.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  await until(() => output.includes("Token: "));
  expect(output.match(/(?<=^ {4})(success|failure)/gm)).toEqual([...Array(9).fill("failure"), "success"]);

  const page = await browser.newPage();
  await page.goto(/Dashboard: (\S+)/.exec(output)[1]);
  await signIn(page, /Token: (\S+)/.exec(output)[1]);
  await page.locator("#rules").getByText("token-budget").waitFor();
  demo.kill("SIGINT");
  expect(await once(demo, "close")).toEqual([0, null]);
});
