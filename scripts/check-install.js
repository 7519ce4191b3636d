// Installs the package outside the checkout, in the ways that the docs give, and uses it.
// `--all` repeats this with each package manager below, which needs Node 24.15 or later. Or name some: `npm@10`.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { run } from "./install/run.js";
import { checkServe } from "./install/serve.js";
import { checkCommands, checkLibrary, checkSize, filesUnder } from "./install/use.js";

const MAX_DIST_BYTES = 12e6;
const MANAGERS = ["npm@10", "npm@11", "npm@12", "pnpm@10", "pnpm@12"];
const ORIGIN = "acme/handoff-gate";
const COMMIT = "git -c user.name=Test -c user.email=test@example.org commit --quiet --message Start";
const QUIET = { npm_config_audit: "false", npm_config_fund: "false", npm_config_prefer_offline: "true" };

const { values, positionals } = parseArgs({ options: { all: { type: "boolean" } }, allowPositionals: true });
const chosen = values.all ? MANAGERS : positionals;
const isThorough = chosen.length > 0;
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "handoff-gate-install-")));
const clone = join(scratch, "clone");

/** A repository of the work tree as it is now, as if cloned from GitHub. */
function makeClone() {
  run({ cwd: scratch }, "git init --quiet clone");
  run({ cwd: "." }, `git --git-dir "${clone}/.git" --work-tree . add --all`);
  run({ cwd: clone }, `${COMMIT} && git reset --quiet --hard`);
  run({ cwd: clone }, `git remote add origin https://github.com/${ORIGIN}`);
}

/**
 * A new repository with no package.json.
 * @param {string[]} bins Folders to put first on the path.
 */
function newProject(bins) {
  const cwd = mkdtempSync(join(scratch, "project-"));
  mkdirSync(join(cwd, "src"));
  writeFileSync(join(cwd, "src/rate.js"), "export const rate = 3;\n");
  writeFileSync(join(cwd, ".gitignore"), "node_modules\n");
  run({ cwd }, `git init --quiet && git add --all && ${COMMIT}`);
  const PATH = [...bins, process.env.PATH].join(delimiter);
  return { cwd, env: { ...process.env, ...QUIET, PATH, XDG_CACHE_HOME: join(scratch, "cache") } };
}

/** @type {(manager: string, bins: string[], source: string, actionRepository: string) => Promise<string[]>} */
async function asDependency(manager, bins, source, actionRepository) {
  const place = newProject(bins);
  const isPnpm = manager.startsWith("pnpm");
  writeFileSync(join(place.cwd, "package.json"), '{ "private": true }');
  // In this file, and not as a flag, so that a later `npm ci` works too.
  if (!isPnpm && source.startsWith("git+")) writeFileSync(join(place.cwd, ".npmrc"), "allow-git=root\n");
  run(
    place,
    isPnpm ? `pnpm add --save-dev "${source}"` : `npm install --engine-strict --save-dev "${source}"`,
  );
  if (isThorough) run(place, isPnpm ? "pnpm install --frozen-lockfile" : "npm ci");
  const command = isPnpm ? "pnpm exec handoff-gate" : "npx --no-install handoff-gate";
  return [
    checkSize(place),
    checkCommands(place, command, actionRepository),
    checkLibrary(place),
    await checkServe(place.cwd),
  ];
}

/** @type {(manager: string, bins: string[]) => string} */
function asGlobalLink(manager, bins) {
  const prefix = mkdtempSync(join(scratch, "global-"));
  const place = newProject([prefix, join(prefix, "bin"), ...bins]);
  Object.assign(place.env, { npm_config_prefix: prefix, PNPM_HOME: prefix });
  run(place, `${manager.startsWith("pnpm") ? "pnpm add" : "npm install"} --global "${clone}"`);
  return checkCommands(place, "handoff-gate", ORIGIN);
}

/** @param {string} manager */
function fetchManager(manager) {
  const folder = mkdtempSync(join(scratch, "manager-"));
  run({ cwd: folder, env: { ...process.env, ...QUIET } }, `npm install --prefix . ${manager}`);
  return join(folder, "node_modules/.bin");
}

const distBytes = filesUnder("dist").reduce((sum, { size }) => sum + size, 0);
assert.ok(distBytes < MAX_DIST_BYTES, `dist/ has ${distBytes} bytes`);

try {
  makeClone();
  const tarball = join(scratch, run({ cwd: clone }, "npm pack --silent --pack-destination ..").trim());
  for (const manager of isThorough ? chosen : ["npm"]) {
    const bins = isThorough ? [fetchManager(manager)] : [];
    const fromTarball = await asDependency(manager, bins, tarball, "OWNER/handoff-gate");
    console.log(`${manager}, from a tarball: ${fromTarball.join("; ")}`);
    const fromGit = await asDependency(manager, bins, `git+${pathToFileURL(clone).href}`, ORIGIN);
    console.log(`${manager}, from git: ${fromGit.join("; ")}`);
    console.log(`${manager}, a clone on the path: ${asGlobalLink(manager, bins)}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
