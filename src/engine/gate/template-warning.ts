import type { Finding } from "../../core/verdict.js";
import { count } from "../../core/words.js";
import type { Kind } from "../contract/rule.js";

const MAX_SPELLED_OUT = 6;
/** A value that the toolkit cannot act on matters most, then a missing section, then the rest. */
const BY_WEIGHT = ["required-sections", "one-of"];

/** Joins a document's warnings about its template into one, under the rule of the weightiest. */
export function withOneTemplateWarning(findings: readonly Finding[], kind: Kind): readonly Finding[] {
  if (!kind.singleWarning) return findings;
  const weights = new Map(
    kind.rules
      .filter(({ rule }) => rule.category === "structure" || BY_WEIGHT.includes(rule.id))
      .map(({ id, rule }) => [id, BY_WEIGHT.indexOf(rule.id)]),
  );
  const departures = findings
    .filter(({ rule, severity }) => severity === "warning" && weights.has(rule))
    .toSorted((a, b) => (weights.get(b.rule) ?? 0) - (weights.get(a.rule) ?? 0));
  const [first] = departures;
  if (!first || departures.length === 1) return findings;
  const shown = departures.slice(0, MAX_SPELLED_OUT);
  const rest = departures.length - shown.length;
  const joined = (key: "message" | "fix") => [...new Set(shown.map((finding) => finding[key]))].join(" ");
  const message =
    joined("message") + (rest > 0 ? ` It departs from its template in ${count(rest, "more way")}.` : "");
  const folded = new Set(departures);
  return [...findings.filter((finding) => !folded.has(finding)), { ...first, message, fix: joined("fix") }];
}
