import { posix } from "node:path";
import { once, type Work } from "../../support/work.js";
import { escapeRegExp } from "../../support/words.js";
import { extensionOf, isAbsolute, nameOf, startsWithHost } from "../file-names.js";
import type { FileIndex } from "./file-index.js";
import type { Outcome } from "./lines.js";
import { DEPENDENCY_FOLDER, fullerPaths, locate, type Scope, startingPoints } from "./locate.js";

const ignoreLibrary = once(() => import("ignore"));

const MAX_FILES_READ = 12;
const MANIFESTS = [
  "package.json",
  "Cargo.toml",
  "Cargo.lock",
  "go.mod",
  "pyproject.toml",
  "requirements.txt",
  "Gemfile",
  "composer.json",
  "pubspec.yaml",
];
/** An invented path starts like this too, so these never pass for the name of a project. */
const COMMON_FOLDER =
  /^(?:src|source|lib|libs|app|apps|api|packages|pkg|internal|cmd|crates|modules|services?|server|client|backend|frontend|web|core|common|shared|utils?|components|config|scripts|tools|docs?|tests?|spec|e2e|bin|auth|db|models|routes)$/i;

const EXTERNAL: Outcome = { status: "external" };
const missing = (doubt?: string): Outcome => ({ status: "missing-file", doubt });

const shallowest = (paths: readonly string[]) =>
  paths
    .toSorted((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1))
    .slice(0, MAX_FILES_READ);

const foldersOf = (path: string) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

function* isIgnored(path: string, index: FileIndex, scope: Scope): Work<boolean> {
  const spellings = [path, ...fullerPaths(path, scope)].map((one) => posix.join(".", one));
  const rooted = [...spellings, ...startingPoints(path, scope).slice(2)];
  const above = rooted
    .flatMap((one) => ["", ...foldersOf(one)])
    .map((folder) => posix.join(folder, ".gitignore"));
  // A path may start from a package's folder, so that package's ignore file applies as well.
  const startsHere = index.hasFolder(path.split("/")[0] ?? "");
  const others = startsHere ? [] : shallowest(index.named(".gitignore"));
  const files = yield* scope.repository.head.read(
    new Set([...above, ...others].filter((one) => index.paths.has(one))),
  );
  if (files.size === 0) return false;
  const { default: ignore } = yield* ignoreLibrary();
  return Array.from(files).some(([at, file]) => {
    if (file.type !== "text") return false;
    const folder = at.slice(0, -".gitignore".length);
    const inside = rooted.filter((one) => one.startsWith(folder)).map((one) => one.slice(folder.length));
    // A folder that ignores everything says nothing about a path that may lie elsewhere.
    const rules = ignore({ ignorecase: false }).add(file.text);
    const guessed = others.includes(at) && !rules.ignores(`any/thing${posix.extname(path)}`) ? spellings : [];
    return [...inside, ...guessed].some((one) => ignore.isPathValid(one) && rules.ignores(one));
  });
}

function* isDependency(name: string, index: FileIndex, scope: Scope): Work<boolean> {
  const manifests = yield* scope.repository.head.read(
    shallowest(MANIFESTS.flatMap((one) => index.named(one))),
  );
  const spelt = escapeRegExp(name).replace(/[-_]/g, "[-_]");
  const declared = new RegExp(
    String.raw`^[ \t]*(?:"${spelt}": *"[~^<>=*\d]|["']?${spelt}(?:\[[\w,]+\])? *(?:[=~<>]=|= *["{]|: *\^|["'],?$|$)|gem ["']${spelt}["']|name = "${spelt}"\nversion.*\nsource|(?:require )?\S+/${spelt} v\d)`,
    "im",
  );
  return Array.from(manifests.values()).some((file) => file.type === "text" && declared.test(file.text));
}

/** The folder that holds the repository on the author's machine, as its other paths show. */
function isInsideCheckout(path: string, index: FileIndex, scope: Scope): boolean {
  const name = nameOf(scope.repository.name ?? "");
  if (name && path.includes(`/${name}/`)) return true;
  return scope.absolutePaths.some((other) => {
    const [file] = locate(other, index, scope);
    return file?.includes("/") && other.endsWith(file) && path.startsWith(other.slice(0, -file.length));
  });
}

function* explainAbsolute(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const segments = path.split("/");
  const from = segments.findIndex((segment) => index.hasFolder(segment));
  if (yield* isIgnored(segments.slice(from).join("/"), index, scope)) return missing(IGNORED);
  const isOurs = from === 1 || isInsideCheckout(path, index, scope);
  return missing(isOurs ? undefined : "It may lie outside the repository.");
}

const IGNORED = "Git ignores that path, so a reader of the repository cannot open it.";

/** In a smaller repository, a file type that it lacks says nothing. */
const MIN_FILES_TO_COMPARE = 50;

function doubtAboutName(name: string, index: FileIndex): string | undefined {
  if (/^file(?:name)?\.\w+$/.test(name)) return "It may be an example.";
  const extension = extensionOf(name);
  const isAlien = extension !== "" && index.paths.size >= MIN_FILES_TO_COMPARE && !index.hasExtension(extension);
  return isAlien ? "No file here is of that type, so it may be another project's." : undefined;
}

function* explainFolder(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const [first = "", second, third] = path.replace(/^(?:\.\.?\/)+/, "").split("/");
  if (second === undefined) return missing(doubtAboutName(first, index));
if (COMMON_FOLDER.test(first) || index.hasFolderNamed(first)) return missing();
  if (yield* isDependency(first.startsWith("@") ? `${first}/${second}` : first, index, scope))
    return EXTERNAL;
  const mayBeProject =
    /^@|\w-\w/.test(first) || (third !== undefined && /^(?:src|lib|dist|packages|crates)$/.test(second));
  const leaves = startingPoints(path, scope).every((one) => one.startsWith("../")) || path.startsWith("../");
  return missing(mayBeProject || leaves ? "It may be in another repository." : undefined);
}

const isForeign = (path: string, { settings }: Scope) =>
  DEPENDENCY_FOLDER.test(path) ||
  (startsWithHost(path) && path.includes("/")) ||
  settings.external.some((prefix) => `/${path}/`.includes(posix.join("/", prefix, "/")));

/** Decides what it means that no file matches a path: a dependency, an ignored file, or an invention. */
export function* explainAbsence(path: string, index: FileIndex, scope: Scope): Work<Outcome> {
  const fuller = fullerPaths(path, scope);
  if ([path, ...fuller].some((one) => isForeign(one, scope))) return EXTERNAL;
  // A listed path that has others under it is a submodule, or a symlink to a folder.
  const link = [...startingPoints(path, scope), ...fuller]
    .flatMap(foldersOf)
    .find((folder) => index.paths.has(folder));
  const linked = link && (yield* scope.repository.head.read([link])).get(link)?.type;
  if (linked === "submodule" || linked === "outside") return EXTERNAL;
  if (linked === "missing") return missing("It lies behind a symlink.");
  if (isAbsolute(path)) return yield* explainAbsolute(path, index, scope);
  if (yield* isIgnored(path, index, scope)) return missing(IGNORED);
  const [longest = path] = fuller.toSorted((a, b) => b.length - a.length);
  return yield* (isAbsolute(longest) ? explainAbsolute : explainFolder)(longest, index, scope);
}
