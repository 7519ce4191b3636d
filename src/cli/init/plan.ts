import packs from "virtual:packs";
import { parseDocument } from "../../analysis/document/parse.js";
import { tokenizers } from "../../analysis/document/tokens.js";
import type { Document } from "../../core/document.js";
import { groupBy } from "../../core/objects.js";
import type { FileResult } from "../../core/verdict.js";
import { drive } from "../../core/work.js";
import { listOf, type Route } from "../../engine/config/config-schema.js";
import { checkFiles } from "../../engine/gate/files.js";
import type { Surroundings } from "../../engine/gate/request.js";
import { globMatcher } from "../../engine/policy/globs.js";
import { FREEFORM } from "../../engine/policy/kinds.js";
import type { Policy } from "../../engine/policy/policy.js";
import { Router } from "../../engine/policy/routes.js";
import { type Derived, derive } from "./derive.js";
import { discover, type Place } from "./discover.js";
import { formErrors, PASSING_SHARE } from "./lenience.js";

const SHAPE_RULES = new Set(["required-fields", "required-sections", "schema"]);

export interface PlannedRoute extends Route {
  documents: number;
  /** The kind that a default path would wrongly have given them. */
  insteadOf?: string;
}

export interface Plan {
  routes: PlannedRoute[];
  ignore: string[];
  kinds: Map<string, Derived>;
}

/** The built-in routes that know a document by several of its fields, freed from their folders. */
function signatureRouter({ config }: Policy): Router {
  const documents = packs
    .flatMap((pack) => pack.documents ?? [])
    .filter(({ when }) => listOf(when?.has).length > 1)
    .map(({ files, when, kind }) => ({
      files: listOf(files).map((glob) => `**/*${glob.slice(glob.lastIndexOf("."))}`),
      when,
      kind,
    }));
  return new Router({ ...config, documents, "default-paths": false });
}

/** Whether a rejected document was never meant to be of its kind, as against being a faulty one. */
function isStranger(file: FileResult, policy: Policy): boolean {
  const { rules } = policy.kind(file.kind);
  const errors = formErrors(file, policy);
  const hasShape = rules.some(({ id }) => SHAPE_RULES.has(id));
  const misses = file.findings.filter(({ rule }) => SHAPE_RULES.has(rule)).length;
  return errors.size > 0 && (!hasShape || misses > 1 || errors.has("token-budget"));
}

/** A path alone proves little, so nearly all must belong. Telling fields need only most to have the shape. */
function fits(route: Route, policy: Policy, results: readonly FileResult[]): boolean {
  if (!route.when)
    return results.filter((file) => !isStranger(file, policy)).length >= results.length * PASSING_SHARE;
  const misshapen = results.filter((file) =>
    [...formErrors(file, policy)].some((rule) => SHAPE_RULES.has(rule)),
  );
  return misshapen.length * 2 <= results.length;
}

function freshName(wish: string, taken: readonly string[]): string {
  const base = `team-${
    wish
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-")
      .replace(/^-|-$/g, "") || "document"
  }`;
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base}-${number}`;
  return name;
}

class Planner {
  readonly plan: Plan = { routes: [], ignore: [], kinds: new Map() };
  readonly #around: Surroundings;
  readonly #defaults: Policy;
  readonly #signatures: Router;
  /** The documents that are left to a default path, which no later route may take from it. */
  readonly #leftToDefaults: [Route, string[]][];

  constructor(around: Surroundings, defaults: Policy, inToolkits: [Route, string[]][]) {
    this.#leftToDefaults = [...inToolkits];
    this.#around = around;
    this.#defaults = defaults;
    this.#signatures = signatureRouter(defaults);
  }

  /** The built-in routes whose kinds suit their documents. */
  async #fitting(documents: readonly Document[], router: Router): Promise<[Route, Document[]][]> {
    const fitting: [Route, Document[]][] = [];
    for (const [route, group] of groupBy(documents, (document) => router.route(document.path, document))) {
      if (!route || route.kind === FREEFORM) continue;
      const targets = group.map(({ path }) => ({ path, kind: route.kind }));
      const { files } = await checkFiles(this.#around, this.#defaults, targets);
      if (fits(route, this.#defaults, files)) fitting.push([route, group]);
    }
    return fitting;
  }

  async #kindFor(place: Place, documents: readonly Document[]): Promise<string> {
    const { config } = this.#defaults;
    const derived = place.isSeries && derive(documents, await drive(tokenizers[config.tokenizer]()), config);
    if (!derived) return FREEFORM;
    const name = freshName(place.name, [...this.plan.kinds.keys()]);
    this.plan.kinds.set(name, derived);
    return name;
  }

  async add(place: Place): Promise<void> {
    const { router } = this.#defaults;
    const documents: Document[] = [];
    for (const { path, text } of place.files) documents.push(await drive(parseDocument(path, text)));
    const without = (all: readonly Document[], taken: readonly [Route, Document[]][]) => {
      const gone = new Set(taken.flatMap(([, group]) => group));
      return all.filter((document) => !gone.has(document));
    };
    const kept = await this.#fitting(documents, router);
    // A file that does not parse would take the first route, whatever it holds.
    const parsed = without(documents, kept).filter(({ syntaxFault }) => !syntaxFault);
    const recognised = await this.#fitting(parsed, this.#signatures);
    const rest = without(documents, [...kept, ...recognised]);

    const restKind = await this.#kindFor(place, rest);

    const defaultKinds = (group: readonly Document[]) =>
      group.map((document) => router.route(document.path, document)?.kind);
    const settled = [...recognised, ...(place.needsKnownKind ? [] : [[{ kind: restKind }, rest] as const])];
    if (settled.every(([{ kind }, group]) => defaultKinds(group).every((usual) => usual === kind))) {
      this.#leftToDefaults.push(
        ...kept.map(([route, group]): [Route, string[]] => [route, group.map(({ path }) => path)]),
      );
      return;
    }

    const matches = globMatcher(place.globs);
    const spared = [
      ...kept.filter(([{ when }]) => !when),
      ...this.#leftToDefaults.filter(([, paths]) => paths.some(matches)),
    ];
    const except = [...new Set([...place.except, ...spared.flatMap(([{ files }]) => listOf(files))])];
    const where = { files: place.globs, except };
    for (const [{ when, kind }, { length }] of [...kept, ...recognised]) {
      if (when) this.plan.routes.push({ ...where, when, kind, documents: length });
    }
    const insteadOf = defaultKinds(rest).find((kind) => kind !== undefined && kind !== FREEFORM);
    if (!place.needsKnownKind)
      this.plan.routes.push({
        ...where,
        kind: restKind,
        role: place.holdsPlans ? "plan" : undefined,
        documents: rest.length,
        insteadOf,
      });
  }
}

/** The routes and kinds that a repository's documents need beyond the defaults. */
export async function planFor(around: Surroundings, defaults: Policy): Promise<Plan> {
  const { places, ignore, inToolkits } = await discover(around.head, defaults);
  const planner = new Planner(around, defaults, inToolkits);
  for (const place of places) await planner.add(place);
  return { ...planner.plan, ignore };
}
