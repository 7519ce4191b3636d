import { formatOf } from "../../analysis/document/parse.js";
import { groupBy } from "../../core/objects.js";
import type { Snapshot } from "../../core/snapshot.js";
import { listOf, type Route } from "../../engine/config/config-schema.js";
import { readDocument } from "../../engine/gate/reading.js";
import { globMatcher } from "../../engine/policy/globs.js";
import { FREEFORM } from "../../engine/policy/kinds.js";
import type { Policy } from "../../engine/policy/policy.js";
import { Router } from "../../engine/policy/routes.js";
import { folderOf, foldersGlob, literal, sharedFolder } from "./globs.js";
import { loadSigns, type Signs } from "./signs.js";

const ENDINGS = { yaml: "{yml,yaml}", json: "json" };
const DOCUMENT = /\.(?:md|markdown|mdx|ya?ml|json)$/i;

const SIGNED_SHARE = 0.75;

interface TextFile {
  path: string;
  text: string;
}

/** Documents that belong together, and the globs that will find the next one. */
export interface Place {
  /** For a kind that is derived from them. */
  name: string;
  globs: string[];
  except: string[];
  files: TextFile[];
  /** Whether whatever the globs match in future can be expected to be like these. */
  isSeries: boolean;
  holdsPlans?: boolean;
  /** Data is mostly a tool's output, so only what a built-in kind recognises in it counts. */
  needsKnownKind?: boolean;
}

interface Discovery {
  places: Place[];
  /** Globs of files that the default paths take for documents, and that are none. */
  ignore: string[];
  /** The paths in toolkits' working folders, which need no config, by their default routes. */
  inToolkits: [Route, string[]][];
}

const stemOf = (path: string) => path.slice(folderOf(path).length, path.lastIndexOf("."));
function endingOf(path: string): string {
  const format = formatOf(path);
  return format === "markdown" ? path.slice(path.lastIndexOf(".") + 1).toLowerCase() : ENDINGS[format];
}
const most = (files: readonly TextFile[], test: (path: string, text: string) => boolean) =>
  files.filter(({ path, text }) => test(path, text)).length * 2 >= files.length;

/** The outermost folder that is named for what it holds: `code-reviews`, and not `audit-log` or `03-audit`. */
function namedFolder(path: string, signs: Signs, isPlan = false) {
  const names = path.split("/").slice(0, -1);
  for (const [depth, name] of names.entries()) {
    const found = signs.wordIn(name);
    if (found?.isPlan !== isPlan) continue;
    const isTopic = /\d/.test(name) && !found?.isHandoff;
    if (found && !isTopic && (found.isLast || /^hando\w+s\b/i.test(name)))
      return { ...found, name, depth, path: names.slice(0, depth + 1).join("/") };
  }
  return undefined;
}

/** `agents/reviews/` holds what agents wrote, and `commands/review/` and `commands/handoff.md` do not. */
export function isInstruction({ path, text }: TextFile, signs: Signs): boolean {
  const folder = namedFolder(path, signs);
  const depth = signs.instructionDepth(path);
  const isOutput = folder && (folder.depth < depth || /s$/i.test(folder.name));
  return depth !== -1 && !isOutput && (signs.agentDepth(path) !== -1 || !signs.isDated(path, text));
}

function inNamedFolders(
  files: readonly TextFile[],
  signs: Signs,
  { router }: Policy,
  ofPlans = false,
): Place[] {
  const inFolders = files.flatMap((file) => {
    const folder = namedFolder(file.path, signs, ofPlans);
    return folder ? [{ ...file, folder }] : [];
  });
  // Folders of one name under one top folder, such as `specs/*/handoffs`, are one series.
  const groups = groupBy(inFolders, ({ path, folder }) =>
    [path.split("/")[0], folder.depth, folder.name, endingOf(path)].join("/"),
  );
  return [...groups.values()].flatMap((group): Place[] => {
    const { path, folder } = group[0] as (typeof group)[number];
    const parents = foldersGlob(group.map((file) => file.folder.path));
    const globs = [`${parents}${literal(folder.name)}/**/*.${endingOf(path)}`];
    const place = {
      name: folder.word,
      globs,
      except: [],
      files: group,
      isSeries: !ofPlans,
      holdsPlans: ofPlans,
    };
    if (formatOf(path) === "markdown")
      return folder.isHandoff || most(group, signs.readsAsRecord) ? [place] : [];
    if (folder.isHandoff && /s$/i.test(folder.name)) return [place];
    const isCovered = group.some((file) => router.covers(file.path));
    return isCovered ? [] : [{ ...place, isSeries: false, needsKnownKind: true }];
  });
}

/** Folders of any name in which nearly every document shows a sign, outermost first. */
function bySign(files: readonly TextFile[], shows: Signs["isSignedByAgent"], depth = 1): Place[] {
  const inside = files.filter(({ path }) => path.split("/").length > depth);
  const folders = groupBy(inside, ({ path }) => path.split("/", depth).join("/"));
  return [...folders].flatMap(([folder, group]) => {
    const signed = group.filter(({ path, text }) => shows(path, text));
    if (signed.length < 2) return [];
    if (signed.length < group.length * SIGNED_SHARE) return bySign(group, shows, depth + 1);
    const shared = sharedFolder(group.map(({ path }) => path));
    const name = shared.split("/").at(-2) ?? folder;
    return [{ name, globs: [`${literal(shared)}**/*.md`], except: [], files: group, isSeries: true }];
  });
}

function byFileName(files: readonly TextFile[], signs: Signs): Place[] {
  const candidates = files.flatMap((file) => {
    const found = signs.wordIn(stemOf(file.path));
    const isMarkdown = formatOf(file.path) === "markdown";
    const isRecord = isMarkdown && found?.isHandoff && found.isLast;
    const counts =
      isRecord || ((isMarkdown || found?.isHandoff) && signs.readsAsRecord(file.path, file.text));
    return found ? [{ ...file, ...found, counts }] : [];
  });
  // One `tickets/*/research.md` without a date is still of the series that its namesakes make.
  const namesakes = groupBy(
    candidates,
    ({ path }) => `${folderOf(folderOf(path).replace(/\/$/, ""))} ${stemOf(path)}`,
  );
  const named = [...namesakes.values()].flatMap((group) => {
    const counted = group.filter(({ counts }) => counts);
    return counted.length >= group.length * SIGNED_SHARE ? group : counted;
  });
  const groups = groupBy(named, ({ path, word, isLast }) =>
    [folderOf(path).split("/")[0], word, isLast && !/s$/i.test(stemOf(path)), endingOf(path)].join("/"),
  );
  const chosen = new Set(named.map(({ path }) => path));
  return [...groups.values()].map((group) => {
    const { path, word, isLast, isPlan: holdsPlans } = group[0] as (typeof group)[number];
    const paths = group.map((file) => file.path);
    const endsName = isLast && !/s$/i.test(stemOf(path));
    // A toolkit keeps adding folders under its own.
    const folders =
      signs.agentDepth(path) === 0 ? `${literal(path.split("/")[0] ?? "")}/**/` : foldersGlob(paths);
    const glob = `${folders}*${word}${endsName ? "" : "*"}.${endingOf(path)}`;
    const matches = globMatcher(glob);
    const strangers = files.filter((file) => matches(file.path) && !chosen.has(file.path));
    if (strangers.length >= group.length)
      return { name: word, globs: paths.map(literal), except: [], files: group, isSeries: false, holdsPlans };
    const except = strangers.map((file) => literal(file.path));
    return {
      name: word,
      globs: [glob],
      except,
      files: group,
      isSeries: endsName && except.length === 0 && !holdsPlans,
      holdsPlans,
    };
  });
}

/** What only a default path takes, such as `run_state.json` or an undated manual under `reports`. */
function onDefaultPaths(files: readonly TextFile[], { router }: Policy): Place[] {
  const routes = groupBy(files, ({ path }) => router.route(path, undefined));
  return [...routes].flatMap(([route, group]) => {
    if (!route) return [];
    const globs = listOf(route.files).filter((glob) => group.map(({ path }) => path).some(globMatcher(glob)));
    return [{ name: route.kind, globs, except: [], files: group, isSeries: false }];
  });
}

const toolkitRouteOf = (path: string, policy: Policy) =>
  policy.router.builtInRoutes(path).find(({ kind }) => kind !== FREEFORM && policy.isLoose(kind));

/** Even a route for everything passes over a README or a template. */
export function mayBeDocument({ config }: Policy): (path: string) => boolean {
  const everything = new Router({
    ...config,
    documents: [{ files: "**", kind: FREEFORM }],
    "default-paths": false,
  });
  return (path) => DOCUMENT.test(path) && everything.covers(path);
}

/** The files that may be documents, read, and the paths of those that only look like them. */
async function readCandidates(snapshot: Snapshot, policy: Policy, signs: Signs) {
  const { config, router } = policy;
  const isCandidate = mayBeDocument(policy);
  const files: TextFile[] = [];
  const bystanders: string[] = [];
  for (const path of (await snapshot.list()).toSorted()) {
    if (!isCandidate(path)) continue;
    const isNamed = namedFolder(path, signs) !== undefined || signs.wordIn(stemOf(path))?.isPlan === false;
    if (formatOf(path) !== "markdown" && !isNamed && !router.covers(path)) continue;
    const reading =
      signs.foreignDepth(path) === -1 && (await readDocument(snapshot, path, config.limits["file-bytes"]));
    const file = reading && "text" in reading && { path, text: reading.text };
    if (file && (toolkitRouteOf(path, policy) || !isInstruction(file, signs))) files.push(file);
    else if (reading !== undefined) bystanders.push(path);
  }
  return { files, bystanders };
}

/** Finds the documents that agents wrote. Each is in the first place whose globs match it. */
export async function discover(snapshot: Snapshot, defaults: Policy): Promise<Discovery> {
  const signs = await loadSigns(defaults);
  const { files: candidates, bystanders } = await readCandidates(snapshot, defaults, signs);
  const ignore = new Set<string>();
  const byToolkit = groupBy(candidates, ({ path }) => toolkitRouteOf(path, defaults));
  const inToolkits = [...byToolkit].flatMap(([route, files]): Discovery["inToolkits"] =>
    route ? [[route, files.map(({ path }) => path)]] : [],
  );
  let rest = byToolkit.get(undefined) ?? [];
  const isMarkdown = ({ path }: TextFile) => formatOf(path) === "markdown";
  const finders = [
    () => inNamedFolders(rest, signs, defaults),
    () => bySign(rest.filter(isMarkdown), signs.isSignedByAgent),
    () => inNamedFolders(rest.filter(isMarkdown), signs, defaults, true),
    () => byFileName(rest, signs),
    () => bySign(rest.filter(isMarkdown), signs.isWorkNote).map((place) => ({ ...place, isSeries: false })),
    () =>
      bySign(rest.filter(isMarkdown), signs.isTaskList).map((place) => ({
        ...place,
        isSeries: false,
        holdsPlans: true,
      })),
    () => onDefaultPaths(rest, defaults),
  ];
  const places = finders.flatMap((find) =>
    find().flatMap((place) => {
      const [matches, isExcepted] = [globMatcher(place.globs), globMatcher(place.except)];
      const split = groupBy(rest, ({ path }) => matches(path) && !isExcepted(path));
      rest = split.get(false) ?? [];
      const files = split.get(true);
      return files ? [{ ...place, files }] : [];
    }),
  );
  const isInAPlace = globMatcher(places.flatMap(({ globs }) => globs));
  for (const path of bystanders) {
    if (!defaults.router.covers(path) && !isInAPlace(path)) continue;
    const foreign = path.split("/").slice(0, signs.foreignDepth(path) + 1);
    ignore.add(foreign.length > 0 ? `${literal(foreign.join("/"))}/**` : literal(path));
  }
  return { places, ignore: [...ignore], inToolkits };
}
