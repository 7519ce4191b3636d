import { groupBy } from "../../core/objects.js";
import type { FileResult } from "../../core/verdict.js";
import type { Category } from "../../engine/contract/rule.js";
import type { Policy } from "../../engine/policy/policy.js";

export const PASSING_SHARE = 0.9;

/** These judge what a document says, whatever its kind. */
const isAboutContent = (category: Category | undefined) =>
  category === "citations" || category === "claims" || category === "screening";

/** The rules of form that a document has an error from. */
export const formErrors = ({ findings, kind }: FileResult, policy: Policy): Set<string> =>
  new Set(
    findings.flatMap(({ rule, severity }) =>
      severity === "error" && !isAboutContent(policy.categoryOf(rule, kind)) ? rule : [],
    ),
  );

export interface Lenience {
  kind: string;
  rule: string;
  broken: number;
  documents: number;
}

/**
 * The rules that start as warnings, because the team does not keep them yet. One document that breaks
 * a built-in rule is a finding, not a habit; a derived kind has no such claim on the team.
 */
export function leniencesFor(files: readonly FileResult[], policy: Policy): Lenience[] {
  return [...groupBy(files, ({ kind }) => kind)].flatMap(([kind, results]) => {
    const habit = policy.config.kinds?.[kind] ? 1 : 2;
    const mayWarn = new Set(policy.kind(kind).rules.flatMap(({ id }) => (id === "syntax" ? [] : id)));
    const errors = results.map((file) => [...formErrors(file, policy)].filter((rule) => mayWarn.has(rule)));
    const byCount = [...groupBy(errors.flat(), (rule) => rule)].toSorted(
      ([, a], [, b]) => b.length - a.length,
    );
    const lowered = new Set<string>();
    return byCount.flatMap(([rule, { length: broken }]) => {
      const passing = errors.filter((rules) => rules.every((other) => lowered.has(other)));
      if (broken < habit || passing.length >= results.length * PASSING_SHARE) return [];
      lowered.add(rule);
      return [{ kind, rule, broken, documents: results.length }];
    });
  });
}
