import { isRecord, valueAt } from "../../core/objects.js";

/** A schema may refer to itself, and one whose parts refer to each other twice over doubles at each level. */
const MAX_STEPS = 2000;
const MAX_DEPTH = 12;

/** A blank that the `placeholder` rule knows for one, whatever the hint holds. */
export function blank(hint: string): string {
  const words = hint.replace(/[^\p{L}\p{M}\p{N},]+/gu, " ").trim();
  return /\p{L}/u.test(words) && !/^(?:\w*\d\w*|none|x|continue|truncated|redacted)$/i.test(words)
    ? `{${words}}`
    : `{the ${words || "value"}}`;
}

/** `first`, with what only `second` has. */
export function filledFrom(first: unknown, second: unknown): unknown {
  if (!isRecord(first) || !isRecord(second)) return first === undefined ? second : first;
  const keys = new Set([...Object.keys(first), ...Object.keys(second)]);
  return Object.fromEntries(
    [...keys].map((key) => [key, filledFrom(valueAt(first, [key]), valueAt(second, [key]))]),
  );
}

const listAt = (holder: unknown, key: string): unknown[] => [valueAt(holder, [key]) ?? []].flat();

/** The least data that a JSON Schema asks for, with a blank for each value. */
export function skeletonOf(root: unknown): unknown {
  let steps = 0;

  /** A schema and those that apply with it. Of a choice, the first is taken. */
  function facets(schema: unknown, depth: number): unknown[] {
    if (!isRecord(schema) || depth > MAX_DEPTH || ++steps > MAX_STEPS) return [];
    const pointer = typeof schema.$ref === "string" && schema.$ref.startsWith("#") ? schema.$ref : undefined;
    const keys = pointer?.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const others = [
      keys && valueAt(root, keys.slice(1)),
      ...listAt(schema, "allOf"),
      listAt(schema, "anyOf")[0],
      listAt(schema, "oneOf")[0],
    ];
    return [schema, ...others.flatMap((other) => facets(other, depth + 1))];
  }

  function build(schemas: readonly unknown[], name: string, depth: number): unknown {
    const all = schemas.flatMap((schema) => facets(schema, depth));
    const every = (...path: string[]) => all.map((schema) => valueAt(schema, path));
    const first = (key: string) => every(key).find((value) => value !== undefined);
    const [type] = [first("type")].flat();
    const choices = first("const") === undefined ? first("enum") : [first("const")];
    if (Array.isArray(choices))
      return choices.length === 1 ? choices[0] : blank(`one of ${choices.map(String).join(", ")}`);
    const required = [...new Set(all.flatMap((schema) => listAt(schema, "required")).map(String))];
    if (type === "object" || (type === undefined && (required.length > 0 || first("properties"))))
      return Object.fromEntries(
        required.map((key) => [key, build(every("properties", key), key, depth + 1)]),
      );
    if (type === "array")
      return all.length > 0 ? [build(every("items"), `an item of ${name}`, depth + 1)] : [];
    if (type === "boolean") return blank("true or false");
    if (type === "integer" || type === "number") return blank(`${name}, a number without quotes`);
    const format = first("format");
    if (format === "date-time") return blank("timestamp");
    return blank(typeof format === "string" ? `${name}, as ${format}` : name);
  }

  return build([root], "value", 0);
}
