import { isTemplateText } from "../../analysis/document/template-text.js";
import { distinct, explainErrors, type Fault } from "../../analysis/schema/explain.js";
import { loadSchema } from "../../analysis/schema/load.js";
import type { DataPath, Document } from "../../core/document.js";
import { remember, valueAt } from "../../core/objects.js";
import type { Work } from "../../core/work.js";
import type { Kind, KindRule, RuleContext } from "../contract/rule.js";

export interface SchemaOptions {
  files: readonly string[];
  if?: string;
}

const results = new WeakMap<Document, WeakMap<object, Fault[]>>();

export function* schemaFaults(context: RuleContext, file: Document, { files }: SchemaOptions): Work<Fault[]> {
  const faults: Fault[][] = [];
  const known = remember(results, file, () => new WeakMap<object, Fault[]>());
  for (const path of files) {
    const validate = yield* loadSchema(path, (name) => context.openPolicyFile(name));
    if (typeof validate !== "function") throw new Error(`${validate.message} ${validate.fix}`);
    const value = file.data?.value;
    faults.push(
      remember(known, validate, () => (validate(value) ? [] : explainErrors(validate.errors ?? [], value))),
    );
  }
  return distinct(faults.flat());
}

/** Only a rule that blocks may speak for others, or a warning would hide an error. */
export const blockingRules = (kind: Kind, id: string): KindRule[] =>
  kind.rules.filter(({ rule, severity }) => rule.id === id && severity === "error");

/** The values that `placeholder` and `timestamp` reject, in better words than a schema has. */
export function alreadyRejected(kind: Kind, { data }: Document): DataPath[] {
  const strings = blockingRules(kind, "placeholder").length > 0 ? (data?.strings ?? []) : [];
  const blanks = strings.filter(
    ({ path, value }) =>
      typeof path[0] === "string" && path.length <= 3 && !value.startsWith("{{") && isTemplateText(value),
  );
  const notTimes = blockingRules(kind, "timestamp")
    .flatMap(({ options }) => valueAt(options, ["fields"]) as string[])
    .filter((field) => typeof (valueAt(data?.value, [field]) ?? "") !== "string");
  return [...blanks.map(({ path }) => path), ...notTimes.map((field) => [field])];
}

/** The values that are rejected whatever else the document says. */
export function* plainFaults(context: RuleContext, file: Document): Work<DataPath[]> {
  const paths = alreadyRejected(context.kind, file);
  for (const { options } of blockingRules(context.kind, "schema")) {
    if (valueAt(options, ["if"]) !== undefined) continue;
    const faults = file.data ? yield* schemaFaults(context, file, options as SchemaOptions) : [{ path: [] }];
    for (const { path } of faults) paths.push(path);
  }
  return paths;
}
