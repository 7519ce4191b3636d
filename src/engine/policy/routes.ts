import { findField } from "../../analysis/document/fields.js";
import { proseOf } from "../../analysis/document/prose.js";
import type { Document } from "../../core/document.js";
import { valueAt } from "../../core/objects.js";
import { type Config, type Layer, listOf, type Route } from "../config/config-schema.js";
import { packsUnder } from "./built-ins.js";
import { globMatcher } from "./globs.js";

const DEPENDENCY = /(?:^|\/)node_modules\//i;

/** Never documents, unless a route's own glob spells them out. */
const BYSTANDERS = [
  { path: /(?:^|\/)readme\.(?:md|markdown|mdx)$/i, glob: /readme/i },
  { path: /(?:^|\/)(?:AGENTS|CLAUDE)\.md$/, glob: /(?:agents|claude)(?:[\w,]*\})?\.[{m]/i },
  { path: DEPENDENCY, glob: /node_modules/i },
  { path: /(?:^|\/)[._]?templates?(?:\/|\.[^/]*$)/i, glob: /template/i },
];

function pathMatcher({ files, except }: Route): (path: string) => boolean {
  const [included, excepted] = [globMatcher(files), globMatcher(except)];
  const bystanders = BYSTANDERS.filter(({ glob }) => !listOf(files).some((file) => glob.test(file)));
  return (path) =>
    included(path) && !excepted(path) && !bystanders.some((bystander) => bystander.path.test(path));
}

function holdsText(document: Document, text: string): boolean {
  const holds = (within: string) => within.toLowerCase().includes(text.toLowerCase());
  return holds(document.source.text) && holds(proseOf(document));
}

function contentMatches({ when }: Route, document: Document): boolean {
  if (!when) return true;
  const has = (key: string) =>
    valueAt(document.data?.value, key.split(".")) !== undefined ||
    (document.format === "markdown" && findField(document, [key]) !== undefined);
  return (
    listOf(when.has).every(has) &&
    (when["has-any"] === undefined || listOf(when["has-any"]).some(has)) &&
    !listOf(when.lacks).some(has) &&
    (when.contains === undefined || holdsText(document, when.contains))
  );
}

/** The extensions that the globs can match. It rules out most of a repository for far less than they do. */
function endingsOf(globs: readonly string[]): RegExp {
  const endings = globs.map((glob) => /\.(\w+|\{[\w,]+\})$/.exec(glob)?.[1]?.match(/\w+/g));
  return endings.every(Boolean)
    ? new RegExp(`\\.(?:${[...new Set(endings.flat())].join("|")})$`, "i")
    : /(?:)/;
}

interface PathRoute {
  route: Route;
  matches: (path: string) => boolean;
}

const pathRoutesOf = (layers: readonly Layer[]): PathRoute[] =>
  layers.flatMap((layer) => layer.documents ?? []).map((route) => ({ route, matches: pathMatcher(route) }));

export class Router {
  readonly #routes: PathRoute[];
  readonly #builtIn: PathRoute[];
  readonly #inAnyRoute: (path: string) => boolean;
  readonly #isInstructions: (path: string) => boolean;
  readonly #ignored: (path: string) => boolean;

  constructor(config: Config) {
    this.#builtIn = pathRoutesOf(packsUnder(config));
    this.#routes = [...pathRoutesOf([config]), ...(config["default-paths"] ? this.#builtIn : [])];
    const globs = [...new Set(this.#routes.flatMap(({ route }) => listOf(route.files)))];
    const [endings, inAnyRoute] = [endingsOf(globs), globMatcher(globs)];
    this.#inAnyRoute = (path) => endings.test(path) && inAnyRoute(path);
    const layers = config["default-paths"] ? [config, ...packsUnder(config)] : [config];
    this.#isInstructions = globMatcher(layers.flatMap(({ instructions }) => listOf(instructions)));
    this.#ignored = globMatcher(config.ignore);
  }

  /** Whether a path may be a document, before its content is known. */
  covers(path: string): boolean {
    return this.#inAnyRoute(path) && this.#first(path) !== undefined;
  }

  /** Whether a file tells agents how to work. It is no document, but the paths in it should stay true. */
  isInstructions(path: string): boolean {
    return this.#isInstructions(path) && !this.#ignored(path) && !DEPENDENCY.test(path);
  }

  /** Where documents of these kinds go. */
  globsOf(kinds: readonly string[]): string[] {
    return [
      ...new Set(
        this.#routes.flatMap(({ route }) => (kinds.includes(route.kind) ? listOf(route.files) : [])),
      ),
    ];
  }

  /** A file that cannot be read or parsed still takes a route, so breaking it is no way out. */
  route(path: string, document: Document | undefined): Route | undefined {
    const route = this.#first(path, (candidate) =>
      document ? contentMatches(candidate, document) : !candidate.when,
    );
    return route ?? (document && !document.syntaxFault ? undefined : this.#first(path));
  }

  /** The built-in routes that a file fits, in order, even where the config overrides them. */
  builtInRoutes(path: string, document?: Document): Route[] {
    return this.#builtIn.flatMap(({ route, matches }) =>
      matches(path) && (document ? contentMatches(route, document) : !route.when) ? route : [],
    );
  }

  #first(path: string, fits: (route: Route) => boolean = () => true): Route | undefined {
    if (this.#ignored(path)) return undefined;
    return this.#routes.find(({ route, matches }) => matches(path) && fits(route))?.route;
  }
}
