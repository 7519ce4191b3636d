import type { Document } from "../../../core/document.js";
import { groupBy } from "../../../core/objects.js";
import type { Change } from "../../../core/snapshot.js";
import { spansWithin } from "../../../core/source.js";
import { isOutside } from "../../../core/tree.js";
import { nameOf, plainPath } from "../../citations/file-names.js";
import { findMentions } from "../../citations/find/find.js";
import { mayBeCode } from "./code.js";
import type { NameClaim } from "./find.js";

const MAX_NAMESAKES = 3;

/** Where the names should be: in the files beside them, then in others that are named, then in those that changed. */
export function likelyFiles(
  document: Document,
  claims: readonly NameClaim[],
  changes: readonly Change[],
): string[] {
  const changed = changes.flatMap(({ path, status }) => (status === "removed" ? [] : path)).sort();
  const byName = groupBy(changed, nameOf);
  const { files } = findMentions(document);
  const beside = Array.from(new Set(claims.map(({ statement }) => statement))).flatMap((statement) =>
    spansWithin(files, statement),
  );
  const written = new Set([...beside, ...files].map(({ path }) => plainPath(path).replace(/^\.\//, "")));
  const named = Array.from(written).flatMap((path) => {
    const meant = (byName.get(nameOf(path)) ?? [])
      .slice(0, MAX_NAMESAKES)
      .filter((one) => `/${one}`.endsWith(`/${path}`));
    if (meant.length > 0) return meant;
    return path.includes("/") && !isOutside(path) ? path : [];
  });
  return Array.from(new Set([...named, ...changed])).filter(mayBeCode);
}
