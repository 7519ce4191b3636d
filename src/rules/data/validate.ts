import type { DataPath, Document } from "../../document/document.js";
import type { Kind, KindRule } from "../../policy/kinds.js";
import { distinct, explainErrors, type Fault } from "../../schema/explain.js";
import { loadSchema } from "../../schema/load.js";
import { remember, valueAt } from "../../support/objects.js";
import type { Work } from "../../support/work.js";
import type { RuleContext } from "../rule.js";
import { isTemplateText } from "../template-text.js";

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

/** The values that the `placeholder` rule rejects. */
export function blanksIn(kind: Kind, { data }: Document): DataPath[] {
  if (!data || blockingRules(kind, "placeholder").length === 0) return [];
  return data.strings
    .filter(({ path, value }) => path.length <= 3 && !value.startsWith("{{") && isTemplateText(value))
    .map(({ path }) => path)
    .filter((path) => typeof path[0] === "string");
}

/** The values that are rejected whatever else the document says. */
export function* plainFaults(context: RuleContext, file: Document): Work<DataPath[]> {
  const paths = blanksIn(context.kind, file);
  for (const { options } of blockingRules(context.kind, "schema")) {
    if (valueAt(options, ["if"]) !== undefined) continue;
    const faults = file.data ? yield* schemaFaults(context, file, options as SchemaOptions) : [{ path: [] }];
    for (const { path } of faults) paths.push(path);
  }
  return paths;
}
