import { posix } from "node:path";
import { fileLists, wordLists } from "virtual:citations";
import type { Document } from "../../../core/document.js";
import { groupBy, remember } from "../../../core/objects.js";
import { anyOf, escapeRegExp } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import type { Citation } from "../citation.js";
import { DOUBT, type Doubt } from "../doubts.js";
import { extensionOf, foldersOf, isAbsolute, nameOf, plainPath, startsWithHost } from "../file-names.js";
import { findMentions } from "../find/find.js";
import type { FileIndex } from "./file-index.js";
import { isIgnored } from "./ignored.js";
import type { Outcome } from "./lines.js";
import { DEPENDENCY_FOLDER, fullerPaths, locate, type Scope, startingPoints } from "./locate.js";

const COMMON_FOLDER = new RegExp(`^${anyOf(fileLists.commonFolders)}$`, "i");
const OUTSIDE = /^(?:\.\.\/|@)/;
const CHECKOUT = new RegExp(String.raw`^[._]?${anyOf(fileLists.checkoutFolders)}\/[^/]+(?=\/)`);
const NAMED_PROJECT = new RegExp(
  String.raw`https?:\/\/[^\s/]{1,100}\/[\w.-]{1,100}\/([\w-]{1,100})|(?<![\w-])([\w-]{1,100})\/?[\x60*]{0,2} ${anyOf(wordLists.projects)}\b|(?<![\w-])(\w{1,40}(?:-\w{1,40}){1,6})(?![\w-]|[/.]\w)`,
  "g",
);
const PROJECT_ROOT = new RegExp(
  String.raw`^(?:[^/]*\w-\w|(?:[^/]+\/){1,2}${anyOf(fileLists.projectFolders)}\/)`,
);
const RELEASE_FOLDER = /\w(?:@v?|-)\d+\.\d+\.\d+[^/]*\//;
const NESTED_PROJECT = new RegExp(String.raw`^[^/]+\/[^/]+\/${anyOf(fileLists.nestedProjectFolders)}\/`);
/** A document that cites this many files of another project is likely to cite more of them. */
const MIN_FOREIGN_FILES = 3;

/** In a smaller repository, a file type that it lacks says nothing. */
const MIN_FILES_TO_COMPARE = 50;

const EXTERNAL: Outcome = { status: "external" };
const missing = (doubt?: Doubt): Outcome => ({ status: "missing-file", doubt });

function* isDependency(name: string, index: FileIndex, scope: Scope): Work<boolean> {
  const manifests = yield* scope.repository.head.read(index.shallowest(fileLists.manifests));
  const spelt = escapeRegExp(name).replace(/[-_]/g, "[-_]");
  const declarations = [
    String.raw`"(?!version")${spelt}": *"[~^<>=*\d]`,
    String.raw`^[ \t]*["']?(?!version|edition)${spelt}(?:\[[\w,]+\])? *(?:[=~<>]=|= *(?:"[~^=\d]|\{ *version)|: *\^|$)`,
    `gem ["']${spelt}["']`,
    String.raw`^name = "${spelt}"\nversion.*\nsource`,
    String.raw`/${spelt} v\d`,
  ];
  const declared = new RegExp(declarations.join("|"), "im");
  return Array.from(manifests.values()).some((file) => file.type === "text" && declared.test(file.text));
}

const projects = new WeakMap<Document, Set<string>>();

/** The names that a document calls a project, links as one, uses as a hyphenated word, or lists several files under. */
function projectsIn(document: Document): Set<string> {
  return remember(projects, document, () => {
    const named = Array.from(
      document.source.text.matchAll(NAMED_PROJECT),
      ([, a, b, c]) => a ?? b ?? c ?? "",
    );
    const paths = new Set(findMentions(document).files.map(({ path }) => plainPath(path)));
    const listed = Array.from(groupBy(paths, (path) => path.split("/")[0] ?? "")).flatMap(([first, group]) =>
      group.length >= MIN_FOREIGN_FILES ? [first] : [],
    );
    return new Set([...named, ...listed].map((name) => name.toLowerCase()));
  });
}

/** The path from the root, if the document's other paths, the repository's name or its folders show where the root was. */
function withinCheckout(path: string, index: FileIndex, scope: Scope): string | undefined {
  if (index.hasFolder(path.split("/")[1] ?? "") && path.startsWith("/")) return path.slice(1);
  const roots = scope.absolutePaths.flatMap((other) => {
    const [file] = locate(other, index, scope);
    return file?.includes("/") && other.endsWith(file) ? [other.slice(0, -file.length)] : [];
  });
  const root = roots.find((one) => path.startsWith(one));
  if (root) return path.slice(root.length);
  const name = `/${nameOf(scope.repository.name ?? "")}/`;
  if (path.includes(name)) return path.slice(path.indexOf(name) + name.length);
  if (roots.length > 0) return undefined;
  // With no sign of another checkout, a file that would be in one of our folders is ours.
  const folders = path.split("/").slice(0, -1);
  const from = folders.findIndex((_, at) => index.hasFolder(folders.slice(at).join("/")));
  const isNamed = projectsIn(scope.document).has(folders[from - 1]?.toLowerCase() ?? "/");
  return from === -1 || isNamed ? undefined : [...folders.slice(from), nameOf(path)].join("/");
}

function* explainAbsolute(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const inside = withinCheckout(path, index, scope);
  if (inside === undefined || isAbsolute(inside)) return missing(DOUBT.anotherRepository);
  const outcome = yield* explainAbsence(inside, index, { ...scope, spelledOut: new Map() });
  const isOurs = foldersOf(inside)
    .slice(0, 1)
    .every((folder) => index.hasFolder(folder));
  return isOurs ? outcome : { ...outcome, doubt: outcome.doubt ?? DOUBT.anotherRepository };
}

function doubtAboutName(name: string, index: FileIndex, scope: Scope): Doubt | undefined {
  if (/^file(?:name)?\.\w+$/.test(name)) return DOUBT.example;
  return scope.shortNames.has(name) || index.hasNumbered(name) ? DOUBT.shortened : undefined;
}

function* explainRelative(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const [first = "", second] = path.replace(/^(?:\.\.?\/)+/, "").split("/");
  if (second === undefined) return missing(doubtAboutName(path, index, scope));
  // `render/light.rs` is a usual way to write `crates/render/src/light.rs`.
  if (index.endingIn(path.replace("/", "/src/")).length > 0) return missing(DOUBT.shortened);
  if (COMMON_FOLDER.test(first)) return missing();
  const checkout = CHECKOUT.exec(path)?.[0];
  if (checkout && !index.hasFolder(checkout)) return missing(DOUBT.anotherRepository);
  // A folder such as `third_party` holds whole projects, which may be checked out on one machine only.
  if (index.hasFolderNamed(first))
    return missing(
      NESTED_PROJECT.test(path) && !index.hasFolderNamed(second) ? DOUBT.anotherRepository : undefined,
    );
  if (yield* isDependency(first.startsWith("@") ? `${first}/${second}` : first, index, scope))
    return EXTERNAL;
  const isProject = PROJECT_ROOT.test(path) && projectsIn(scope.document).has(first.toLowerCase());
  return missing(isProject || OUTSIDE.test(path) ? DOUBT.anotherRepository : undefined);
}

const isForeign = (path: string, index: FileIndex, { settings }: Scope) =>
  (RELEASE_FOLDER.test(path) && !index.hasFolder(path.split("/")[0] ?? "")) ||
  DEPENDENCY_FOLDER.test(path) ||
  (startsWithHost(path) && path.includes("/")) ||
  settings.external.some((prefix) =>
    `/${path}`.includes(`/${posix.normalize(prefix).replace(/^\/|\/$/g, "")}/`),
  );

/** Decides what it means that no file matches a path: a dependency, an ignored file, or an invention. */
export function* explainAbsence(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  if (isForeign(path, index, scope)) return EXTERNAL;
  // What the document says elsewhere of `src/a.ts` under a dependency cannot excuse this repository's `src`.
  const fuller = index.hasFolder(path.split("/")[0] ?? "") ? [] : fullerPaths(path, scope);
  if (fuller.some((one) => isForeign(one, index, scope))) return EXTERNAL;
  // A listed path that has others under it is a submodule, or a symlink to a folder.
  const link = [...startingPoints(path, scope), ...fuller]
    .flatMap(foldersOf)
    .find((folder) => index.paths.has(folder));
  const linked = link && (yield* scope.repository.head.read([link])).get(link)?.type;
  if (linked === "submodule" || linked === "outside") return EXTERNAL;
  if (linked === "missing") return missing(DOUBT.symlink);
  if (!isAbsolute(path) && (yield* isIgnored(path, index, scope))) return missing(DOUBT.ignored);
  const [longest = path] = fullerPaths(path, scope).toSorted((a, b) => b.length - a.length);
  const outcome = yield* (isAbsolute(longest) ? explainAbsolute : explainRelative)(longest, index, scope);
  return outcome.status === "external" && longest !== path && fuller.length === 0
    ? missing(DOUBT.anotherRepository)
    : outcome;
}

/** In a study of another project, short paths of the same file type are likely to be that project's too. */
export function doubtAmongForeign(citations: readonly Citation[], index: FileIndex): Citation[] {
  const typeOf = ({ path }: Citation) => extensionOf(path);
  const isAbsent = ({ status, heldAt }: Citation) => status === "missing-file" && !heldAt;
  const isAlien = (citation: Citation) =>
    isAbsent(citation) && index.paths.size >= MIN_FILES_TO_COMPARE && !index.hasExtension(typeOf(citation));
  const foreign = groupBy(
    citations.filter(
      (one) =>
        (one.status === "external" && !one.mention.isStackFrame) ||
        one.doubt === DOUBT.anotherRepository ||
        one.doubt === DOUBT.ignored ||
        isAlien(one),
    ),
    typeOf,
  );
  const studied = new Set(
    Array.from(foreign).flatMap(([type, group]) =>
      new Set(group.map(({ path }) => path)).size >= MIN_FOREIGN_FILES ? [type] : [],
    ),
  );
  return citations.map((citation) => {
    if (citation.doubt || !isAbsent(citation) || !studied.has(typeOf(citation))) return citation;
    const isInOurFolder = index.hasFolder(posix.dirname(plainPath(citation.path)));
    return isInOurFolder ? citation : { ...citation, doubt: DOUBT.anotherRepository };
  });
}
