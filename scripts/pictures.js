// Makes docs/images/: the comment that the bundled Action posts to the fake GitHub, and the demo's dashboard.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { play } from "./demo/play.js";
import { onStage } from "./demo/stage.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @param {string} path */
const read = (path) => readFileSync(here(path), "utf8");

/**
 * The tests' helpers are TypeScript, which Node 20 cannot import.
 * @param {string} path
 */
function load(path) {
  const outfile = here(`../.cache/pictures/${path}.js`);
  const entryPoints = [here(`../test/${path}.ts`)];
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", platform: "node", packages: "external" });
  return import(`../.cache/pictures/${path}.js`);
}

async function postedComment() {
  const { startGitHub } = await load("support/fake-github/index");
  const github = await startGitHub();
  try {
    const source = "examples/src/sessions.ts";
    const repo = github.createRepo("acme/shop", { files: { [source]: read(`../${source}`) } });
    const files = { "reports/session-review.md": read("../examples/rejected/session-review.md") };
    const pull = repo.openPull({ files });
    const { env } = github.startRun(pull.event("opened"));
    await once(spawn(process.execPath, [here("../dist/action.js")], { env, stdio: "ignore" }), "close");
    if (pull.comments.length !== 1) throw new Error("The Action posted no comment. Run `npm run bundle`.");
    return pull.comments[0];
  } finally {
    await github.close();
  }
}

/** @param {{ author: string, body: string }} comment */
function pageOf({ author, body }) {
  const options = { allowDangerousHtml: true, extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] };
  const html = micromark(body, options).replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^-.*/gm, "<del>$&</del>").replace(/^\+.*/gm, "<ins>$&</ins>"),
  );
  return `<!doctype html><meta charset="utf-8"><style>${read("pictures/comment.css")}</style>
    <article><header><b>${author}</b> commented</header><main>${html}</main></article>`;
}

const html = pageOf(await postedComment());
const { launchChromium } = await load("app/dashboard/browser/chromium");
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 860, height: 100 }, deviceScaleFactor: 1.5 });
  await page.setContent(html);
  await page.screenshot({ path: here("../docs/images/comment.png"), fullPage: true });
  await onStage({ DASHBOARD_TOKEN: "picture" }, async (stage) => {
    await play(stage);
    const extraHTTPHeaders = { authorization: "Bearer picture" };
    const dashboard = await browser.newPage({ viewport: { width: 1400, height: 900 }, extraHTTPHeaders });
    await dashboard.goto(`${stage.server.url}/dashboard?days=30`);
    await dashboard.locator("#status.live").waitFor();
    // The long lists below the charts would make the picture too tall for a README.
    const { y, height } = await dashboard.locator("#latency").boundingBox();
    const clip = { x: 0, y: 0, width: 1400, height: y + height + 12 };
    await dashboard.screenshot({ path: here("../docs/images/dashboard.png"), fullPage: true, clip });
  });
} finally {
  await browser.close();
}
