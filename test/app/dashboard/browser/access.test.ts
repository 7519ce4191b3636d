import { execFileSync } from "node:child_process";
import { request } from "node:http";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../support.js";
import { attempt, listen, outage, startSite } from "../support.js";
import { hurry, sharedBrowser, signInWithGitHub, signInWithToken, whenLive } from "./support.js";

const newPage = sharedBrowser();

/** Terminates TLS, with a certificate that lasts a day, for whichever site it is given. */
async function startProxy() {
  const command =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=proxy -keyout -";
  const pem = execFileSync("openssl", command.split(" "), { stdio: "pipe" });
  const proxy = { site: undefined, url: "" };
  const server = createServer({ key: pem, cert: pem }, (incoming, response) => {
    const options = {
      method: incoming.method,
      headers: { ...incoming.headers, "x-forwarded-proto": "https" },
    };
    const onward = request(proxy.site.url + incoming.url, options, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  proxy.url = (await listen(server)).replace("http:", "https:");
  return proxy;
}

const SESSION = [{ name: "handoff_gate", secure: true, httpOnly: true, sameSite: "Lax" }];

describe.each(ENGINES)("on %s, behind a proxy", (engine) => {
  test("the token leads to the page that was asked for, and signing out ends every tab", async () => {
    const [proxy, page] = [await startProxy(), await newPage({ ignoreHTTPSErrors: true })];
    proxy.site = await startSite(engine);
    await proxy.site.write(proxy.site.install("acme/shop"), [attempt()]);
    const asked = `${proxy.url}/dashboard/agents/qa?repository=acme/shop&days=30`;
    await page.goto(asked);
    await signInWithToken(page, "wrong");
    await page.getByRole("alert").getByText("That is not").waitFor();
    await signInWithToken(page);
    await whenLive(page);
    expect([page.url(), await page.context().cookies()]).toMatchObject([asked, SESSION]);

    await page.evaluate(() => fetch("/dashboard/sign-out", { method: "POST" }).then(({ status }) => status));
    await hurry(page);
    await page.getByLabel("Dashboard token").waitFor();
    expect([page.url(), await page.context().cookies()]).toEqual([asked, []]);
  });

  test("GitHub's sign-in shows a person their own repositories, in pages, totals and the export", async () => {
    const [proxy, page] = [await startProxy(), await newPage({ ignoreHTTPSErrors: true })];
    const site = (proxy.site = await startSite(engine, { publicUrl: proxy.url }));
    const [shop, vault] = [site.install("acme/shop", "rita"), site.install("acme/vault")];
    await site.write(shop, [attempt([], { pullRequest: 1 })]);
    await site.write(vault, [
      attempt(["vault-rule"], { agent: "vault-agent" }),
      outage("The vault is shut."),
    ]);
    await site.halt(vault, 1, "Stop");

    const asked = `${proxy.url}/dashboard/pulls/acme/shop/1`;
    await page.goto(asked);
    await signInWithGitHub(page, "rita");
    await whenLive(page);
    expect([page.url(), await page.context().cookies()]).toMatchObject([asked, SESSION]);
    await page.getByRole("link", { name: "handoff-gate" }).click();
    expect(await page.locator("#tiles").innerText()).toMatch(/100%\s+of 1 first try.*Open breakers\s+0/s);
    expect(await page.content()).not.toContain("vault");

    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export the audit log" }).click();
    const log = await text(await (await download).createReadStream());
    expect(log.match(/acme\/\w+/g)).toEqual(["acme/shop"]);

    expect((await page.goto(`${proxy.url}/dashboard/pulls/acme/vault/1`)).status()).toBe(404);
    await page.getByRole("link", { name: "Back to the dashboard" }).click();
    await page.getByRole("button", { name: "Sign out rita" }).click();
    await page.getByRole("link", { name: "Sign in with GitHub" }).waitFor();
  });
});
