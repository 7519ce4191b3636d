import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";

const action = parse(await readFile("action.yml", "utf8"));

/** Runs the bundle as GitHub's runner would: in an empty folder, with only the runner's variables. */
export async function runAction(event, { inputs = {}, variables = {}, ...options } = {}) {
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
  const child = spawn(process.execPath, [resolve(action.runs.main)], { cwd: folder, env });
  const [log, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (errors) throw new Error(`The Action wrote to standard error:\n${errors}`);
  run.finish(code === 0 ? "success" : "failure");
  const written = (await readFile(files.GITHUB_OUTPUT, "utf8")).matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  const results = outputs["results-file"] && JSON.parse(await readFile(outputs["results-file"], "utf8"));
  return { run, code, log, outputs, results, summary: await readFile(files.GITHUB_STEP_SUMMARY, "utf8") };
}
