import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";

const BRANCH = "entire/checkpoints/v1";
const MAX_BYTES = 2 ** 28;

/** @type {(folder: string, ...args: string[]) => string} */
export const git = (folder, ...args) =>
  execFileSync(
    "git",
    ["-C", folder, "-c", "user.name=replay", "-c", "user.email=replay@example.com", ...args],
    {
      encoding: "utf8",
      maxBuffer: MAX_BYTES,
    },
  );

/** @param {string} id */
const isHeldOut = (id) => createHash("sha256").update(id).digest().readUInt32BE() % 3 === 0;

/**
 * @typedef {object} Conversation
 * @property {string} id
 * @property {boolean} isHeldOut
 * @property {string[]} checkpoints The ids by which commits refer to it.
 * @property {string} blob Its longest transcript. Each checkpoint holds the whole of it so far.
 * @property {number} size
 */

/**
 * Claude Code's conversations in a clone. A transcript that the clone lacks is left out.
 * @param {string} clone
 * @returns {Conversation[]}
 */
export function conversationsIn(clone) {
  /** @type {Map<string, Conversation>} */
  const found = new Map();
  const rows = git(clone, "ls-tree", "-r", BRANCH).matchAll(/ (\w+)\t(\w\w)\/(\w+)\/\d+\/full\.jsonl$/gm);
  for (const [, blob = "", start = "", rest = ""] of rows) {
    const { stdout } = spawnSync("git", ["-C", clone, "cat-file", "blob", blob], { maxBuffer: MAX_BYTES });
    const at = stdout.indexOf('"sessionId":"');
    if (at === -1) continue;
    const id = stdout.toString("utf8", at, at + 100).split('"')[3] ?? "";
    const known = found.get(id) ?? { id, isHeldOut: isHeldOut(id), checkpoints: [], blob, size: 0 };
    known.checkpoints.push(start + rest);
    found.set(id, stdout.length > known.size ? { ...known, blob, size: stdout.length } : known);
  }
  return [...found.values()].toSorted((a, b) => a.id.localeCompare(b.id));
}

/**
 * A transcript's lines, with the project's folder replaced by `root`.
 * @param {string} clone @param {Conversation} conversation @param {string} root
 * @returns {any[]}
 */
export function linesOf(clone, { blob }, root) {
  const text = git(clone, "cat-file", "blob", blob);
  const project = /"cwd":"([^"]+)"/.exec(text)?.[1];
  return (project ? text.replaceAll(project, root) : text).split("\n").flatMap((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return [];
    }
  });
}
