import { fileLists } from "virtual:citations";
import type { Tree } from "../../../core/tree.js";
import type { Work } from "../../../core/work.js";
import type { Citation, Mention } from "../citation.js";
import { DOUBT, type Doubt } from "../doubts.js";
import {
  extensionOf,
  isAbsolute,
  isStandIn,
  looksLikeFile,
  plainPath,
  startsWithHost,
} from "../file-names.js";
import { titlesOver } from "../find/proposals.js";
import { packageInTitle, packagesAround } from "../find/sentences.js";
import { isClaimedAtHead, isForeseen, isProposedFile, isSettledFinding } from "../find/tense.js";
import { explainAbsence } from "./absent.js";
import { isDependency } from "./dependencies.js";
import { checkExact } from "./exact.js";
import { type FileIndex, indexOf } from "./file-index.js";
import { doubtAboutForm } from "./forms.js";
import { checkIn, widen } from "./in-tree.js";
import { checkLines, isLive, type Outcome } from "./lines.js";
import { locate, type Scope } from "./locate.js";
import { checkPermalink, isLinkedElsewhere } from "./permalink.js";
import { endingInName, longerFor } from "./shortened.js";
import { findVersion } from "./versions.js";

const FIRST_USER_PORT = 1024;
/** Most reports hold one of these before a colon, and on GitHub a search for it would list the whole tree. */
const TIME_OR_HOST = /^(?:[\d-]+T\d\d|(?:UTC|GMT)[+-]\d\d?|localhost)$/;
const WEB_PORTS = new Set(fileLists.webPorts);
const DOMAIN_ENDINGS = new Set(fileLists.ambiguousEndings);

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

/** "It listens on `:9809`" has the look of a line in the file that was cited before it. */
const isPort = ({ form, doubt, ranges: [range, other] }: Mention) =>
  form === "continuation" &&
  !!doubt &&
  !!range &&
  !other &&
  range[0] === range[1] &&
  range[0] >= FIRST_USER_PORT;

/** A plan's code blocks show what it means to write or print, with paths made up to suit. So does sample data. */
const isSample = ({ doubt, isInString }: Mention, path: string, index: FileIndex, { isPlan }: Scope) =>
  (isPlan || isInString) &&
  doubt === DOUBT.codeBlock &&
  /^\w.*\//.test(path) &&
  !index.hasFolderNamed(path.split("/")[0] ?? "");

/** macOS and Windows open `files.h` as `Files.h`, so the author may well have read it. */
function* holdsInOtherCase(mention: Mention, index: FileIndex, { repository }: Scope): Work<boolean> {
  const files = index.endingInAnyCase(plainPath(mention.path).replace(/^\.\//, ""));
  return isLive(yield* checkLines(repository.head, files, mention.ranges));
}

/** Whether the path may be short for that of a file which has the lines. */
function* doubtIfShort(
  { ranges }: Mention,
  path: string,
  index: FileIndex,
  scope: Scope,
): Work<Doubt | undefined> {
  const { head } = scope.repository;
  const longer = longerFor(path, index);
  if (!path.includes("/") && longer.length > 0) return DOUBT.shortened;
  const dotted = endingInName(path, ".", index);
  if (dotted.length === 1 && isLive(yield* checkLines(head, dotted, ranges))) return DOUBT.endOfName;
  const possible = [...longer, ...endingInName(path, "._-", index)];
  return isLive(yield* checkLines(head, possible, ranges)) ? DOUBT.shortened : undefined;
}

function* explainMissing(mention: Mention, index: FileIndex, scope: Scope): Work<Outcome> {
  const path = plainPath(mention.path);
  const first = path.replace(/^\.\//, "").split("/")[0] ?? "";
  if ((mention.isStackFrame && !index.hasFolder(first)) || isLinkedElsewhere(mention, scope))
    return { status: "external" };
  if (isSample(mention, path, index, scope)) return { status: "external" };
  const short = yield* doubtIfShort(mention, path, index, scope);
  if (short) return { status: "missing-file", doubt: short };
  const absence = yield* explainAbsence(path, index, scope);
  if (absence.status !== "external" && !mention.fileDoubt && (yield* holdsInOtherCase(mention, index, scope)))
    return { status: "missing-file", doubt: DOUBT.letterCase };
  const doubt = absence.doubt ?? mention.fileDoubt;
  if (doubt || absence.status === "external" || index.hasFolder(first)) return { ...absence, doubt };
  const packages = [
    ...packagesAround(scope.document.source.text, mention),
    ...titlesOver(scope.document, mention.start).flatMap(packageInTitle),
  ];
  return { ...absence, doubt: (yield* isDependency(packages, scope)) ? DOUBT.dependency : undefined };
}

/** A link out of the repository that the change itself adds excuses nothing. */
function* isNewWayOut(path: string, index: FileIndex, scope: Scope): Work<boolean> {
  const files = locate(path, index, scope).slice(0, 1);
  return (yield* scope.trusted.find(files)).size < files.length;
}

function* checkAtHead(mention: Mention, index: FileIndex, scope: Scope): Work<Outcome | undefined> {
  const path = plainPath(mention.path);
  const outcome = yield* checkIn(scope.repository.head, mention, scope);
  if (isLive(outcome)) return outcome;
  if (outcome.status === "external")
    return !outcome.resolved && (yield* isNewWayOut(path, index, scope))
      ? { status: "missing-file" }
      : outcome;
  if (outcome.status === "line-out-of-range") {
    // `redis:7` is no citation of a short script that happens to be named `redis`.
    const isWord = !/[./]/.test(path) && !looksLikeFile(path) && outcome.resolved !== path;
    if (isWord || isPort(mention)) return undefined;
    if (isLinkedElsewhere(mention, scope)) return { status: "external" };
    const isGuess = isAbsolute(path) && !outcome.resolved?.includes("/");
    return isGuess ? { ...outcome, doubt: DOUBT.anotherRepository } : outcome;
  }
  if (!path.startsWith("node:") && !isMeantAsFile(mention, path, index)) return undefined;
  return yield* explainMissing(mention, index, scope);
}

/** The mention as the head reads it, and what the head has there. */
function* readAtHead(found: Mention, scope: Scope): Work<[Mention, Outcome | undefined]> {
  const { head } = scope.repository;
  if (found.permalink) return [found, yield* checkPermalink(found, found.permalink, scope)];
  const exact = yield* checkExact(head, found, scope);
  if (exact) return [found, exact];
  if (TIME_OR_HOST.test(found.path)) return [found, undefined];
  const index = yield* indexOf(head);
  const mention = widen(found, index, scope);
  return [mention, yield* checkAtHead(mention, index, scope)];
}

/** A file that the base has is no proposal, whatever is to be written in it. */
function* isProposed(
  { path, resolved, mention }: Citation,
  { document, repository, isPlan = false }: Scope,
): Work<boolean> {
  if (isPlan && isForeseen(document, mention)) return true;
  if (!isProposedFile(plainPath(path), document, isPlan)) return false;
  return (
    resolved === undefined || (isPlan && !(repository.base && (yield* repository.base.find([resolved])).size))
  );
}

/** Undefined if the mention turns out to be no citation. */
export function* resolve(found: Mention, scope: Scope): Work<Citation | undefined> {
  const [mention, outcome] = yield* readAtHead(found, scope);
  if (!outcome) return undefined;
  const { start, end, path, ranges } = mention;
  const isFinished = isClaimedAtHead(scope.document, mention);
  const holds = isLive(outcome) || (outcome.status === "external" && outcome.resolved !== undefined);
  const citation = { start, end, path, ranges, mention, ...outcome, holds, isFinished };
  if (holds || outcome.status === "external") return citation;
  function* holdsIn(tree: Tree): Work<boolean> {
    if (yield* checkExact(tree, found, scope)) return true;
    return isLive(yield* checkIn(tree, widen(found, yield* indexOf(tree), scope), scope));
  }
  const heldAt = yield* findVersion(scope, holdsIn, isFinished);
  if (heldAt) return { ...citation, heldAt, when: "before", holds: true };
  const reviewed = isSettledFinding(scope.document, mention) ? DOUBT.reviewed : undefined;
  const dead = { ...citation, doubt: outcome.doubt ?? mention.doubt ?? reviewed };
  if (!isFinished && (yield* isProposed(dead, scope)))
    return scope.isPlan ? { ...dead, when: "proposed" } : { ...dead, doubt: DOUBT.proposed };
  if (dead.doubt) return dead;
  return { ...dead, doubt: yield* doubtAboutForm(dead, scope, holdsIn) };
}
