import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { report } from "../../../support/report.js";
import { until } from "../../server.js";
import { ENGINES, failing, startWorld, valid } from "../../support.js";
import { sharedBrowser, signInWithToken } from "./support.js";

const newPage = sharedBrowser();

test.each(ENGINES)(
  "on %s, the server's page updates itself, keeps users' text as text, and says when it is stale",
  async (engine) => {
    const [world, page] = [await startWorld(engine), await newPage()];
    await page.goto(`${world.server.url}/dashboard`);
    await signInWithToken(page);
    await page.getByText("No breaker is open or escalated.").waitFor();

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

    await world.server.stop();
    await page.getByText("The server is not answering").waitFor();
  },
);

test("the demo opens a breaker, closes it, and leaves the dashboard up until it is stopped", async () => {
  const script = fileURLToPath(new URL("../../../../scripts/demo.js", import.meta.url));
  const demo = spawn(process.execPath, [script], { env: {}, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void demo.kill());
  let output = "";
  demo.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  await until(() => output.includes("Ctrl+C"));
  expect(output.match(/(?<=^ {4})(success|failure)/gm)).toEqual([...Array(9).fill("failure"), "success"]);

  const page = await newPage();
  await page.goto(/Dashboard: (\S+)/.exec(output)[1]);
  await signInWithToken(page, /Token: (\S+)/.exec(output)[1]);
  await page.locator("#rules").getByText("token-budget").waitFor();
  expect(await page.locator("#breakers .tag.solid").allInnerTexts()).toEqual(["Open", "Open", "Escalated"]);
  expect(await page.locator("select option").count()).toBe(4);
  demo.kill("SIGINT");
  expect(await once(demo, "close")).toEqual([0, null]);
});
