import { spawnSync } from "node:child_process";

/**
 * Runs a shell command as a user would type it, and returns what it printed. Throws if it fails.
 * @param {{ cwd: string, env?: NodeJS.ProcessEnv }} place
 * @param {string} command
 * @param {string} [input]
 */
export function run(place, command, input) {
  const { status, stdout, stderr } = spawnSync(command, { ...place, input, shell: true, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} exited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}
