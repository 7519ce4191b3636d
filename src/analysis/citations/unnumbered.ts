import type { Tree } from "../../core/tree.js";
import type { Work } from "../../core/work.js";
import type { Citation } from "./citation.js";
import { DOUBT } from "./doubts.js";
import { explainAbsence } from "./resolve/absent.js";
import { indexOf } from "./resolve/file-index.js";
import { locate, type Scope, startingPoints } from "./resolve/locate.js";
import { longerFor } from "./resolve/shortened.js";
import { findVersion } from "./resolve/versions.js";

/** Says how a path without lines fails to name a file or a folder. Undefined if it names one, or is external. */
export function* findAbsence(
  readings: readonly string[],
  scope: Scope,
): Work<Pick<Citation, "doubt" | "heldAt"> | undefined> {
  function* isIn(tree: Tree): Work<boolean> {
    if ((yield* tree.find(readings.flatMap((path) => startingPoints(path, scope)))).size > 0) return true;
    const index = yield* indexOf(tree);
    return readings.some(
      (path) =>
        locate(path, index, scope).length > 0 ||
        startingPoints(path, scope).some((folder) => folder === "." || index.hasFolder(folder)),
    );
  }
  const { head } = scope.repository;
  if (yield* isIn(head)) return undefined;
  const [path = "", index] = [readings[0], yield* indexOf(head)];
  const { status, doubt = longerFor(path, index).length > 0 ? DOUBT.shortened : undefined } =
    yield* explainAbsence(path, index, scope);
  return status === "external" ? undefined : { doubt, heldAt: yield* findVersion(scope, isIn) };
}
