import { clip, count, figure } from "../../core/words.js";
import { inert } from "../../render/terminal.js";
import type { Replay, ReplayedCommit } from "./replay.js";
import { countByFolder, ruleTable, table } from "./tables.js";
import { isWarned } from "./totals.js";

const MAX_FINDINGS_A_COMMIT = 5;
const MAX_FOLDERS = 8;

function commitLines(replayed: ReplayedCommit): string[] {
  const { commit, subject, verdict, error = "", files } = replayed;
  const title = (outcome: string) => `${outcome}: ${commit.slice(0, 7)} ${clip(subject, 72)}`;
  if (verdict === "error") return [title("Could not check"), ...error.split("\n").map((line) => `  ${line}`)];
  if (verdict === "accepted" && !isWarned(replayed)) return [];
  const findings = (["error", "warning"] as const).flatMap((wanted) =>
    files.flatMap(({ path, findings: all }) =>
      all
        .filter(({ severity }) => severity === wanted)
        .map(({ line, message, rule }) => `  ${path}:${line} ${wanted} ${message} [${rule}]`),
    ),
  );
  const unshown = findings.length - MAX_FINDINGS_A_COMMIT;
  return [
    title(verdict === "rejected" ? "Blocked" : "Warned"),
    ...findings.slice(0, MAX_FINDINGS_A_COMMIT),
    ...(unshown > 0 ? [`  … and ${figure(unshown)} more; --format json lists all.`] : []),
  ];
}

function skippedLines({ commits }: Replay): string[] {
  const folders = countByFolder(commits.flatMap(({ skipped }) => skipped));
  if (folders.length === 0) return [];
  const unshown = folders.length - MAX_FOLDERS;
  return [
    ...table([["Skipped", "Files"], ...folders.slice(0, MAX_FOLDERS)]),
    ...(unshown > 0 ? [`… and ${count(unshown, "other place")}.`] : []),
    "If agents write any of these, add them under `documents` in the config.",
  ];
}

function closingLines({ totals, shallow }: Replay): string[] {
  const { commits, blocked, warned, notChecked, read, skipped } = totals;
  const unchecked = notChecked > 0 ? `, ${figure(notChecked)} could not be checked` : "";
  return [
    `Replayed ${count(commits, "commit")}: ${figure(blocked)} would have been blocked, ${figure(warned)} passed with warnings${unchecked}.`,
    `Read ${count(read, "document")}, and skipped ${count(skipped, "other Markdown file")}.`,
    ...(shallow
      ? ["This clone is shallow, so its history ends there. `git fetch --unshallow` gets the rest."]
      : []),
  ];
}

/** The commits with something to say, then the tallies, which a terminal leaves in view. */
export function replayText(replay: Replay): string {
  const blocks = [
    ...replay.commits.map(commitLines),
    replay.rules.length > 0 ? ruleTable(replay.rules) : [],
    skippedLines(replay),
    closingLines(replay),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.map(inert).join("\n") : [])).join("\n\n")}\n`;
}
