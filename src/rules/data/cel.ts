import { type ASTNode, Environment, Optional } from "@marcbachmann/cel-js";
import { remember } from "../../support/objects.js";
import { findPhrase } from "../phrases.js";
import { secondsOf } from "./instant.js";
import { inside, originOf, origins, textOf } from "./values.js";

export interface Expression {
  (variables: Map<string, unknown>): unknown;
  ast: ASTNode;
  check(): { valid: boolean; error?: Error };
}

function isFilled(given: unknown): boolean {
  const value = given instanceof Optional ? given.orValue(null) : given;
  if (value instanceof Map) return value.size > 0;
  if (Array.isArray(value)) return value.length > 0;
  return Boolean(typeof value === "string" ? value.trim() : value);
}

const normal = (value: unknown) =>
  textOf(value)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

function dig(root: unknown, path: string): unknown {
  if (root instanceof Map && root.has(path)) return root.get(path);
  let value = root;
  for (const key of path.split(/[.[\]]+/).filter(Boolean))
    value = value instanceof Map ? value.get(key) : Array.isArray(value) ? value[Number(key)] : undefined;
  return value ?? null;
}

function byName(collection: unknown[] | Map<string, unknown>): Map<string, unknown> {
  const named = new Map<string, unknown>();
  for (const [key, item] of collection.entries()) {
    const entry = item instanceof Map ? item : new Map();
    const origin = inside(originOf(collection), key);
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
  .registerFunction("normal(dyn): string", normal)
  .registerFunction("dig(dyn, string): dyn", dig)
  .registerFunction("byName(dyn): map<string, dyn>", byName)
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
