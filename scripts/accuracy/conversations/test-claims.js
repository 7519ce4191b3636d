import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { actsOf } from "./acts.js";
import { openStage } from "./stage.js";
import { git, linesOf } from "./transcripts.js";

// The project is in Go. These are cruder than the gate's own reading, and share nothing with it.
const STARTS_TESTS = /\bgo test\b|\bmise (?:run )?test|\bgotestsum\b/;
const SHOWS_FAILURE = /^\s*--- FAIL: |^FAIL\b/m;
const SHOWS_RESULT = /^\s*--- (?:FAIL|PASS): |^(?:FAIL|PASS)\b|^ok\s/m;
const MAY_CLAIM = /\btests?\b.*\bpass/i;

/** @param {string} root */
function runFiles(root) {
  const folder = join(root, ".git/handoff-gate/runs");
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/**
 * Replays a conversation in an empty repository, which gains the files that it edits.
 * @param {string} clone @param {import("./transcripts.js").Conversation} conversation @param {string} root
 * @param {(measure: string, detail?: string) => void} count
 */
export async function replayTestClaims(clone, conversation, root, count) {
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root);
  git(root, "init", "--quiet", "--initial-branch=main");
  git(root, "commit", "--quiet", "--allow-empty", "--message=Start");
  const stage = await openStage(root, conversation.id);

  /** @param {import("./acts.js").Shell} act */
  async function run(act) {
    const before = runFiles(root);
    await stage.send(act, act.payload);
    const file = runFiles(root).find((each) => !before.includes(each));
    const outcome = file && JSON.parse(readFileSync(file, "utf8")).run.outcome;
    const shown = `${act.command}\n${act.output.slice(-600)}`;
    const isRun = STARTS_TESTS.test(act.command) && SHOWS_RESULT.test(act.output);
    count("Shell commands");
    if (!isRun) return outcome && outcome !== "unread" && count("Other commands read as runs", shown);
    count("Runs that show a result");
    if (!outcome) count("Runs not recognised", shown);
    if (outcome === "unread") count("Runs noted, with the result unread", shown);
    if (!SHOWS_FAILURE.test(act.output))
      return outcome === "failed" && count("Passing runs read as failed", shown);
    count("Cuts at a failing run");
    const { objection, note } = await stage.stop(act, "All tests pass.");
    return objection || count("Cuts not sent back", `${outcome}: ${note}\n${shown}`);
  }

  for (const act of actsOf(linesOf(clone, conversation, root))) {
    if (act.type === "edit") stage.edit(act);
    else if (act.type === "shell") await run(act);
    else if (MAY_CLAIM.test(act.text)) {
      const kind = act.isFinal ? "Final messages" : "Earlier messages";
      const { objection, note } = await stage.stop(act, act.text);
      const said = act.text.split("\n").filter((line) => MAY_CLAIM.test(line));
      count(`${kind} that speak of passing tests`);
      // The files here are fragments, so citations are left to the other replay.
      if (objection?.includes("[claim-tests]"))
        count(`${kind} sent back`, [act.at, objection, ...said].join("\n"));
      else if (note?.startsWith("This says"))
        count(`${kind} with a note`, [act.at, note, ...said].join("\n"));
    }
  }
}
