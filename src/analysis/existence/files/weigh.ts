import { groupBy, remember } from "../../../core/objects.js";
import type { Change } from "../../../core/snapshot.js";
import { quote, series } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { foldersOf, nameOf } from "../../citations/file-names.js";
import { explainAbsence } from "../../citations/resolve/absent.js";
import { indexOf } from "../../citations/resolve/file-index.js";
import { locate, type Scope, startingPoints } from "../../citations/resolve/locate.js";
import { longerFor } from "../../citations/resolve/shortened.js";
import { isCheapToFind } from "../look-up.js";
import type { FileClaim } from "./find.js";
import { joinedIn, otherReading } from "./readings.js";

export type FileWeighing =
  | { status: "confirmed"; resolved?: string }
  | { status: "not-checked"; detail: string }
  | { status: "contradicted"; detail?: string };

/** More files of one name, such as `index.ts`, say nothing of where the work is. */
const MAX_NAMESAKES = 3;

const confirmedBy = (files: readonly string[]): FileWeighing => ({
  status: "confirmed",
  ...(files.length === 1 && { resolved: files[0] }),
});

const isFolder = ({ path }: FileClaim) => path.endsWith("/");

const notChecked = (detail: string): FileWeighing => ({ status: "not-checked", detail });

/** TypeScript imports `./cart.ts` as `./cart.js`, and people leave `.md` out. */
const respelt = (path: string): string[] =>
  path.startsWith(".") && path.endsWith(".js")
    ? [`${path.slice(0, -2)}ts`, `${path.slice(0, -2)}tsx`]
    : [`${path}.md`];

/** For a path that is not written from the root. This takes the list of every path. */
function* weighLoosely(claim: FileClaim, scope: Scope): Work<FileWeighing> {
  const { path, longer } = claim;
  const { head, pullRequestHead } = scope.repository;
  const index = yield* indexOf(head);
  for (const reading of [path, ...longer, ...respelt(path)]) {
    const files = locate(reading, index, scope);
    if (files.length > 0) return confirmedBy(files);
  }
  const fuller = longerFor(path, index);
  if (fuller.length > 0) return confirmedBy(fuller);
  if (index.hasFolder(path) || index.hasFolderNamed(path)) return confirmedBy([]);
  const joined = joinedIn(path, index).map((one) => locate(one, index, scope));
  if (joined.length > 0)
    return joined.every((files) => files.length > 0)
      ? confirmedBy([])
      : notChecked("It may be several files.");
  const reading = otherReading(claim, index);
  if (reading) return notChecked(reading);
  if (pullRequestHead && locate(path, yield* indexOf(pullRequestHead), scope).length > 0)
    return notChecked("It is at the pull request's own head.");
  const { status, doubt } = yield* explainAbsence(path, index, scope);
  if (status === "external") return notChecked("It is outside the repository.");
  if (doubt) return notChecked(doubt);
  const namesakes = index.named(nameOf(path));
  if (namesakes.length === 0 || namesakes.length > MAX_NAMESAKES) return { status: "contradicted" };
  const places = namesakes.toSorted().map((file) => quote(file));
  return { status: "contradicted", detail: `A file of that name is at ${series(places, "and")}.` };
}

/** Only a folder that is written from the root can be missing: any other may lie in a build or in another project. */
function* weighFolder({ path }: FileClaim, scope: Scope): Work<FileWeighing> {
  const index = yield* indexOf(scope.repository.head);
  const folder = path.slice(0, -1);
  if (index.hasFolder(folder) || index.paths.has(folder)) return confirmedBy([]);
  if (index.hasFolderNamed(nameOf(folder)) || !index.hasFolder(folder.split("/")[0] ?? ""))
    return notChecked("It may be a folder that is not written from the root.");
  const { status, doubt } = yield* explainAbsence(path, index, scope);
  if (status === "external") return notChecked("It is outside the repository.");
  return doubt ? notChecked(doubt) : { status: "contradicted" };
}

/** Says of each path whether the head has it. What the change itself wrote needs no look-up. */
export function* weighFiles(
  claims: readonly FileClaim[],
  changes: readonly Change[],
  scope: Scope,
): Work<Map<FileClaim, FileWeighing>> {
  const withFolders = (path: string) => [path, ...foldersOf(path).map((folder) => `${folder}/`)];
  const written = new Set(
    changes.flatMap(({ path, status }) => (status === "removed" ? [] : withFolders(path))),
  );
  const gone = groupBy(
    changes
      .flatMap(({ path, status, previousPath }) => (status === "removed" ? path : (previousPath ?? [])))
      .flatMap(withFolders),
    nameOf,
  );
  const places = new Map<string, string[]>();
  const placesOf = ({ path }: FileClaim) => remember(places, path, () => startingPoints(path, scope));
  const unwritten = claims.filter(
    (claim) => !isFolder(claim) && !placesOf(claim).some((place) => written.has(place)),
  );
  const wanted = unwritten.flatMap((claim) => placesOf(claim).slice(0, 1));
  const { head } = scope.repository;
  const found = isCheapToFind(wanted) ? yield* head.find(wanted) : yield* head.paths();
  const weighings = new Map<FileClaim, FileWeighing>();
  for (const claim of claims) {
    const exact = placesOf(claim).find((place) => written.has(place) || found.has(place));
    const weighing = exact
      ? confirmedBy([exact])
      : yield* (isFolder(claim) ? weighFolder : weighLoosely)(claim, scope);
    // To delete a file is to change it, whatever words say so.
    const isDeleted =
      weighing.status !== "confirmed" &&
      !claim.isMade &&
      gone.get(nameOf(claim.path))?.some((path) => `/${path}`.endsWith(`/${claim.path}`));
    if (!isDeleted) weighings.set(claim, weighing);
  }
  return weighings;
}
