import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { groupBy } from "../core/objects.js";
import { type FileResult, isRejected, verdictOf } from "../core/verdict.js";
import type { Judgement } from "../engine/gate/request.js";
import { type Author, authorOf } from "./authorship.js";
import { judgeDocuments } from "./documents.js";
import type { StopEvent } from "./vendors/events.js";
import { type Visit, visitAt } from "./visit.js";
import { fingerprintOf, type Place } from "./written-files.js";

/** The verdict on the stopping agent's own documents. */
export interface StopJudgement extends Judgement {
  /** The rejected documents that others answer for. */
  excused: { path: string; author: Author }[];
  /** Whether `check --base` in the agent's checkout finds every rejected document. */
  isInView: boolean;
}

/** What the conversation wrote and is still there. Git may ignore it, or it may be in another worktree. */
function writtenPlaces({ entries, home }: Visit): Place[] {
  const places = entries
    .filter((entry) => entry.type === "write")
    .flatMap(({ root = home.root, paths }) => paths.map((path) => ({ root, path })));
  return [...new Map(places.map((place) => [join(place.root, place.path), place])).values()].filter(
    (place) => (place.root === home.root || existsSync(join(place.root, ".git"))) && fingerprintOf(place),
  );
}

/** A path in another worktree is given from the agent's own checkout. */
const seenFrom = (home: string, root: string, file: FileResult): FileResult =>
  root === home ? file : { ...file, path: relative(home, join(root, file.path)).replaceAll(sep, "/") };

async function judgeIn(root: string, written: string[], event: StopEvent, home: Visit) {
  const visit = await visitAt(home, root);
  const isHome = visit === home;
  const judgement = await judgeDocuments(visit, event, isHome ? { also: written } : { only: written });
  // An agent that only answered a question owes none of the documents that `require` asks for.
  const files = judgement.isUntouched ? [] : judgement.verdict.files;
  const results = [];
  for (const file of files) {
    results.push({
      file: seenFrom(home.home.root, root, file),
      author: await authorOf(event, file, visit),
      isInView: isHome && !judgement.unlisted.includes(file.path),
    });
  }
  return { ...judgement, results };
}

export async function judgeAtStop(event: StopEvent, visit: Visit): Promise<StopJudgement> {
  const written = groupBy(writtenPlaces(visit), ({ root }) => root);
  const judge = (root: string) =>
    judgeIn(root, written.get(root)?.map(({ path }) => path) ?? [], event, visit);
  const [here, ...elsewhere] = await Promise.all([
    judge(visit.home.root),
    ...[...written.keys()].filter((root) => root !== visit.home.root).map(judge),
  ]);
  const all = [here, ...elsewhere].flatMap(({ results }) => results);
  const own = all.filter(({ author }) => author === "self");
  const verdict = verdictOf(
    own.map(({ file }) => file),
    here.verdict.mode,
  );
  const failed = [here, ...elsewhere].find((each) => each.verdict.verdict === "error");
  return {
    verdict: failed && verdict.verdict === "accepted" ? failed.verdict : verdict,
    settings: here.settings,
    excused: all
      .filter(({ author, file }) => author !== "self" && isRejected(file))
      .map(({ author, file }) => ({ path: file.path, author })),
    isInView: own.every(({ file, isInView }) => isInView || !isRejected(file)),
  };
}
