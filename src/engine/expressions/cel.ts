import { type ASTNode, Environment, EvaluationError, Optional } from "@marcbachmann/cel-js";
import { findPhrase } from "../../analysis/document/phrases.js";
import { remember, valueAt } from "../../core/objects.js";
import type { Failure } from "./failure.js";
import { secondsOf } from "./instant.js";
import { inside, originOf, origins, textOf, withMaps, wordsOf } from "./values.js";

export interface Expression {
  (variables: Map<string, unknown>): unknown;
  ast: ASTNode;
  check(): { valid: boolean; error?: Error };
}

function isFilled(given: unknown): boolean {
  const value = withMaps(given instanceof Optional ? given.orValue(null) : given);
  if (value instanceof Map) return value.size > 0;
  if (Array.isArray(value)) return value.length > 0;
  return Boolean(typeof value === "string" ? value.trim() : value);
}

function child(holder: unknown, key: string): unknown {
  const collection = withMaps(holder);
  if (collection instanceof Map) return collection.get(key);
  return Array.isArray(collection) ? collection[Number(key)] : undefined;
}

/** A key that itself holds a dot wins over the path that it spells. */
const dig = (root: unknown, path: string): unknown =>
  child(root, path) ??
  path
    .split(/[.[\]]+/)
    .filter(Boolean)
    .reduce(child, root) ??
  null;

/** Agents write a word where a number belongs, and one item where a list does. These take either as absent. */
const TYPED_ACCESSORS: Record<string, (value: unknown) => unknown> = {
  numberAt: (value) => (typeof value === "number" ? value : null),
  textAt: (value) => (typeof value === "string" ? value : null),
  listAt: (value) => (Array.isArray(value) ? value : []),
  mapAt: (value) => (value instanceof Map ? value : new Map()),
};

function byName(given: unknown): Map<string, unknown> {
  const collection = withMaps(given);
  if (!Array.isArray(collection) && !(collection instanceof Map))
    throw new Error("byName takes a list or a map");
  const named = new Map<string, unknown>();
  const place = originOf(collection);
  // A name with nothing after it is still a name, though a null value is absent everywhere else.
  const written = collection instanceof Map && place && valueAt(place.file.data?.value, place.path);
  const bare = Object.entries(written || {}).filter(([, item]) => item === null);
  for (const [key, item] of [...collection.entries(), ...bare]) {
    const entry = item instanceof Map ? item : new Map();
    const origin = inside(place, key);
    if (origin && entry !== item) origins.set(entry, origin);
    named.set(textOf(typeof key === "string" ? key : (entry.get("name") ?? item)), entry);
  }
  return named;
}

/** Rounded, so that 0.1, 0.2 and 0.7 total exactly 1. */
const sum = (numbers: unknown[]) =>
  Number(numbers.reduce<number>((total, item) => total + Number(item), 0).toPrecision(12));

const findAll = (text: string, pattern: string) =>
  Array.from(text.matchAll(new RegExp(pattern, "gim")), (match) => match[1] ?? match[0]);

const environment = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  enableOptionalTypes: true,
})
  .registerFunction("filled(dyn): bool", isFilled)
  .registerFunction("normal(dyn): string", (value) => wordsOf(textOf(value)))
  .registerFunction("characters(string): int", (text: string) => BigInt(Array.from(text.normalize()).length))
  .registerFunction("dig(dyn, string): dyn", dig)
  .registerFunction("byName(dyn): map<string, dyn>", byName)
  .registerFunction("pathOf(dyn): string", (value) => originOf(value)?.file.path ?? "")
  .registerFunction("seconds(dyn): dyn", (text) => secondsOf(text) ?? null)
  .registerFunction("list.sum(): double", sum)
  .registerFunction("list.flatten(): list<dyn>", (lists: unknown[]) => lists.flat())
  .registerFunction(
    "list.startsWith(list): bool",
    (list, head) => textOf(list.slice(0, head.length)) === textOf(head),
  )
  .registerFunction("string.findAll(string): list<string>", findAll)
  .registerFunction(
    "string.findPhrase(list): string",
    (text, phrases) => findPhrase(text, phrases)?.[0] ?? "",
  );

for (const [name, narrow] of Object.entries(TYPED_ACCESSORS))
  environment.registerFunction(`${name}(dyn, string): dyn`, (root, path) => narrow(dig(root, path)));

// Numbers in data are doubles and `1` is an int, which plain CEL refuses to add.
const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};
for (const [sign, apply] of Object.entries(ARITHMETIC)) {
  const pairs = [`int ${sign} double`, `double ${sign} int`, ...(sign === "%" ? ["double % double"] : [])];
  for (const pair of pairs)
    environment.registerOperator(`${pair}: double`, (a, b) => apply(Number(a), Number(b)));
}

const parsed = new Map<string, Expression>();
const MAX_PARSED = 5000;

/** Throws if the text is not CEL. */
export function parse(text: string): Expression {
  // A server meets every installation's expressions.
  if (parsed.size > MAX_PARSED) parsed.clear();
  return remember(parsed, text, () => environment.parse(text) as Expression);
}

/** Whether CEL itself defines a name, such as `string`. */
export const isPredefined = (name: string): boolean => environment.hasVariable(name);

/** Undefined for an error that is not CEL's own. */
export function failureOf(error: unknown): Failure | undefined {
  if (!(error instanceof EvaluationError)) return undefined;
  const { node, code, summary } = error;
  const name = node?.op === "." ? node.args[1] : undefined;
  return {
    reason: summary,
    part: node?.input.slice(node.start, node.end),
    ...(code === "no_such_key" && { absent: { name } }),
  };
}
