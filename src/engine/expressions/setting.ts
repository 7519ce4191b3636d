import type { DataPath, Document } from "../../core/document.js";
import { groupBy, remember } from "../../core/objects.js";
import { once, type Work } from "../../core/work.js";
import type { Kind, RuleContext } from "../contract/rule.js";
import { dataOf, Scope } from "./scope.js";
import { household, perFolder, type Stretch } from "./siblings.js";
import { blockingRules, plainFaults, type SchemaOptions, schemaFaults } from "./validate.js";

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
    group: options.group,
    household: () => survey(context, options, ({ setting }) => dataOf(setting.file, setting.faults)),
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
function* tried<T>(scope: Scope, compute: (scope: Scope) => T): Work<T | undefined> {
  return yield* scope.loads.run(() => {
    try {
      return compute(scope);
    } catch {
      return undefined;
    }
  });
}

/** Something about each readable document in the folder, by group. Worked out once for each `options`. */
export function* survey<T>(
  context: RuleContext,
  options: ScopeOptions,
  describe: (scope: Scope) => T | undefined,
  stretch?: Stretch,
): Work<Map<string, { path: string; value: T }[]>> {
  const files = yield* household(context, stretch);
  return yield* perFolder(context, options, stretch, function* () {
    const entries = [];
    for (const file of files) {
      const scope = yield* plainScope(context, options, file);
      const group = yield* tried(scope, () => scope.group());
      const value = yield* tried(scope, describe);
      if (group !== undefined && value !== undefined) entries.push({ group, path: file.path, value });
    }
    return groupBy(entries, ({ group }) => group);
  });
}
