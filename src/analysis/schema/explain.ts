import type { ErrorObject } from "ajv";
import { distance } from "fastest-levenshtein";
import type { DataPath } from "../../core/document.js";
import { groupBy, isRecord, valueAt } from "../../core/objects.js";
import { count, didYouMean, quote, series } from "../../core/words.js";
import { normalKey } from "../document/fields.js";
import {
  adviceIn,
  choices,
  describeValue,
  dotted,
  expectation,
  labelOf,
  shapeOf,
  typeWords,
} from "./wording.js";

/** One mistake in some data. */
export interface Fault {
  /** The value that is wrong or missing. */
  path: DataPath;
  /** The key to point at, where the value is not the thing to change. */
  key?: DataPath;
  sort: "missing" | "key" | "type" | "choice" | "value";
  message: string;
  fix: string;
  /** For `type`, `choice` and `value`: what would pass. */
  expected?: string;
  allowed?: readonly unknown[];
}

function pathOf(pointer: string, root: unknown): DataPath {
  const path: (string | number)[] = [];
  for (const part of pointer.split("/").slice(1)) {
    const key = part.replaceAll("~1", "/").replaceAll("~0", "~");
    path.push(Array.isArray(valueAt(root, path)) ? Number(key) : key);
  }
  return path;
}

const declaredKeys = ({ parentSchema }: ErrorObject): string[] => [
  ...Object.keys(parentSchema?.properties ?? {}),
  ...(parentSchema?.required ?? []),
];

/** Stricter than a suggestion, since extra keys are allowed and may well be meant. */
export function isMisspelling(written: string, wanted: string): boolean {
  const [a, b] = [normalKey(written.slice(0, 100)), normalKey(wanted)];
  const isSwap = a.length === b.length && a.split("").toSorted().join("") === b.split("").toSorted().join("");
  return distance(a, b) <= (b.length > 8 || isSwap ? 2 : b.length > 3 ? 1 : 0);
}

function missingKey(error: ErrorObject, parent: DataPath): Fault {
  const name = String(error.params.missingProperty);
  const path = [...parent, name];
  const declared = new Set(declaredKeys(error));
  const typo = Object.keys(error.data ?? {}).find((key) => !declared.has(key) && isMisspelling(key, name));
  const message = `${labelOf(path)} is missing.`;
  if (typo !== undefined) {
    const fix = `Rename ${quote(typo)} to ${quote(name)}.`;
    return { path, key: [...parent, typo], sort: "missing", message, fix };
  }
  const schema = valueAt(error.parentSchema, ["properties", name]);
  const shape = shapeOf(schema);
  return { path, sort: "missing", message, fix: `Add it${shape ? `, as ${shape}` : ""}.${adviceIn(schema)}` };
}

function unwantedKey(path: DataPath, known: readonly string[]): Fault {
  const allowed = known.length > 0 ? `, or use ${choices(known)}` : "";
  return {
    path,
    key: path,
    sort: "key",
    message: `The key ${labelOf(path)} is not allowed.${didYouMean(String(path.at(-1)), known)}`,
    fix: `Remove it${allowed}.`,
  };
}

function wrongValue(
  root: unknown,
  fault: Pick<Fault, "path" | "sort" | "allowed"> & { expected: string },
  advice: string,
  found = describeValue(valueAt(root, fault.path)),
): Fault {
  const value = valueAt(root, fault.path);
  const isScalar = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  const twin = fault.allowed?.find((choice) => isScalar && String(choice) === String(value));
  const hint = typeof value === "string" ? didYouMean(value, fault.allowed?.map(String) ?? []) : "";
  const needsQuotes = isScalar && typeof value !== "string" && fault.expected.startsWith("text");
  const isQuoted =
    fault.sort === "type" && /^(?:true|false|-?[\d.]+)$/.test(typeof value === "string" ? value : "");
  if (twin !== undefined || isQuoted || (fault.sort === "type" && needsQuotes)) {
    const [sort, how] = typeof value === "string" ? ["the text", "without"] : ["the unquoted value", "in"];
    const message = `${labelOf(fault.path)} is ${sort} ${found}.`;
    return { ...fault, message, fix: `Use ${fault.expected}, ${how} quotes.${advice}` };
  }
  const isPair = isRecord(value) && Object.keys(value).length === 1 && fault.expected === "text";
  const colon = isPair ? " In YAML, text with a colon needs quotes." : "";
  const sort = fault.sort === "type" ? typeWords(value) : "";
  return {
    ...fault,
    message: `${labelOf(fault.path)} is ${sort}${found}.${hint}`,
    fix: `Use ${fault.expected}.${colon}${advice}`,
  };
}

function faultOf(error: ErrorObject, root: unknown): Fault[] {
  const { keyword, params, data, parentSchema } = error;
  const path = pathOf(error.instancePath, root);
  if (keyword === "if") return [];
  if ("missingProperty" in params) return [missingKey(error, path)];
  const extra = params.additionalProperty ?? params.unevaluatedProperty;
  if (extra !== undefined) return [unwantedKey([...path, extra], declaredKeys(error))];
  if (keyword === "false schema") return [unwantedKey(path, [])];
  const allowed = keyword === "const" ? [params.allowedValue] : params.allowedValues;
  const sort = allowed ? "choice" : keyword === "type" ? "type" : "value";
  const length = keyword.endsWith("Length") && data ? Array.from(data as string).length : undefined;
  const ambiguity = keyword === "oneOf" ? "valid in more than one way" : undefined;
  const found = length === undefined ? ambiguity : `${count(length, "character")} long`;
  return [
    wrongValue(root, { path, sort, allowed, expected: expectation(error) }, adviceIn(parentSchema), found),
  ];
}

const allOf = (faults: readonly Fault[]) =>
  series([...new Set(faults.map(({ path }) => labelOf(path)))], "and");

/** One fault for alternatives that all fail at the same value. */
function merged(faults: readonly Fault[], root: unknown, advice: string): Fault {
  const allowed = faults.flatMap((fault) => fault.allowed ?? []);
  const others = faults.flatMap((fault) => (fault.allowed ? [] : (fault.expected ?? [])));
  const expected = series([...(allowed.length > 0 ? [choices(allowed)] : []), ...new Set(others)], "or");
  const sort = faults.every((fault) => fault.sort === "type") ? "type" : "choice";
  return wrongValue(root, { path: faults[0]?.path ?? [], sort, allowed, expected }, advice);
}

/** The faults of the alternative that the author most likely meant. */
function meantBranch(error: ErrorObject, branches: readonly Fault[][], root: unknown): Fault[] {
  const path = pathOf(error.instancePath, root);
  const advice = adviceIn(error.parentSchema);
  const isHere = (fault: Fault) => fault.path.length === path.length && fault.expected !== undefined;
  const fitting = branches.filter(
    (faults) => !faults.some((fault) => isHere(fault) && fault.sort === "type"),
  );
  if (fitting.every((faults) => faults.some(isHere))) {
    const pool = fitting.length > 0 ? fitting : branches;
    return [
      merged(
        pool.flatMap((faults) => faults.find(isHere) ?? []),
        root,
        advice,
      ),
    ];
  }
  const shaped = fitting.filter((faults) => !faults.some(isHere));
  const tags = shaped.map((faults) =>
    faults.filter((fault) => fault.sort === "choice" && fault.path.length === path.length + 1),
  );
  // A key whose value rules out every alternative is the one that tells them apart.
  const tag = [...groupBy(tags.flat(), (fault) => dotted(fault.path)).values()].find(
    (faults) => shaped.length > 1 && faults.length === shaped.length,
  );
  if (tag) return [merged(tag, root, advice)];
  const tagged = shaped.filter((_, index) => tags[index]?.length === 0);
  const candidates = tagged.length > 0 ? tagged : shaped;
  const isAbsence = (fault: Fault) =>
    fault.sort === "missing" && !fault.key && fault.path.length === path.length + 1;
  const begun = candidates.filter((faults) => !faults.every(isAbsence));
  if (begun.length === 0 && candidates.length > 1) {
    const options = series([...new Set(candidates.map(allOf))], "or");
    return [
      {
        path,
        sort: "value",
        message: `${labelOf(path)} needs ${options}.`,
        fix: `Add one of them.${advice}`,
      },
    ];
  }
  const cost = (faults: readonly Fault[]) => faults.length + faults.filter(isAbsence).length;
  return (begun.length > 0 ? begun : candidates).toSorted((a, b) => cost(a) - cost(b))[0] ?? [];
}

function branchFaults(error: ErrorObject, branches: readonly ErrorObject[][], root: unknown): Fault[] {
  if (error.keyword === "propertyNames") {
    const cause = branches.at(-1)?.at(-1);
    const name = cause?.propertyName ?? (typeof cause?.data === "string" ? cause.data : "");
    const fault = unwantedKey([...pathOf(error.instancePath, root), name], []);
    return [cause ? { ...fault, fix: `Name it with ${expectation(cause)}.` } : fault];
  }
  if (error.keyword === "contains" || branches.some((errors) => errors.length === 0))
    return faultOf(error, root);
  const faults = meantBranch(
    error,
    branches.map((errors) => explainErrors(errors, root)),
    root,
  );
  return faults.length > 0 ? faults : faultOf(error, root);
}

const RANKS: readonly Fault["sort"][] = ["missing", "key", "choice", "type", "value"];

/** One fault a value, and one for a misspelt key that is both missing and unknown. */
export function distinct(faults: readonly Fault[]): Fault[] {
  const byRank = faults.toSorted((a, b) => RANKS.indexOf(a.sort) - RANKS.indexOf(b.sort));
  const first = new Set<string>();
  const kept = new Set(
    byRank.filter(({ path, key }) => {
      const places = [path, key ?? path].map((place) => JSON.stringify(place));
      const isNew = places.every((place) => !first.has(place));
      for (const place of places) first.add(place);
      return isNew;
    }),
  );
  return faults.filter((fault) => kept.has(fault));
}

/** Ajv's errors as one fault for each mistake. */
export function explainErrors(errors: readonly ErrorObject[], root: unknown): Fault[] {
  const groups: Fault[][] = [];
  for (let index = errors.length - 1; index >= 0; index--) {
    const error = errors[index] as ErrorObject;
    const back: number[] | undefined = error.params.starts;
    if (!back) {
      groups.push(faultOf(error, root));
      continue;
    }
    const starts = back.map((steps) => index - steps);
    const branches = starts.map((start, branch) => errors.slice(start, starts[branch + 1] ?? index));
    groups.push(branchFaults(error, branches, root));
    // `propertyNames` reports after each bad name, so only its last branch is this error's.
    index = (error.keyword === "propertyNames" ? starts.at(-1) : starts[0]) ?? index;
  }
  return distinct(groups.reverse().flat());
}
