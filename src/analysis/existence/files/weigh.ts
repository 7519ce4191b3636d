import type { Change } from "../../../core/snapshot.js";
import type { Work } from "../../../core/work.js";
import { nameOf } from "../../citations/file-names.js";
import { explainAbsence } from "../../citations/resolve/absent.js";
import { indexOf } from "../../citations/resolve/file-index.js";
import { locate, type Scope, startingPoints } from "../../citations/resolve/locate.js";
import { longerFor } from "../../citations/resolve/shortened.js";
import { isCheapToFind } from "../look-up.js";
import type { FileClaim } from "./find.js";

export type FileWeighing =
  | { status: "confirmed"; resolved?: string }
  | { status: "not-checked"; detail: string }
  | { status: "contradicted"; namesakes: readonly string[] };

const confirmedBy = (files: readonly string[]): FileWeighing => ({
  status: "confirmed",
  ...(files.length === 1 && { resolved: files[0] }),
});

/** For a path that is not written from the root. This takes the list of every path. */
function* weighLoosely({ readings }: FileClaim, scope: Scope): Work<FileWeighing> {
  const { head, pullRequestHead } = scope.repository;
  const index = yield* indexOf(head);
  const [path = ""] = readings;
  for (const reading of readings) {
    const files = locate(reading, index, scope);
    if (files.length > 0) return confirmedBy(files);
  }
  const longer = longerFor(path, index);
  if (longer.length > 0) return confirmedBy(longer);
  if (pullRequestHead && locate(path, yield* indexOf(pullRequestHead), scope).length > 0)
    return { status: "not-checked", detail: "It is at the pull request's own head." };
  const { status, doubt } = yield* explainAbsence(path, index, scope);
  if (status === "external") return { status: "not-checked", detail: "It is outside the repository." };
  if (doubt) return { status: "not-checked", detail: doubt };
  return { status: "contradicted", namesakes: index.named(nameOf(path)).toSorted() };
}

/** Says of each path whether the head has it. What the change itself wrote needs no look-up. */
export function* weighFiles(
  claims: readonly FileClaim[],
  changes: readonly Change[],
  scope: Scope,
): Work<Map<FileClaim, FileWeighing>> {
  const written = new Set(changes.flatMap(({ path, status }) => (status === "removed" ? [] : path)));
  const placesOf = ({ readings: [path = ""] }: FileClaim) => startingPoints(path, scope);
  const unwritten = claims.filter((claim) => !placesOf(claim).some((place) => written.has(place)));
  const wanted = unwritten.flatMap((claim) => placesOf(claim).slice(0, 1));
  const { head } = scope.repository;
  const found = isCheapToFind(wanted) ? yield* head.find(wanted) : yield* head.paths();
  const weighings = new Map<FileClaim, FileWeighing>();
  for (const claim of claims) {
    const exact = placesOf(claim).find((place) => written.has(place) || found.has(place));
    weighings.set(claim, exact ? confirmedBy([exact]) : yield* weighLoosely(claim, scope));
  }
  return weighings;
}
