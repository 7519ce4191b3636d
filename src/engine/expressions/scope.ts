import { posix } from "node:path";
import { isTemplateText } from "../../analysis/document/template-text.js";
import type { DataPath, Document } from "../../core/document.js";
import { remember, valueAt } from "../../core/objects.js";
import type { Work } from "../../core/work.js";
import type { RuleContext } from "../contract/rule.js";
import type * as Cel from "./cel.js";
import { diagnose } from "./failure.js";
import { Loads } from "./loads.js";
import { namesIn, rankOf, stagesOf } from "./stages.js";
import { freeNames } from "./syntax-tree.js";
import { blockingRules, plainFaults } from "./validate.js";
import { Faulted, fieldsOf, lazyMap, type Origin, rowsOf, textOf, view, withMaps } from "./values.js";

export const BUILT_IN_NAMES = ["doc", "fields", "file", "base", "siblings", "files", "reached"];

/** Thrown on reading `base` where there is no earlier version. */
export class NoBase extends Error {}

export interface Binding {
  value: unknown;
  origin: Origin | undefined;
}

interface Loop {
  outer: Scope;
  name: string;
  item: Binding;
}

/** What the expressions of one rule share, for one document. */
export interface Setting {
  context: RuleContext;
  cel: typeof Cel;
  file: Document;
  /** The values that are already rejected. */
  faults: readonly DataPath[];
  definitions: Readonly<Record<string, string>>;
  group: string | undefined;
  /** The data of the folder's documents, by group. */
  household(): Work<Map<string, { path: string; value: unknown }[]>>;
}

const views = new WeakMap<readonly DataPath[], unknown>();
const constantViews = new WeakMap<object, Map<string, unknown>>();

export function dataOf(file: Document, faults: readonly DataPath[]): unknown {
  if (faults.some((path) => path.length === 0)) throw new Faulted({ file, path: [] });
  return remember(views, faults, () => view(file.data?.value ?? {}, { file, path: [] }, faults));
}

/** A path from the document's folder or, after a leading `/`, from the repository's root. */
export const besides = (file: Document, path: string): string =>
  path.startsWith("/") ? posix.normalize(path.slice(1)) : posix.join(posix.dirname(file.path), path);

function partsOf(file: Document): Map<string, unknown> {
  const parts = new Map<string, () => unknown>([
    ["path", () => file.path],
    ["text", () => file.source.text],
    ["doc", () => dataOf(file, file.syntaxFault ? [[]] : [])],
    ["fields", () => fieldsOf(file)],
    ["rows", () => rowsOf(file)],
  ]);
  const made = new Map<string, unknown>();
  return lazyMap((name) => remember(made, name, () => parts.get(name)?.()));
}

/** The variables that expressions see. */
export class Scope {
  readonly setting: Setting;
  readonly bindings: ReadonlyMap<string, Binding>;
  readonly loads: Loads;
  readonly #loop: Loop | undefined;
  readonly #known = new Map<string, unknown>();
  readonly #variables = lazyMap((name) => remember(this.#known, name, () => this.#lookUp(name)));

  constructor(setting: Setting, loop?: Loop) {
    this.setting = setting;
    this.#loop = loop;
    this.bindings = new Map(loop && [...loop.outer.bindings, [loop.name, loop.item]]);
    this.loads = loop?.outer.loads ?? new Loads();
  }

  with(name: string, item: Binding): Scope {
    return new Scope(this.setting, { outer: this, name, item });
  }

  evaluate(expression: string): unknown {
    const run = this.setting.cel.parse(expression);
    try {
      return withMaps(run(this.#variables));
    } catch (error) {
      const failure = this.setting.cel.failureOf(error);
      throw failure ? diagnose(failure, run, this.#variables) : error;
    }
  }

  holds(expression: string): boolean {
    const result = this.evaluate(expression);
    if (typeof result === "boolean") return result;
    throw new Error(`${expression.trim()} gives ${textOf(result)}, not true or false`);
  }

  group(): string {
    return this.setting.group === undefined ? "" : textOf(this.evaluate(this.setting.group));
  }

  definitionOf(name: string): string | undefined {
    return valueAt(this.setting.definitions, [name]) as string | undefined;
  }

  /** The value under some dotted keys. */
  textAt(variable: "doc" | "base", field: string): string | undefined {
    let value = this.#variables.get(variable);
    for (const key of field.split(".")) value = value instanceof Map ? value.get(key) : undefined;
    return value === undefined ? undefined : textOf(value);
  }

  // A config's names come first, so that a built-in name added later breaks no config.
  #lookUp(name: string): unknown {
    const { constants } = this.setting.context.kind;
    const definition = this.definitionOf(name);
    const loop = this.#loop;
    if (loop?.name === name) return loop.item.value;
    // What does not depend on the item is worked out once for the whole loop.
    if (loop && (this.bindings.has(name) || !this.#reads(name, loop.name)))
      return loop.outer.#variables.get(name);
    if (definition !== undefined) return this.evaluate(definition);
    if (!Object.hasOwn(constants, name)) return this.#builtIn(name);
    return (
      remember(constantViews, constants, () => view(constants) as Map<string, unknown>).get(name) ?? null
    );
  }

  #reads(name: string, variable: string): boolean {
    const definition = name === "siblings" ? this.setting.group : this.definitionOf(name);
    const names = definition === undefined ? [] : freeNames(this.setting.cel.parse(definition).ast);
    return names.some((read) => read === variable || this.#reads(read, variable));
  }

  #builtIn(name: string): unknown {
    const { context, file, faults } = this.setting;
    const hasPlaceholderRule = () => blockingRules(context.kind, "placeholder").length > 0;
    if (name === "doc") return dataOf(file, faults);
    if (name === "fields") return fieldsOf(file, hasPlaceholderRule() ? isTemplateText : undefined);
    if (name === "file") return partsOf(file);
    if (name === "base") return this.#base();
    if (name === "siblings") return this.#siblings();
    if (name === "files") return lazyMap((path) => this.#file(besides(file, path)));
    return name === "reached" ? this.#reached() : undefined;
  }

  #siblings(): unknown[] {
    const group = this.group();
    const members = this.loads.need("siblings", () => this.setting.household()).get(group) ?? [];
    return members.filter(({ path }) => path !== this.setting.file.path).map(({ value }) => value);
  }

  #base(): unknown {
    const { context } = this.setting;
    const base = this.loads.need("base", function* () {
      const file = context.change.previous;
      return file && { file, faults: file.syntaxFault ? [[]] : yield* plainFaults(context, file) };
    });
    if (!base) throw new NoBase();
    this.loads.readsBase = true;
    return dataOf(base.file, base.faults);
  }

  #file(path: string): unknown {
    const { context } = this.setting;
    return this.loads.need(`/${path}`, function* () {
      const file = yield* context.open(path);
      if (file) return partsOf(file);
      const found = yield* context.repository.head.find([path]);
      return found.get(path) === "file" ? new Map([["path", path]]) : undefined;
    });
  }

  #reached(): string[] {
    const { context, file } = this.setting;
    const order = stagesOf(context.kind);
    const stage = order && this.textAt("doc", order.field);
    if (!order || stage === undefined) return [];
    const rank = rankOf(order, stage);
    if (rank === undefined) throw new Faulted({ file, path: order.field.split(".") });
    return rank === "anytime" ? [] : namesIn(order.stages.slice(0, rank + 1));
  }
}
