import assert from "node:assert/strict";
import { lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "./run.js";

/** @typedef {Parameters<typeof run>[0]} Place */

const MAX_PACKAGES = 15;
const MAX_MEGABYTES = 45;
const MANIFEST = /node_modules\/(?:@[^/]+\/)?[^/.][^/]*\/package\.json$/;

const CONSUMER = `import { checkText, type Verdict } from "handoff-gate";

const result: Verdict = await checkText("See src/gone.ts:1.");
const rule: string | undefined = result.files[0]?.findings[0]?.rule;
if (rule !== "citation-file") throw new Error(JSON.stringify(result));
// @ts-expect-error The types are real, and not \`any\`.
void result.nothing;
`;

/**
 * The paths and sizes of the files under a folder. pnpm's symlinks are not followed.
 * @param {string} folder
 * @returns {{ path: string, size: number }[]}
 */
export const filesUnder = (folder) =>
  readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    return stats.isDirectory() ? filesUnder(path) : { path, size: stats.size };
  });

/** @param {Place} place */
export function checkSize({ cwd }) {
  const files = filesUnder(join(cwd, "node_modules"));
  const packages = files.filter(({ path }) => MANIFEST.test(path)).length;
  const megabytes = files.reduce((sum, { size }) => sum + size / 1e6, 0);
  const summary = `${packages} packages, ${megabytes.toFixed(0)} MB`;
  assert.ok(packages > 0 && packages <= MAX_PACKAGES && megabytes <= MAX_MEGABYTES, summary);
  return summary;
}

/** @param {Place} place */
export function checkLibrary(place) {
  writeFileSync(join(place.cwd, "consumer.mts"), CONSUMER);
  run(
    place,
    `node "${resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext --target es2023 consumer.mts`,
  );
  run(place, "node consumer.mjs");
  return "the library";
}

/**
 * Runs `--help`, `check`, `init`, and the stop hook as `init` wrote it.
 * @param {Place} place
 * @param {string} command How the docs say to start it.
 * @param {string} actionRepository What the workflow and the config should name.
 */
export function checkCommands(place, command, actionRepository) {
  const read = (/** @type {string} */ path) => readFileSync(join(place.cwd, path), "utf8");
  assert.match(run(place, `${command} --help`), /^Usage: handoff-gate/m);
  writeFileSync(join(place.cwd, "HANDOFF.md"), "The rate is fixed (`src/rate.js:1`).\n");
  assert.match(run(place, `${command} check`), /Accepted: 1 file/);

  run(place, `${command} init --hooks claude`);
  assert.ok(read(".github/workflows/handoff-gate.yml").includes(`uses: ${actionRepository}@`));
  assert.ok(read(".github/handoff-gate.yml").includes(`.com/${actionRepository}/`));

  const { hooks } = JSON.parse(read(".claude/settings.json"));
  /** @param {string} event */
  const hook = (event) =>
    run(
      place,
      hooks[event][0].hooks[0].command,
      JSON.stringify({ hook_event_name: event, session_id: "one", cwd: place.cwd }),
    );
  hook("SessionStart");
  writeFileSync(join(place.cwd, "HANDOFF.md"), "The rate is fixed (`src/invented.js:1`).\n");
  assert.match(hook("Stop"), /"decision":"block".*src\/invented\.js/);
  return "check, init, hook";
}
