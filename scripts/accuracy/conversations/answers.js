import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { actsOf } from "./acts.js";
import { openStage } from "./stage.js";
import { git, linesOf } from "./transcripts.js";

const CITATION = /\.\w+(?::|#L)\d+/g;

/** Oldest first. @type {(clone: string, ...filters: string[]) => string[][]} */
const commitsBy = (clone, ...filters) =>
  git(
    clone,
    "log",
    "--exclude=*entire/*",
    "--all",
    "--no-merges",
    "--fixed-strings",
    "--format=%at %H %ae %P",
    ...filters,
  )
    .split("\n")
    .filter(Boolean)
    .toSorted()
    .map((row) => row.split(" "));

/**
 * The commit that a conversation most likely stood on at a time: the parent of its next commit,
 * or else its user's latest.
 * @param {string} clone @param {string[]} checkpoints @param {string} at
 */
function commitAt(clone, checkpoints, at) {
  const isLater = (/** @type {string[]} */ [seconds]) => Number(seconds) * 1000 > Date.parse(at);
  const own = commitsBy(clone, ...checkpoints.map((id) => `--grep=Entire-Checkpoint: ${id}`));
  const [parent, author] = [own.find(isLater)?.[3], own[0]?.[2]];
  if (!author) return undefined;
  // A rebase may have moved the next commit below some that were there already.
  const above = parent ? ["--ancestry-path", `^${parent}`] : [];
  return commitsBy(clone, `--author=${author}`, ...above).findLast((each) => !isLater(each))?.[1] ?? parent;
}

/** A checkout with no branches, as those would show the hooks the future. @type {(clone: string, root: string) => void} */
function makeCheckout(clone, root) {
  git(clone, "init", "--quiet", root);
  const objects = git(clone, "rev-parse", "--path-format=absolute", "--git-path", "objects");
  writeFileSync(join(root, ".git/objects/info/alternates"), objects);
}

/**
 * Judges each subagent's answer in a checkout of its time, with the conversation's edits so far.
 * @param {string} clone @param {import("./transcripts.js").Conversation} conversation @param {string} root
 * @param {(measure: string, detail?: string) => void} count
 */
export async function replayAnswers(clone, conversation, root, count) {
  if (!existsSync(root)) makeCheckout(clone, root);
  const acts = actsOf(linesOf(clone, conversation, root));
  for (const [index, act] of acts.entries()) {
    if (act.type !== "message" || !act.agent) continue;
    const commit = commitAt(clone, conversation.checkpoints, act.at);
    if (!commit) {
      count("Subagents' answers left out, for want of a commit");
      continue;
    }
    git(root, "checkout", "--quiet", "--force", "--detach", commit);
    git(root, "clean", "--quiet", "--force", "-dx");
    rmSync(join(root, ".git/handoff-gate"), { recursive: true, force: true });
    const stage = await openStage(root, conversation.id);
    for (const earlier of acts.slice(0, index)) if (earlier.type === "edit") stage.edit(earlier);
    const { objection, note } = await stage.stop(act, act.text);
    const place = `${act.agent} at ${commit.slice(0, 10)}`;
    count("Subagents' answers");
    for (const _ of act.text.matchAll(CITATION)) count("Their citations of the form path:line");
    if (objection) count("Answers sent back", `${place}\n${objection}`);
    else if (note && !note.startsWith("This says"))
      count("Answers with a note on a citation", `${place}\n${note}`);
  }
}
