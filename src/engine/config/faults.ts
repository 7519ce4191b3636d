import packs from "virtual:packs";
import type * as z from "zod";
import type { DataPath } from "../../core/document.js";
import { valueAt } from "../../core/objects.js";
import { didYouMean, quote, series, typeName } from "../../core/words.js";

/** A mistake in the config, at a path of keys. */
export interface ConfigFault {
  path: DataPath;
  onKey?: boolean;
  message: string;
  fix: string;
}

export function unknownName(
  path: DataPath,
  noun: string,
  name: string,
  known: readonly string[],
): ConfigFault {
  const choices =
    known.length <= 30 ? `Use one of: ${known.join(", ")}.` : "`handoff-gate explain` lists them.";
  return {
    path,
    message: `Unknown ${noun} ${quote(name)}.${didYouMean(name, known)}`,
    fix: known.length === 0 ? "Remove it." : choices,
  };
}

type Issue = z.core.$ZodIssue;

/** The keys that the schema allows at a path. */
function keysAt(schema: z.core.$ZodType, path: DataPath): string[] {
  const definition = (schema as z.core.$ZodTypes)._zod.def;
  const [key, ...rest] = path;
  if ("innerType" in definition) return keysAt(definition.innerType, path);
  if (definition.type === "pipe") return keysAt(definition.in, path);
  if (definition.type === "union") return definition.options.flatMap((option) => keysAt(option, path));
  if (definition.type === "array") return keysAt(definition.element, rest);
  if (definition.type === "record") return keysAt(definition.valueType, rest);
  if (definition.type !== "object") return [];
  if (key === undefined) return Object.keys(definition.shape);
  const child = definition.shape[key];
  return child ? keysAt(child, rest) : [];
}

function choicesOf(issue: Issue): string[] {
  if (issue.code === "invalid_value") return issue.values.map(String);
  return issue.code === "invalid_union" ? issue.errors.flat().flatMap(choicesOf) : [expectation(issue)];
}

const isBuiltInRule = (id: string) =>
  packs.some((pack) => Object.values(pack.kinds ?? {}).some((kind) => Object.hasOwn(kind.rules ?? {}, id)));

function unknownKey(path: DataPath, key: string, known: readonly string[]): ConfigFault {
  const fault = { ...unknownName([...path, key], "key", key, known), onKey: true };
  return known.includes("rules") && isBuiltInRule(key)
    ? { ...fault, fix: "It is a rule: put it under `rules:`." }
    : fault;
}

function expectation(issue: Issue): string {
  if (issue.code === "invalid_type") return typeName(issue.expected);
  if (issue.code === "invalid_value" || issue.code === "invalid_union") return series(choicesOf(issue), "or");
  if (issue.code === "too_small" && issue.origin !== "number") return "a value that is not empty";
  if (issue.code === "too_small") return `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
  if (issue.code === "too_big") return `at most ${issue.maximum}`;
  return "another value";
}

/** The branch of a union that has the value's own shape explains the mistake best. */
function meantBranch(issue: z.core.$ZodIssueInvalidUnion, value: unknown): Issue[] | undefined {
  const isWrongShape = ({ code, path }: Issue) =>
    path.length === 0 && (code === "invalid_type" || (code === "invalid_value" && typeof value !== "string"));
  return issue.errors.find((branch) => !branch.some(isWrongShape));
}

/** Validation issues as faults that say what was found and what is allowed. */
export function faultsOf(
  schema: z.ZodType,
  input: unknown,
  issues: readonly Issue[],
  under: DataPath = [],
): ConfigFault[] {
  return issues.flatMap((issue): ConfigFault[] => {
    const path = [...under, ...(issue.path as DataPath)];
    const value = valueAt(input, path);
    const label = path.length === 0 ? "The config" : quote(path.join("."));
    const branch = issue.code === "invalid_union" && meantBranch(issue, value);
    if (branch) return faultsOf(schema, input, branch, path);
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => unknownKey(path, key, keysAt(schema, path)));
    }
    if (issue.code === "invalid_key") {
      return [
        {
          path,
          onKey: true,
          message: `${label} is not a valid name.`,
          fix: issue.issues[0]?.message ?? "Rename it.",
        },
      ];
    }
    if (issue.code === "custom" || issue.code === "invalid_format") {
      return [{ path, message: `${label} is not valid.`, fix: issue.message }];
    }
    if (value === undefined)
      return [{ path, message: `${label} is missing.`, fix: `Add it, as ${expectation(issue)}.` }];
    if (value === null)
      return [{ path, message: `${label} is empty.`, fix: `Remove it, or give it ${expectation(issue)}.` }];
    const isListWanted = issue.code === "invalid_type" && issue.expected === "array";
    const how = isListWanted ? ": start each entry with `- `" : "";
    const hint =
      issue.code === "invalid_value" && typeof value === "string"
        ? didYouMean(value, issue.values.map(String))
        : "";
    return [
      {
        path,
        message: `${label} cannot be ${quote(JSON.stringify(value), 60)}.${hint}`,
        fix: `Use ${expectation(issue)}${how}.`,
      },
    ];
  });
}
