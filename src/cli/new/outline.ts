import { valueAt } from "../../core/objects.js";
import { listOf } from "../../engine/config/config-schema.js";
import type { Kind } from "../../engine/contract/rule.js";

/** What a kind asks a document to hold, as far as a template can show it. */
export interface Outline {
  /** Each entry is a choice of names. */
  fields: (readonly string[])[];
  sections: (readonly string[])[];
  hasMainSection: boolean;
  timeFields: string[];
  /** An example of each piece of required text. */
  texts: string[];
  schemas: string[];
}

export function outlineOf(kind: Kind): Outline {
  const option = <T>(ruleId: string, name: string) =>
    kind.rules
      .filter(({ rule, severity }) => rule.id === ruleId && severity !== "off")
      .flatMap(({ options }) => (valueAt(options, [name]) ?? []) as T | T[]);
  return {
    fields: option<string | string[]>("required-fields", "fields").map(listOf),
    sections: option<string | string[]>("required-sections", "sections").map(listOf),
    hasMainSection: option<boolean>("required-sections", "main").includes(true),
    timeFields: option("timestamp", "fields"),
    texts: option("required-text", "example"),
    schemas: option("schema", "files"),
  };
}
