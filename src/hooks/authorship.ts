import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../core/digest.js";
import { valueAt } from "../core/objects.js";
import { type FileResult, isFile } from "../core/verdict.js";
import { changedPaths } from "../local/branch.js";
import { askGit } from "../local/git.js";
import { channelOf } from "./call.js";
import type { Entry, Write } from "./conversation/entries.js";
import { earliestStart } from "./conversation/spawns.js";
import type { StopEvent } from "./vendors/events.js";
import type { Visit } from "./visit.js";
import { fingerprintOf, type Place } from "./written-files.js";

/**
 * Who answers for a document at a stop: the agent that stops, another agent of its conversation,
 * or somebody outside the conversation.
 */
export type Author = "self" | "colleague" | "outsider";

/** File times and commit times are coarser than the clock. */
const CLOCK_SLACK_MS = 1000;

const foundIn = (entries: readonly Entry[]) => entries.find((entry) => entry.type === "found");

const statsOf = (root: string, path: string) =>
  existsSync(join(root, path)) ? lstatSync(join(root, path)) : undefined;

export const digestOfChanges = (root: string, paths: readonly string[]): string =>
  digest(paths.toSorted().map((path) => [path, statsOf(root, path)?.mtimeMs]));

/** Whether a document holds what it held when the conversation began. */
export function isAsFound(entries: readonly Entry[], place: Place): boolean {
  const found = valueAt(foundIn(entries)?.documents, [place.path]);
  return found !== undefined && found === fingerprintOf(place);
}

const lastWriteOf = (entries: readonly Entry[], { root, path }: Place): Entry<Write> | undefined =>
  entries
    .filter((entry) => entry.type === "write")
    .filter((write) => (write.root ?? root) === root && write.paths.includes(path))
    .toSorted((one, other) => one.at - other.at)
    .at(-1);

const stillHolds = ({ paths, fingerprints }: Write, place: Place): boolean =>
  fingerprints?.[paths.indexOf(place.path)] === fingerprintOf(place);

/** Such a file comes with a checkout, a pull or a merge. */
async function wasCommittedBefore(time: number, { root, path }: Place): Promise<boolean> {
  const [pending, seconds] = await Promise.all([
    askGit(root, ["--literal-pathspecs", "status", "--porcelain", "--ignored", "--", path]),
    askGit(root, ["--literal-pathspecs", "log", "-1", "--format=%ct", "--", path]),
  ]);
  return pending === "" && Boolean(seconds) && Number(seconds) * 1000 + CLOCK_SLACK_MS <= time;
}

/** Only what is known to be another's is excused, since a shell command can write any file unseen. */
async function isOutsiders(file: FileResult, { entries, log, branch }: Visit): Promise<boolean> {
  const found = foundIn(entries);
  if (!found) return false;
  const place = { root: branch.workspace.root, path: file.path };
  if (file.findings.some(({ rule }) => rule === "document-required"))
    return found.changes === digestOfChanges(place.root, await changedPaths(branch));
  const own = lastWriteOf(entries, place);
  if (own && stillHolds(own, place)) return false;
  if (isAsFound(entries, place)) return true;
  const theirs = lastWriteOf(log.readOthers(found.at - CLOCK_SLACK_MS), place);
  if (theirs && stillHolds(theirs, place)) return true;
  return !own && branch.workspace.isGit && wasCommittedBefore(found.at, place);
}

/** The main agent answers for its subagents, but not for a draft that one is still working on. */
function isColleagues({ subagent, runningSubagents }: StopEvent, file: FileResult, visit: Visit): boolean {
  const { entries, vendor, branch } = visit;
  const place = { root: branch.workspace.root, path: file.path };
  const writer = vendor.namesWriters ? lastWriteOf(entries, place)?.agent : undefined;
  if (!subagent)
    return writer === undefined ? runningSubagents.length > 0 : runningSubagents.includes(writer);
  if (writer !== undefined) return writer !== subagent.id;
  const began = earliestStart(entries, channelOf(visit), subagent.type) ?? 0;
  return !isFile(file) || (statsOf(place.root, place.path)?.ctimeMs ?? 0) < began;
}

export async function authorOf(event: StopEvent, file: FileResult, visit: Visit): Promise<Author> {
  if (isColleagues(event, file, visit)) return "colleague";
  return (await isOutsiders(file, visit)) ? "outsider" : "self";
}
