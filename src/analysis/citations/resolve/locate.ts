import { posix } from "node:path";
import { fileLists } from "virtual:citations";
import type { Document } from "../../../core/document.js";
import { groupBy } from "../../../core/objects.js";
import type { Repository, Tree } from "../../../core/tree.js";
import { anyOf } from "../../../core/words.js";
import type { Mention } from "../citation.js";
import { isAbsolute, nameOf, plainPath } from "../file-names.js";
import { findMentions } from "../find/find.js";
import type { CitationSettings } from "../settings.js";
import type { FileIndex } from "./file-index.js";

/** What a document's paths are read against. */
export interface Scope {
  document: Document;
  repository: Repository;
  /** The version that excuses are read from: the merge base, so that a change cannot bring its own. */
  trusted: Tree;
  settings: CitationSettings;
  isPlan?: boolean;
  /** The paths that the document names without lines. Only these can excuse a dead citation. */
  unnumbered: ReadonlySet<string>;
  /** The paths that the document spells out, by file name: they show which namesake it means. */
  spelledOut: ReadonlyMap<string, string[]>;
  /** Some of its absolute paths: they show where its author's checkout was. */
  absolutePaths: readonly string[];
  /** What it may call them for short, as `boot.sh` for `shop-boot.sh`. */
  shortNames: ReadonlySet<string>;
}

const MAX_SPELLINGS = 20;

export function scopeOf(document: Document, repository: Repository, settings: CitationSettings): Scope {
  const { files, mentions } = findMentions(document);
  const cited = new Set(mentions.map(({ pathAt }) => pathAt.end));
  const paths = new Set(files.map(({ path }) => plainPath(path)));
  const unnumbered = new Set(files.flatMap(({ path, end }) => (cited.has(end) ? [] : plainPath(path))));
  const spelledOut = groupBy(paths, nameOf);
  for (const spellings of spelledOut.values()) spellings.splice(MAX_SPELLINGS);
  const absolutePaths = Array.from(paths).filter(isAbsolute).slice(0, MAX_SPELLINGS);
  const shortNames = new Set(Array.from(unnumbered).flatMap((path) => /-(.+)/.exec(nameOf(path))?.[1] ?? []));
  const trusted = repository.base ?? repository.head;
  return { document, repository, trusted, settings, unnumbered, spelledOut, absolutePaths, shortNames };
}

/** The target of the link around a mention, where that is the same path in full. */
export function linkedPath({ path, linkTarget }: Mention): string | undefined {
  if (!linkTarget) return undefined;
  const [plain, target] = [plainPath(path), plainPath(linkTarget.split("#")[0] ?? "")];
  return target.endsWith(`/${nameOf(plain)}`) && target.endsWith(plain) ? target : undefined;
}

/** The document's longer spellings of a path. */
export function fullerPaths(path: string, scope: Scope): string[] {
  return (scope.spelledOut.get(nameOf(path)) ?? []).filter((other) => other.endsWith(`/${path}`));
}

/** Folders whose files belong to a dependency or to the system. */
export const DEPENDENCY_FOLDER = new RegExp(
  String.raw`(?:^|\/)${anyOf(fileLists.dependencyFolders)}\/|^\/${anyOf(fileLists.systemFolders)}|^node:`,
);

/** The paths from the root that a written path could stand for, in order. */
export function startingPoints(path: string, { document, settings }: Scope): string[] {
  const beside = posix.join(posix.dirname(document.path), path);
  const rooted = ["", ...settings.roots].map((root) => posix.join(".", root, path));
  return path.startsWith("../") ? [beside] : [...rooted.slice(0, 1), beside, ...rooted.slice(1)];
}

function locateAbsolute(path: string, index: FileIndex): readonly string[] {
  const segments = path.split("/").slice(1);
  const tails = segments.map((_, from) => segments.slice(from).join("/"));
  // `/srv/app/src/index.ts` is not the root's `index.ts` if `src` is a folder here.
  const isWhole = (from: number) => from < segments.length - 1 || !index.hasFolder(segments[from - 1] ?? "");
  const exact = tails.find((tail, from) => index.paths.has(tail) && isWhole(from));
  if (exact) return [exact];
  const partial = tails.slice(0, Math.max(1, tails.length - 2));
  return partial.map((tail) => index.endingIn(tail)).find((files) => files.length > 0) ?? [];
}

/** `004-...design.md` leaves out the middle of a name, and `.down.sql` its start. */
function locateElided(path: string, index: FileIndex): readonly string[] {
  const name = nameOf(path);
  const [, start = "", end] =
    /^([^…]{2,}?)(?:\.{3}|…)\.?(\w.*)$/.exec(name) ?? /^()(\.\w+\.\w+)$/.exec(name) ?? [];
  const folder = `/${path.slice(0, -name.length)}`;
  return end
    ? index.namedAround(start, end).filter((file) => `/${file}`.endsWith(folder + nameOf(file)))
    : [];
}

/** The files that a path can mean: from the root, the document's folder or a configured root, then by its tail. */
export function locate(path: string, index: FileIndex, scope: Scope): readonly string[] {
  if (index.paths.has(path)) return [path];
  const exact = startingPoints(path, scope).find((candidate) => index.paths.has(candidate));
  if (exact) return [exact];
  if (isAbsolute(path)) return DEPENDENCY_FOLDER.test(path) ? [] : locateAbsolute(path, index);
  // `@/` and `@src/` are import aliases and agents' file mentions.
  const tail = posix.normalize(path).replace(/^(?:\.\.\/)+/, "");
  const byTail = index.endingIn(tail);
  if (byTail.length > 0) return byTail;
  if (fileLists.markdownNames.includes(path)) return locate(`${path}.md`, index, scope);
  const elided = locateElided(tail, index);
  if (elided.length > 0) return elided;
  // In `~main.go:159` the tilde means "about".
  if (/^~\w/.test(tail)) return locate(tail.slice(1), index, scope);
  if (/^@./.test(tail)) return locate(tail.replace(/^@+\/?/, ""), index, scope);
  const [first, ...rest] = tail.split("/");
  const isOwnName = first?.toLowerCase() === nameOf(scope.repository.name ?? "").toLowerCase();
  return isOwnName && index.paths.has(rest.join("/")) ? [rest.join("/")] : [];
}
