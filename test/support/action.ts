import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { context, getOctokit } from "@actions/github";
import { defaults } from "@actions/github/lib/utils";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { inChildProcess, inThisProcess } from "./process.js";

const action = parse(await readFile("action.yml", "utf8"));

const BUNDLE = resolve(action.runs.main);

/** The toolkit reads the runner's variables once, as it loads. */
async function main() {
  Object.assign(context, new context.constructor());
  defaults.baseUrl = process.env.GITHUB_API_URL;
  if (getOctokit("token").request.endpoint.DEFAULTS.baseUrl !== context.apiUrl)
    throw new Error("The toolkit would not talk to the fake GitHub.");
  await (await import("../../src/github/action/main.js")).main();
}

/**
 * Runs the Action as GitHub's runner would: in an empty folder, with only the runner's variables.
 * Its source runs in this process, one run at a time. `bundle: true` starts `dist/` instead.
 */
export async function runAction(event, { inputs = {}, variables = {}, bundle = false, ...options } = {}) {
  const run = event.repo.world.startRun(event, options);
  const folder = await mkdtemp(join(tmpdir(), "action-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const files = { GITHUB_OUTPUT: join(folder, "output"), GITHUB_STEP_SUMMARY: join(folder, "summary") };
  await Promise.all(Object.values(files).map((file) => writeFile(file, "")));
  const given = Object.entries(action.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name] ?? input.default?.replace("${{ github.token }}", run.token) ?? "",
  ]);
  const env = { ...run.env, ...files, ...Object.fromEntries(given), RUNNER_TEMP: folder, ...variables };
  const {
    code,
    stdout: log,
    stderr: errors,
  } = await (bundle
    ? inChildProcess([BUNDLE], { cwd: folder, env })
    : inThisProcess(main, [BUNDLE], { cwd: folder, env }));
  if (errors) throw new Error(`The Action wrote to standard error:\n${errors}`);
  run.finish(code === 0 ? "success" : "failure");
  const written = (await readFile(files.GITHUB_OUTPUT, "utf8")).matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  const results = outputs["results-file"] && JSON.parse(await readFile(outputs["results-file"], "utf8"));
  return { run, code, log, outputs, results, summary: await readFile(files.GITHUB_STEP_SUMMARY, "utf8") };
}
