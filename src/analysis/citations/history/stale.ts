import { groupBy } from "../../../core/objects.js";
import type { Past } from "../../../core/snapshot.js";
import { isOutside } from "../../../core/tree.js";
import { together, type Work } from "../../../core/work.js";
import type { LineRange, Staleness } from "../citation.js";
import { indexOf } from "../resolve/file-index.js";
import { nearlyFits } from "../resolve/lines.js";
import { locate, type Scope, startingPoints } from "../resolve/locate.js";
import { earlierPaths, versionsOf } from "./earlier.js";
import { whereabouts } from "./whereabouts.js";

/** Each look-up can be an API request, so a document gets this many files looked up, in source order. */
const MAX_FILES = 20;
/** Of those, this many are searched further back than their last version. */
const MAX_DEEP_FILES = 4;
/** Counted in changes to the file. The newest change is the one that left it as the base has it. */
const LAST_VERSIONS = [0, 1];
const OLDER_VERSIONS = [2, 3, 5, 10, 30];
const MAX_TRACED_PLACES = 10;
const MAX_NAMESAKES = 2;
/** In a larger repository, only a path that is written in full is looked up. */
const MAX_LISTED_FILES = 10_000;

/** A place that the head lacks. Without ranges, any version of the file will do. */
export interface DeadPlace {
  path: string;
  /** Whether the path is known to start at the root. */
  isRooted: boolean;
  ranges: readonly LineRange[];
}

type Found = Parameters<typeof whereabouts>[0];

/** The paths that a dead one may have had. */
function* formerPaths({ path, isRooted }: DeadPlace, past: Past, scope: Scope): Work<readonly string[]> {
  if (isRooted) return [path];
  const index = yield* indexOf(scope.repository.head);
  const exact = startingPoints(path, scope).filter((one) => !isOutside(one));
  const isWhole = path.startsWith(".") || index.hasFolder(path.split("/")[0] ?? "");
  const mayList = !isWhole && index.paths.size <= MAX_LISTED_FILES;
  const listed = mayList ? locate(path, yield* earlierPaths(past), scope) : [];
  if (listed.length > 0) return listed.toSorted().slice(0, MAX_NAMESAKES);
  return exact.slice(0, path.startsWith("./") ? 2 : 1);
}

/** Finds which dead places existed earlier in the base's history. */
export function* findStale<T extends DeadPlace>(places: readonly T[], scope: Scope): Work<Map<T, Staleness>> {
  const past = places.length > 0 && (yield* scope.trusted.past());
  if (!past) return new Map();
  const found = new Map<T, Found>();
  const search = function* (group: readonly T[], ages: readonly number[]): Work<boolean> {
    let hasExisted = false;
    for (const path of yield* formerPaths(group[0] as T, past, scope)) {
      for (const version of yield* versionsOf(past, path, ages)) {
        hasExisted = true;
        for (const place of group) {
          if (!found.has(place) && place.ranges.every((range) => nearlyFits(range, version.lineCount)))
            found.set(place, { path, version, range: place.ranges[0] });
        }
      }
    }
    return hasExisted && group.some((place) => !found.has(place));
  };
  const files = Array.from(groupBy(places, ({ path }) => path).values()).slice(0, MAX_FILES);
  const isOpen = yield* together(files.map((group) => search(group, LAST_VERSIONS)));
  const deep = files.filter((_, at) => isOpen[at]).slice(0, MAX_DEEP_FILES);
  yield* together(deep.map((group) => search(group, OLDER_VERSIONS)));

  const stale = places.filter((place) => found.has(place));
  const traced = stale.map(function* (place, nth): Work<[T, Staleness]> {
    const one = found.get(place) as Found;
    const range = nth < MAX_TRACED_PLACES ? one.range : undefined;
    return [place, yield* whereabouts({ ...one, range }, past, scope.repository.head)];
  });
  return new Map(yield* together(traced));
}
