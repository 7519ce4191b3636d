import type { ErrorObject } from "ajv";
import type { DataPath } from "../../core/document.js";
import { isRecord, valueAt } from "../../core/objects.js";
import { count, figure, quote, series, typeName } from "../../core/words.js";

const SHOWN_CHOICES = 30;

const COMPARISONS: Record<string, string> = {
  ">=": "at least",
  ">": "more than",
  "<=": "at most",
  "<": "less than",
};

export const dotted = (path: DataPath): string =>
  path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");

export const labelOf = (path: DataPath): string => (path.length === 0 ? "The data" : quote(dotted(path)));

const literal = (value: unknown): string =>
  quote(typeof value === "string" ? value : JSON.stringify(value), 60);

export function choices(values: readonly unknown[]): string {
  const shown = [...new Set(values.slice(0, SHOWN_CHOICES).map(literal))];
  const rest = values.length - SHOWN_CHOICES;
  return series(rest > 0 ? [...shown, `${figure(rest)} more`] : shown, "or");
}

export function describeValue(value: unknown): string {
  if (Array.isArray(value))
    return value.length === 0 ? "an empty list" : `a list of ${count(value.length, "item")}`;
  if (isRecord(value)) return Object.keys(value).length === 0 ? "an empty map" : "a map";
  if (value === null || value === "") return "empty";
  return typeof value === "number" ? quote(String(value)) : literal(value);
}

/** Goes before a value where its type is at fault, since `"3"` and `3` are shown alike. */
export const typeWords = (value: unknown): string =>
  typeof value === "string" && value !== "" ? "the text " : "";

const typeNames = (types: unknown) =>
  series(
    [types].flat().map((type) => typeName(String(type))),
    "or",
  );

/** What a subschema takes, as far as its own keywords say. */
export function shapeOf(schema: unknown): string | undefined {
  if (!isRecord(schema)) return undefined;
  if ("const" in schema) return literal(schema.const);
  if (Array.isArray(schema.enum)) return choices(schema.enum);
  const keys = Array.isArray(schema.required) ? series(schema.required.map(literal), "and") : "";
  if (keys) return `a map with ${keys}`;
  if (schema.minItems) return "a list that is not empty";
  return schema.type === undefined ? undefined : typeNames(schema.type);
}

/** The `description` in a subschema, as a sentence to follow a fix. */
export function adviceIn(schema: unknown): string {
  const description = valueAt(schema, ["description"]);
  return typeof description === "string" ? ` ${description.slice(0, 300).replace(/\s+/g, " ").trim()}` : "";
}

/** What would satisfy the keyword that failed. */
export function expectation({ keyword, params, parentSchema, schema, message }: ErrorObject): string {
  const bound = keyword.startsWith("min") ? "at least" : "at most";
  switch (keyword) {
    case "type":
      return shapeOf(parentSchema) ?? typeNames(params.type);
    case "enum":
      return choices(params.allowedValues);
    case "const":
      return literal(params.allowedValue);
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return `${COMPARISONS[params.comparison]} ${figure(params.limit)}`;
    case "minLength":
    case "maxLength":
      return `text of ${bound} ${count(params.limit, "character")}`;
    case "minItems":
    case "maxItems":
    case "items":
    case "additionalItems":
      return `a list of ${bound} ${count(params.limit, "item")}`;
    case "minProperties":
    case "maxProperties":
      return `a map with ${bound} ${count(params.limit, "key")}`;
    case "multipleOf":
      return `a multiple of ${params.multipleOf}`;
    case "pattern":
      return params.pattern === "\\S"
        ? "text that is not blank"
        : `text that matches ${quote(params.pattern)}`;
    case "format":
      return `a valid ${quote(params.format)}`;
    case "uniqueItems":
      return `a list with no repeats (items ${params.j + 1} and ${params.i + 1} are the same)`;
    case "contains": {
      const { minContains = 1, maxContains } = parentSchema ?? {};
      const number =
        maxContains === undefined ? `${minContains} or more` : `${minContains} to ${maxContains}`;
      return `a list with ${number} items that fit ${literal(schema)}`;
    }
    case "not":
      return `a value that does not fit ${literal(schema)}`;
    case "oneOf":
      return "a value that fits only one of the schema's alternatives";
    default:
      return `a value that keeps the schema's rule ${quote(message ?? keyword)}`;
  }
}
