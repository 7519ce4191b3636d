import { fileLists } from "virtual:citations";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { Citation, Mention } from "../citation.js";
import { DOUBT } from "../doubts.js";
import {
  extensionOf,
  isAbsolute,
  isStandIn,
  looksLikeFile,
  nameOf,
  plainPath,
  startsWithHost,
} from "../file-names.js";
import { explainAbsence } from "./absent.js";
import { type FileIndex, indexOf } from "./file-index.js";
import { checkLines, type Outcome } from "./lines.js";
import { fullerPaths, locate, type Scope } from "./locate.js";
import { findVersion } from "./versions.js";

const WEB_PORTS = new Set(fileLists.webPorts);
const DOMAIN_ENDINGS = new Set(fileLists.ambiguousEndings);

const isLive = ({ status }: Outcome): boolean => status === "ok" || status === "ambiguous";

/** Takes the words before a path into it, if that names a file. */
function widen(mention: Mention, index: FileIndex, scope: Scope): Mention {
  const isExact = index.paths.has(mention.path);
  const reading = mention.longerPaths.find(({ path }) => {
    if (isExact) return index.paths.has(path);
    // An absolute prefix is dropped in any case, so a sentence that starts with one would match.
    if (isAbsolute(path) && /\.\w+\W* /.test(path)) return false;
    const plain = plainPath(path);
    return (
      (path === mention.path || index.named(nameOf(plain)).length > 0) &&
      locate(plain, index, scope).length > 0
    );
  });
  if (!reading || reading.path === mention.path) return mention;
  const start = mention.start === mention.pathAt.start ? reading.start : mention.start;
  return { ...mention, start, path: reading.path, pathAt: { ...mention.pathAt, start: reading.start } };
}

/** Whether a name that matches nothing is still meant as a file, and is no host, image or property. */
function isMeantAsFile({ ranges, form }: Mention, path: string, index: FileIndex): boolean {
  const [start = 0, end] = ranges[0] ?? [];
  const [first = "", second] = path.replace(/^\.\//, "").split("/");
  const extension = extensionOf(path);
  if (second === undefined && start === end && WEB_PORTS.has(start) && DOMAIN_ENDINGS.has(extension))
    return false;
  if (looksLikeFile(path) || form === "anchor") return !isStandIn(path);
  if (isStandIn(path) || form !== "colon") return false;
  if (second !== undefined) return index.hasFolder(first) && !index.hasFolder(path);
  // A port or a property's value is one number.
  return index.hasExtension(extension) || (extension !== "" && start !== end && !startsWithHost(path));
}

function likeliestFirst(
  files: readonly string[],
  path: string,
  index: FileIndex,
  scope: Scope,
): readonly string[] {
  if (files.length < 2) return files;
  const meant = fullerPaths(path, scope).map((fuller) => locate(fuller, index, scope));
  const hinted = meant.filter((one) => one.length === 1).flat();
  return hinted.length > 0 ? [...new Set([...hinted, ...files])] : files;
}

function* checkIn(tree: Tree, mention: Mention, scope: Scope): Work<Outcome> {
  const index = yield* indexOf(tree);
  const path = plainPath(mention.path);
  const target = plainPath(mention.linkTarget?.split("#")[0] ?? "");
  const linked =
    target.endsWith(`/${nameOf(path)}`) && target.endsWith(path) ? locate(target, index, scope) : [];
  const files = linked.length === 1 ? linked : locate(path, index, scope);
  const outcome = yield* checkLines(tree, likeliestFirst(files, path, index, scope), mention.ranges);
  if (outcome.status !== "line-out-of-range" || files.length > 1) return outcome;
  // The root's `README.md` is too short, but the document is about `docs/README.md`.
  const others = [`${scope.document.path}/../${path}`, ...fullerPaths(path, scope)].flatMap((other) =>
    locate(other, index, scope),
  );
  const wider = yield* checkLines(tree, [...new Set([...others, ...files])], mention.ranges);
  if (isLive(wider)) return wider;
  const namesakes = yield* checkLines(tree, index.named(path), mention.ranges);
  return isLive(namesakes) ? { ...outcome, doubt: DOUBT.namesake } : outcome;
}

/** A URL is checked at the commit that it pins, and only if it is this repository's. */
function* checkPermalink(
  mention: Mention,
  link: NonNullable<Mention["permalink"]>,
  scope: Scope,
): Work<Outcome> {
  const { repository } = scope;
  const isOurs = repository.name?.toLowerCase() === link.repository.toLowerCase();
  if (repository.name && !isOurs) return { status: "external" };
  const isPinned = /^[\da-f]{7,40}$/i.test(link.ref);
  const pinned = isPinned ? yield* repository.commit(link.ref.toLowerCase()) : "unknown";
  if (!isOurs && typeof pinned === "string") return { status: "external" };
  const tree = typeof pinned === "string" ? repository.head : pinned;
  const paths = yield* tree.paths();
  // A branch name can hold slashes, so the path may start later.
  const segments = plainPath(mention.path).split("/");
  const tails = segments.slice(0, isPinned ? 1 : 4).map((_, from) => segments.slice(from).join("/"));
  const outcome = yield* checkLines(
    tree,
    tails.filter((tail) => paths.has(tail)).slice(0, 1),
    mention.ranges,
  );
  const isExact = typeof pinned !== "string" || /^(?:main|master|HEAD)$/.test(link.ref);
  return isExact ? outcome : { ...outcome, doubt: DOUBT.version };
}

function isLinkedElsewhere({ linkTarget = "" }: Mention, { repository }: Scope): boolean {
  const isOurs = repository.name && linkTarget.toLowerCase().includes(`/${repository.name.toLowerCase()}/`);
  return /^https?:\/\/.*\/(?:blob|tree|src)\//.test(linkTarget) && !isOurs;
}

function* checkAtHead(mention: Mention, index: FileIndex, scope: Scope): Work<Outcome | undefined> {
  if (mention.permalink) return yield* checkPermalink(mention, mention.permalink, scope);
  const path = plainPath(mention.path);
  const outcome = yield* checkIn(scope.repository.head, mention, scope);
  if (isLive(outcome) || outcome.status === "external") return outcome;
  if (outcome.status === "line-out-of-range") {
    // `redis:7` is no citation of a short script that happens to be named `redis`.
    const isWord = !/[./]/.test(path) && !looksLikeFile(path) && outcome.resolved !== path;
    if (isWord) return undefined;
    if (isLinkedElsewhere(mention, scope)) return { status: "external" };
    const isGuess = isAbsolute(path) && !outcome.resolved?.includes("/");
    return isGuess ? { ...outcome, doubt: DOUBT.anotherRepository } : outcome;
  }
  if (!path.startsWith("node:") && !isMeantAsFile(mention, path, index)) return undefined;
  const isOutsideFrame =
    mention.isStackFrame && !index.hasFolder(path.replace(/^\.\//, "").split("/")[0] ?? "");
  if (isOutsideFrame || isLinkedElsewhere(mention, scope)) return { status: "external" };
  const absence = yield* explainAbsence(path, index, scope);
  return { ...absence, doubt: absence.doubt ?? mention.fileDoubt };
}

/** Undefined if the mention turns out to be no citation. */
export function* resolve(found: Mention, scope: Scope): Work<Citation | undefined> {
  const index = yield* indexOf(scope.repository.head);
  const mention = widen(found, index, scope);
  const outcome = yield* checkAtHead(mention, index, scope);
  if (!outcome) return undefined;
  const { start, end, path, ranges } = mention;
  const citation = { start, end, path, ranges, mention, ...outcome, holds: isLive(outcome) };
  if (citation.holds || outcome.status === "external") return citation;
  const heldAt = yield* findVersion(scope, function* (tree) {
    return isLive(yield* checkIn(tree, widen(found, yield* indexOf(tree), scope), scope));
  });
  return { ...citation, heldAt, holds: heldAt !== undefined, doubt: outcome.doubt ?? mention.doubt };
}
