import * as z from "zod";
import { describeValue, dotted, labelOf, typeWords } from "../../analysis/schema/wording.js";
import { valueAt } from "../../core/objects.js";
import { figure, quote, reasonOf, series } from "../../core/words.js";
import type { Work } from "../../core/work.js";
import { listOf } from "../config/config-schema.js";
import type { Problem, RuleContext } from "../contract/rule.js";
import { Missing, Unevaluable } from "./failure.js";
import { locate, placesIn, spanOf, subjectOf } from "./locate.js";
import { type Binding, NoBase, type Scope } from "./scope.js";
import { fullScope } from "./setting.js";
import { fillSlots, slotsIn } from "./syntax-tree.js";
import { Faulted, inside, type Origin, originOf, textOf } from "./values.js";

const SHOWN_ITEMS = 30;

export const expression = z.string().trim().min(1);
export const templates = z.union([z.string().min(1), z.array(z.string().min(1))]);
const variables = z.record(z.string().regex(/^[a-z_]\w*$/i, "Use letters, digits and `_`."), expression);

/** The options that say when a rule applies, and to what. */
export const caseOptions = {
  if: expression.optional().describe("Checks only where this expression is true."),
  for: variables
    .optional()
    .describe("Names for the items of lists, or the keys of maps, to check one by one."),
  let: variables.optional().describe("Named expressions."),
};
export const group = expression
  .optional()
  .describe("Keeps as `siblings` only those for which this has the same value.");
export const because = z.string().optional().describe("A sentence to follow the message.");

export type CaseOptions = z.output<z.ZodObject<typeof caseOptions>> & { group?: string };

function shown(value: unknown): string {
  if (typeof value === "number" || typeof value === "bigint")
    return figure(Number(Number(value).toPrecision(15)));
  if (value === null) return "nothing";
  if (!Array.isArray(value)) return quote(textOf(value));
  const items = value.slice(0, SHOWN_ITEMS).map(shown);
  return series(value.length > SHOWN_ITEMS ? [...items, "more"] : items, "and") || "none";
}

/** A message with its `{{ expressions }}` filled in, and any text from them quoted. */
export const worded = (scope: Scope, template: string): string =>
  fillSlots(template, (slot) => shown(scope.evaluate(slot))).trim();

export const withReason = (scope: Scope, message: string, reason: string | undefined): string =>
  reason === undefined ? message : `${message} ${worded(scope, reason)}`;

/** A list of texts, in which one that is only an `{{ expression }}` can stand for several. */
export const expanded = (scope: Scope, list: string | readonly string[]): string[] =>
  listOf(list).flatMap((template) => {
    const [slot] = slotsIn(template);
    if (slot === undefined || template.trim() !== `{{${slot}}}`)
      return fillSlots(template, (part) => textOf(scope.evaluate(part)));
    const value = scope.evaluate(slot);
    return (value instanceof Map ? [...value.keys()] : [value].flat()).map(textOf);
  });

/** The place and identity of a problem with a value. A changed text is a new problem; a number is a measurement. */
export function about(scope: Scope, origin: Origin | undefined): Pick<Problem, "at" | "subject"> {
  const written = origin && valueAt(origin.file.data?.value, origin.path);
  const names = [...Array.from(scope.bindings.values(), ({ value }) => value), written];
  const parts = [subjectOf(origin?.path ?? []), ...names.filter((name) => typeof name === "string")];
  return { at: spanOf(origin), subject: [...new Set(parts)].join(" ") };
}

/** Names the document's values in the part of an expression that failed, since one has the wrong type. */
function unevaluable(scope: Scope, error: unknown, reason: string): Problem {
  const part = error instanceof Unevaluable ? error.part : undefined;
  const read = (part === undefined ? [] : [...placesIn(scope, part)])
    .map((origin) => ({ origin, value: valueAt(origin.file.data?.value, origin.path) }))
    .filter(({ origin, value }) => origin.path.length > 0 && value !== undefined);
  // Where a number meets something else, the other is more often the mistake.
  const suspect = read.find(({ value }) => typeof value !== "number") ?? read[0];
  const values = new Set(
    read.map(({ origin, value }) => `${labelOf(origin.path)} is ${typeWords(value)}${describeValue(value)}`),
  );
  return {
    ...(suspect ? about(scope, suspect.origin) : { subject: "evaluation" }),
    message: `This rule cannot be evaluated${suspect ? ` where ${series([...values], "and")}` : ""}: ${quote(reason)}.`,
    fix: "Give the values that it reads the types that it expects or, if they are right, have the rule corrected; `handoff-gate explain` shows the rule.",
  };
}

/** Says why an expression has no answer, unless another finding already does. */
function unanswered(scope: Scope, error: unknown): Problem[] {
  if (error instanceof NoBase) return [];
  const reason = reasonOf(error).split("\n")[0] ?? "";
  const missing = error instanceof Missing ? error.origin : undefined;
  const origin = error instanceof Faulted ? error.origin : missing;
  const { file } = scope.setting;
  const name = origin?.path.length ? quote(dotted(origin.path)) : "the data";
  if (origin && origin.file !== file) {
    const where = origin.file.path === file.path ? "the earlier version" : quote(origin.file.path);
    const message = `Not checked: in ${where}, ${name} is ${missing ? "missing" : "not valid"}.`;
    return [{ message, fix: "Nothing in this file needs to change.", subject: message, atMost: "notice" }];
  }
  if (error instanceof Faulted) return [];
  if (missing)
    return [
      { ...about(scope, missing), message: `${name} is missing, and this rule reads it.`, fix: "Add it." },
    ];
  return [unevaluable(scope, error, reason)];
}

function itemsOf(scope: Scope, source: string): Binding[] {
  const collection = scope.evaluate(source);
  const origin = originOf(collection);
  if (Array.isArray(collection))
    return collection.map((value, index) => ({ value, origin: originOf(value) ?? inside(origin, index) }));
  if (collection instanceof Map)
    return Array.from(collection, ([key, value]) => ({
      value: key,
      origin: originOf(value) ?? inside(origin, key),
    }));
  throw new Error(`${source} gives ${textOf(collection)}, not a list or a map`);
}

/** Runs some evaluation, and turns its failure into problems. */
export function* attempt<T>(scope: Scope, compute: () => T): Work<{ value?: T; problems: Problem[] }> {
  return yield* scope.loads.run(() => {
    try {
      return { value: compute(), problems: [] };
    } catch (error) {
      return { problems: unanswered(scope, error) };
    }
  });
}

/** Calls `examine` for each case that `for` and `if` select, and gives what it returns. */
export function* eachCase<T>(
  context: RuleContext,
  options: CaseOptions,
  examine: (scope: Scope) => T[],
): Work<{ found: T[]; problems: Problem[]; readsBase: boolean }> {
  if (context.document.syntaxFault) return { found: [], problems: [], readsBase: false };
  const root = yield* fullScope(context, options);
  const failures = new Map<string, Problem>();
  function* across<Result>(scopes: readonly Scope[], compute: (scope: Scope) => Result[]): Work<Result[]> {
    const results: Result[][] = [];
    for (const scope of scopes) {
      const { value = [], problems } = yield* attempt(scope, () => compute(scope));
      for (const problem of problems) failures.set(problem.message, problem);
      results.push(value);
    }
    return results.flat();
  }
  let scopes = [root];
  for (const [name, source] of Object.entries(options.for ?? {}))
    scopes = yield* across(scopes, (scope) => itemsOf(scope, source).map((item) => scope.with(name, item)));
  const found = yield* across(scopes, (scope) =>
    options.if === undefined || scope.holds(options.if) ? examine(scope) : [],
  );
  return { found, problems: [...failures.values()], readsBase: root.loads.readsBase };
}

/** The problems of each case. What is found by comparing with the base cannot have been there already. */
export function* caseProblems(
  context: RuleContext,
  options: CaseOptions,
  examine: (scope: Scope) => Problem[],
): Work<Problem[]> {
  const { found, problems, readsBase } = yield* eachCase(context, options, examine);
  return [...found.map((problem) => ({ ...problem, standing: readsBase })), ...problems];
}

/** Where a case points: at `at`, else at the first value that its expressions read, else at its item. */
export function pointedAt(scope: Scope, ...expressions: (string | undefined)[]): Origin | undefined {
  for (const source of expressions) {
    const origin = source === undefined ? undefined : locate(scope, source);
    if (origin) return origin;
  }
  return [...scope.bindings.values()].findLast(({ origin }) => origin?.file === scope.setting.file)?.origin;
}
