import { posix } from "node:path";
import { fileLists } from "virtual:citations";
import { anyOf } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { DOUBT, type Doubt } from "../doubts.js";
import { foldersOf, isAbsolute, nameOf, startsWithHost, stemOf } from "../file-names.js";
import { isDependency } from "./dependencies.js";
import type { FileIndex } from "./file-index.js";
import { isGenerated } from "./generated.js";
import { isIgnored } from "./ignored.js";
import type { Outcome } from "./lines.js";
import { DEPENDENCY_FOLDER, fullerPaths, locate, type Scope, startingPoints } from "./locate.js";
import { isCalledLibrary, isLocalFolder, isNamedProject, isTopic, namesCheckoutOf } from "./named.js";
import { subjectOf } from "./projects.js";

const COMMON_FOLDER = new RegExp(`^${anyOf(fileLists.commonFolders)}$`, "i");
/** What `.../` leaves out may be another project's folder. */
const OUTSIDE = /^(?:\.{2,3}\/|…\/|@)/;
const CHECKOUT = new RegExp(String.raw`^[._]?${anyOf(fileLists.checkoutFolders)}\/[^/]+(?=\/)`);
const PROJECT_ROOT = new RegExp(
  String.raw`^(?:[^/]*\w-\w|(?:[^/]+\/){1,2}${anyOf(fileLists.projectFolders)}\/)`,
);
const RELEASE_FOLDER = /\w(?:@v?|-)\d+\.\d+\.\d+[^/]*\//;
const NESTED_PROJECT = new RegExp(String.raw`^[^/]+\/[^/]+\/${anyOf(fileLists.nestedProjectFolders)}\/`);
const SHIPPED_FILE = new RegExp(String.raw`^([\w-]+)${anyOf(fileLists.shippedEndings)}$`);

const partsOf = (path: string) => path.replace(/^(?:\.\.?\/)+/, "").split("/");

/** An invented path starts so too, so nothing excuses it as another project's. */
export const startsInCommonFolder = (path: string): boolean => COMMON_FOLDER.test(partsOf(path)[0] ?? "");

const EXTERNAL: Outcome = { status: "external" };
const missing = (doubt?: Doubt): Outcome => ({ status: "missing-file", doubt });
const inProject = (name: string): Outcome => ({ status: "external", project: { name } });

/** The path from the root, if the document's other paths, the repository's name or its folders show where the root was. */
function withinCheckout(path: string, index: FileIndex, scope: Scope): string | Outcome {
  if (index.hasFolder(path.split("/")[1] ?? "") && path.startsWith("/")) return path.slice(1);
  const roots = scope.absolutePaths.flatMap((other) => {
    const [file] = locate(other, index, scope);
    return file?.includes("/") && other.endsWith(file) ? [other.slice(0, -file.length)] : [];
  });
  const root = roots.find((one) => path.startsWith(one));
  if (root) return path.slice(root.length);
  const name = `/${nameOf(scope.repository.name ?? "")}/`;
  if (path.includes(name)) return path.slice(path.indexOf(name) + name.length);
  // With no sign of another checkout, a file that would be in one of our folders is ours.
  const folders = path.split("/").slice(0, -1);
  const from = folders.findIndex((_, at) => index.hasFolder(folders.slice(at).join("/")));
  const checkout = folders[from - 1] ?? "/";
  if (isNamedProject(checkout, scope.document)) return inProject(checkout);
  const isOurs = from !== -1 && roots.length === 0;
  return isOurs ? [...folders.slice(from), nameOf(path)].join("/") : missing(DOUBT.anotherRepository);
}

function* explainAbsolute(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const inside = withinCheckout(path, index, scope);
  if (typeof inside !== "string") return inside;
  if (isAbsolute(inside)) return missing(DOUBT.anotherRepository);
  const outcome = yield* explainAlone(inside, index, scope);
  const isOurs = foldersOf(inside)
    .slice(0, 1)
    .every((folder) => index.hasFolder(folder));
  return isOurs
    ? { ...outcome, rooted: inside }
    : { ...outcome, doubt: outcome.doubt ?? DOUBT.anotherRepository };
}

function* doubtAboutName(name: string, scope: Scope): Work<Doubt | undefined> {
  if (/^file(?:name)?\.\w+$/.test(name)) return DOUBT.example;
  if (scope.shortNames.has(name)) return DOUBT.shortened;
  if (isCalledLibrary(stemOf(name), scope.document)) return DOUBT.dependency;
  return (yield* isDependency(SHIPPED_FILE.exec(name)?.slice(1) ?? [], scope)) ? DOUBT.dependency : undefined;
}

function* explainRelative(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const [first = "", second] = partsOf(path);
  if (second === undefined) return missing(yield* doubtAboutName(path, scope));
  if (COMMON_FOLDER.test(first)) return missing();
  const checkout = CHECKOUT.exec(path)?.[0];
  if (checkout && !index.hasFolder(checkout)) return missing(DOUBT.anotherRepository);
  // A folder such as `third_party` holds whole projects, which may be checked out on one machine only.
  if (index.hasFolderNamed(first))
    return missing(
      NESTED_PROJECT.test(path) && !index.hasFolderNamed(second) ? DOUBT.anotherRepository : undefined,
    );
  if (yield* isDependency([first.startsWith("@") ? `${first}/${second}` : first], scope)) return EXTERNAL;
  if (PROJECT_ROOT.test(path) && isNamedProject(first, scope.document)) return inProject(first);
  // `ledger/lib/a.ex` is laid out as a project of its own.
  const hasOwnTop = index.hasFolder(second) || fileLists.projectFolders.includes(second);
  const isBeside = (hasOwnTop && isTopic(first, scope.document)) || isLocalFolder(first, scope.document);
  return missing(OUTSIDE.test(path) || isBeside ? DOUBT.anotherRepository : undefined);
}

const isForeign = (path: string, index: FileIndex, { settings }: Scope) =>
  (RELEASE_FOLDER.test(path) && !index.hasFolder(path.split("/")[0] ?? "")) ||
  DEPENDENCY_FOLDER.test(path) ||
  (startsWithHost(path) && path.includes("/")) ||
  settings.external.some((prefix) =>
    `/${path}`.includes(`/${posix.normalize(prefix).replace(/^\/|\/$/g, "")}/`),
  );

function* explainAlone(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  if (isForeign(path, index, scope)) return EXTERNAL;
  // A listed path that has others under it is a submodule, or a symlink to a folder.
  const link = startingPoints(path, scope)
    .flatMap(foldersOf)
    .find((folder) => index.paths.has(folder));
  if (link && (yield* scope.trusted.find([link])).get(link) === "file") {
    const linked = (yield* scope.trusted.read([link])).get(link)?.type;
    if (linked === "submodule" || linked === "outside") return EXTERNAL;
    if (linked === "missing") return missing(DOUBT.symlink);
  }
  if (isAbsolute(path)) return yield* explainAbsolute(path, index, scope);
  if (yield* isIgnored(path, index, scope)) return missing(DOUBT.ignored);
  if (yield* isGenerated(path, index, scope)) return missing(DOUBT.generated);
  return yield* explainRelative(path, index, scope);
}

/** Decides what it means that no file matches a path: a dependency, an ignored file, or an invention. */
export function* explainAbsence(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const project = yield* subjectOf(scope);
  if (project) return { status: "external", project };
  const own = yield* explainAlone(path, index, scope);
  if (own.status === "external") return own;
  // What the document says elsewhere of `src/a.ts` under a dependency cannot excuse this repository's `src`.
  const isInOurFolder = index.hasFolder(path.split("/")[0] ?? "");
  let { doubt } = own;
  for (const fuller of fullerPaths(path, scope)) {
    const outcome = yield* explainAlone(fuller, index, scope);
    if (outcome.status === "external" && (outcome.project || !isInOurFolder)) return outcome;
    // One dead citation never excuses another. It takes a path without lines, or words.
    const isInNamedCheckout =
      outcome.doubt === DOUBT.anotherRepository && namesCheckoutOf(fuller, scope.document);
    if (scope.unnumbered.has(fuller) || isInNamedCheckout) doubt ??= outcome.doubt;
  }
  return { ...own, doubt };
}
