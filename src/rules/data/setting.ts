import type { DataPath, Document } from "../../document/document.js";
import type { Kind } from "../../policy/kinds.js";
import { groupBy, remember } from "../../support/objects.js";
import { once, type Work } from "../../support/work.js";
import type { RuleContext } from "../rule.js";
import { dataOf, Scope } from "./scope.js";
import { household, perFolder } from "./siblings.js";
import { blockingRules, plainFaults, type SchemaOptions, schemaFaults } from "./validate.js";
import { textOf } from "./values.js";

export const loadCel = once(() => import("./cel.js"));

export interface ScopeOptions {
  let?: Record<string, string>;
  group?: string;
}

type FaultCache = WeakMap<Kind, WeakMap<Document, DataPath[]>>;
const [plainCache, fullCache]: [FaultCache, FaultCache] = [new WeakMap(), new WeakMap()];

function* cached(
  cache: FaultCache,
  kind: Kind,
  file: Document,
  find: () => Work<DataPath[]>,
): Work<DataPath[]> {
  const byFile = remember(cache, kind, () => new WeakMap<Document, DataPath[]>());
  const faults = byFile.get(file) ?? (yield* find());
  return remember(byFile, file, () => faults);
}

/** A scope that knows the faults of the schemas that always apply. */
export function* plainScope(
  context: RuleContext,
  options: ScopeOptions,
  file = context.document,
): Work<Scope> {
  return new Scope({
    context,
    cel: yield* loadCel(),
    file,
    faults: yield* cached(plainCache, context.kind, file, () => plainFaults(context, file)),
    definitions: { ...context.kind.let, ...options.let },
    siblings: () => siblingsOf(context, options, file),
  });
}

/** A scope that also knows the faults of the schemas that apply under a condition. */
export function* fullScope(context: RuleContext, options: ScopeOptions): Work<Scope> {
  const { kind, document } = context;
  const { setting } = yield* plainScope(context, options);
  const faults = yield* cached(fullCache, kind, document, function* () {
    const found: DataPath[][] = [];
    for (const entry of document.data ? blockingRules(kind, "schema") : []) {
      const schema = entry.options as SchemaOptions;
      const condition = schema.if;
      if (condition === undefined) continue;
      if (yield* tried(yield* plainScope(context, {}), (scope) => scope.holds(condition)))
        found.push((yield* schemaFaults(context, document, schema)).map(({ path }) => path));
    }
    return [...setting.faults, ...found.flat()];
  });
  return new Scope({ ...setting, faults });
}

/** Undefined where it cannot be evaluated. The rule that owns the expression, or the file, reports that. */
export function* tried<T>(scope: Scope, compute: (scope: Scope) => T): Work<T | undefined> {
  return yield* scope.loads.run(() => {
    try {
      return compute(scope);
    } catch {
      return undefined;
    }
  });
}

export const groupOf = (scope: Scope, { group }: ScopeOptions): string =>
  group === undefined ? "" : textOf(scope.evaluate(group));

/** Something about each readable document in the folder, by group. Worked out once for the folder. */
export function* survey<T>(
  context: RuleContext,
  options: ScopeOptions,
  describe: (scope: Scope) => T,
): Work<Map<string, { path: string; value: T }[]>> {
  const entries = [];
  for (const file of yield* household(context)) {
    const entry = yield* tried(yield* plainScope(context, { let: options.let }, file), (scope) => ({
      group: groupOf(scope, options),
      path: file.path,
      value: describe(scope),
    }));
    if (entry) entries.push(entry);
  }
  return groupBy(entries, ({ group }) => group);
}

function* siblingsOf(context: RuleContext, options: ScopeOptions, file: Document): Work<unknown[]> {
  const groups = yield* perFolder(context, options, () =>
    survey(context, options, ({ setting }) => dataOf(setting.file, setting.faults)),
  );
  const own = yield* tried(yield* plainScope(context, { let: options.let }, file), (scope) =>
    groupOf(scope, options),
  );
  const members = (own === undefined ? undefined : groups.get(own)) ?? [];
  return members.filter(({ path }) => path !== file.path).map(({ value }) => value);
}
