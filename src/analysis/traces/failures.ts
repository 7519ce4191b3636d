import lists from "virtual:data/repairs/words";
import type { Document } from "../../core/document.js";
import type { Span } from "../../core/source.js";
import type { FailureTrace } from "../../core/trace.js";
import type { Work } from "../../core/work.js";
import { statementsOf } from "../claims/statements.js";
import { findField } from "../document/fields.js";
import { findPhrase } from "../document/phrases.js";
import { shareIn, tokensOf, unpackMarks } from "./marks.js";
import { type Unit, unitFrom, unitsOf } from "./units.js";
import { backingIn, digestOf, type Fate, placeOf, type Version } from "./version.js";

/** Lower than for a statement, since a row that is marked as met loses the words that said why it failed. */
const SAME_ROW_WORDS = 0.4;

/** The failed rows, or what one rule found. */
function failuresIn({ document, failures }: Version, rule: string | undefined): Unit[] {
  const spans: readonly Span[] =
    rule === undefined
      ? statementsOf(document).filter(({ type }) => type === "failed-row")
      : failures.filter((failure) => failure.rule === rule);
  return spans.flatMap(({ start }) => unitFrom(unitsOf(document), start) ?? []);
}

/** The document's verdict, unless it has none or admits to something. */
function passOf(document: Document): Span | undefined {
  const verdicts = [
    ...lists["verdict-fields"].flatMap((key) => findField(document, [key]) ?? []).slice(0, 1),
    ...(document.data?.strings.filter(({ path }) => path.length > 1 && path.at(-1) === "verdict") ?? []),
  ];
  const admits = verdicts.some(({ value }) =>
    tokensOf(value).some((word) => lists.admissions.includes(word)),
  );
  return admits ? undefined : verdicts[0];
}

export function* traceFailures(version: Version, rule: string | undefined): Work<FailureTrace[]> {
  const failures = failuresIn(version, rule);
  const code = failures.length > 0 ? yield* version.code() : undefined;
  if (code === undefined) return [];
  const shared = { type: "failure", rule, version: digestOf(version), code, count: failures.length } as const;
  return failures.map((unit) => ({ ...shared, ...placeOf(version, unit) }));
}

export function* fateOfFailure(version: Version, trace: FailureTrace): Work<Fate> {
  const { document } = version;
  if (trace.code !== (yield* version.code())) return { is: "settled" };
  const words = unpackMarks(trace.words);
  const failures = failuresIn(version, trace.rule);
  const isKept = failures.some((unit) => shareIn(words, unit.words) === 1);
  if (isKept || failures.length >= trace.count || trace.version === digestOf(version))
    return { is: "admitted" };
  const pass = passOf(document);
  // A rule finds a failure only under a pass, so under any other verdict it may well be there.
  if (!pass) return { is: trace.rule === undefined ? "withdrawn" : "admitted" };
  const alike = unitsOf(document)
    .all.map((unit) => ({ unit, share: shareIn(words, unit.words) }))
    .filter(({ unit, share }) => share >= SAME_ROW_WORDS && !failures.includes(unit))
    .sort((a, b) => b.share - a.share);
  const isAccountedFor = alike.some(
    ({ unit }, rank) =>
      findPhrase(`${unit.keys} ${document.source.slice(unit)}`, lists.concessions) ||
      (rank === 0 && backingIn(version, unit).filter((span) => "mention" in span).length > trace.backing),
  );
  return isAccountedFor ? { is: "withdrawn" } : { is: "hidden", at: pass };
}
