import type { Work } from "../../../core/work.js";
import type { Mention } from "../citation.js";
import { DOUBT } from "../doubts.js";
import { plainPath } from "../file-names.js";
import { checkLines, type Outcome } from "./lines.js";
import type { Scope } from "./locate.js";

export const isCommitId = (ref: string): boolean => /^[\da-f]{7,40}$/i.test(ref);

/** A URL is checked at the commit that it pins, and only if it is this repository's. */
export function* checkPermalink(
  mention: Mention,
  link: NonNullable<Mention["permalink"]>,
  { repository }: Scope,
): Work<Outcome> {
  const isOurs = repository.name?.toLowerCase() === link.repository.toLowerCase();
  if (repository.name && !isOurs) return { status: "external" };
  const isPinned = isCommitId(link.ref);
  const pinned = isPinned ? yield* repository.commit(link.ref.toLowerCase()) : "unknown";
  if (!isOurs && typeof pinned === "string") return { status: "external" };
  const tree = typeof pinned === "string" ? repository.head : pinned;
  // A branch name can hold slashes, so the path may start later.
  const segments = plainPath(mention.path).split("/");
  const tails = segments.slice(0, isPinned ? 1 : 4).map((_, from) => segments.slice(from).join("/"));
  const found = yield* tree.find(tails);
  const files = tails.filter((tail) => found.get(tail) === "file").slice(0, 1);
  const outcome = yield* checkLines(tree, files, mention.ranges);
  const isExact = typeof pinned !== "string" || /^(?:main|master|HEAD)$/.test(link.ref);
  return isExact ? outcome : { ...outcome, doubt: DOUBT.version };
}

export function isLinkedElsewhere({ linkTarget = "" }: Mention, { repository }: Scope): boolean {
  const isOurs = repository.name && linkTarget.toLowerCase().includes(`/${repository.name.toLowerCase()}/`);
  return /^https?:\/\/.*\/(?:blob|tree|src)\//.test(linkTarget) && !isOurs;
}
