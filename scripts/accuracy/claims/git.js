import { spawnSync } from "node:child_process";

const AUTHOR = ["-c", "user.name=accuracy", "-c", "user.email=accuracy@example.invalid"];

/**
 * Runs git in a folder. Exit code 1 is `git grep`'s "nothing found".
 * @param {string} root
 * @param {string[]} args
 * @param {{ input?: string | Buffer, encoding?: BufferEncoding }} [options]
 */
export function git(root, args, { input, encoding = "utf8" } = {}) {
  const { status, stdout, stderr } = spawnSync("git", ["-C", root, ...AUTHOR, ...args], {
    input,
    maxBuffer: 2 ** 30,
  });
  if (status !== 0 && !(status === 1 && args[0] === "grep"))
    throw new Error(`git ${args[0]} failed in ${root}: ${stderr.toString()}`);
  return stdout.toString(encoding);
}

/** @param {string} output */
export const entriesOf = (output) => output.split("\0").filter(Boolean);
