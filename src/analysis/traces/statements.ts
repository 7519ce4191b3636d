import lists from "virtual:data/repairs/words";
import type { Document } from "../../core/document.js";
import { type Span, spanAt, spansWithin } from "../../core/source.js";
import type { StatementTrace, Trace } from "../../core/trace.js";
import type { Work } from "../../core/work.js";
import { findMentions } from "../citations/find/find.js";
import { statementsOf } from "../claims/statements.js";
import { sectionAt, settingOf } from "../claims/titles.js";
import { findPhrase } from "../document/phrases.js";
import { blanked } from "../document/prose.js";
import { SAME_WORDS, shareIn, tokensOf, unpackMarks } from "./marks.js";
import { type Unit, unitFrom, unitsOf } from "./units.js";
import { backingIn, digestOf, type Fate, placeOf, type Version } from "./version.js";

/** The share of its words by which a statement is known again beside the name that it had. */
const SAME_WORDS_WITH_NAME = 0.3;
const NEGATION_REACH = 3;
const MAX_LIKENESSES = 50;
const MAX_FILES_A_STATEMENT = 8;

type Standing = "faulty" | "backed" | "retracted" | "bare";

const byStart = (a: Span, b: Span) => a.start - b.start;

/** How many things in its layout show that a statement is not of finished work. */
function openSignsAt(document: Document, { start }: Span): number {
  const type = spanAt(statementsOf(document), start)?.type;
  const { isUnclaimed } = settingOf(sectionAt(document.markdown?.sections ?? [], start));
  return Number(type === "open-task" || type === "failed-row") + Number(isUnclaimed);
}

function hedgesIn(document: Document, unit: Unit, words: readonly string[]): number {
  const { marker } = unitsOf(document);
  const text = `${unit.keys} ${blanked(document, unit, findMentions(document).files)}`.replaceAll("’", "'");
  let phrases = 0;
  for (let rest = text, found; (found = findPhrase(rest, lists.retractions)); phrases++)
    rest = rest.slice(found.index + found[0].length);
  const tokens = tokensOf(text);
  const negations = tokens.filter(
    (token, at) =>
      lists.negations.includes(token) &&
      tokens.slice(at + 1, at + 1 + NEGATION_REACH).some((next) => words.includes(marker.word(next))),
  );
  const isStruckOut = /^(?:\[.\] )?~~.*~~\W*$/s.test(text.trim());
  return phrases + negations.length + Number(isStruckOut) + openSignsAt(document, unit);
}

const isRetracted = (document: Document, unit: Unit, { words, hedges }: StatementTrace) =>
  hedgesIn(document, unit, unpackMarks(words)) > hedges;

/**
 * Whether a citation's statement was rejected, and is now an open task, a failed row or a next step.
 * Words alone do not count here, since an excuse can use them too.
 */
export function isReopened(
  document: Document,
  cited: Span & { path: string },
  traces: readonly Trace[],
): boolean {
  if (traces.length === 0) return false;
  const units = unitsOf(document);
  const unit = unitFrom(units, cited.start);
  if (!unit || openSignsAt(document, unit) === 0) return false;
  return traces.some(
    (trace) =>
      trace.type === "statement" &&
      trace.name === units.marker.name(cited.path) &&
      shareIn(unpackMarks(trace.words), unit.words) >= SAME_WORDS &&
      isRetracted(document, unit, trace),
  );
}

function looseFiles(version: Version, unit: Unit, rule: string | undefined): string[] {
  const backing = backingIn(version, unit, rule).sort(byStart);
  return spansWithin(findMentions(version.document).files, unit)
    .filter(({ start }) => !spanAt(backing, start) && !spanAt(version.citations, start))
    .map(({ path }) => path);
}

function* longestOf(version: Version, paths: readonly string[]): Work<number | undefined> {
  const lengths: number[] = [];
  for (const path of paths.slice(0, MAX_FILES_A_STATEMENT))
    lengths.push((yield* version.linesOf(path)) ?? -1);
  return lengths.some((length) => length >= 0) ? Math.max(...lengths) : undefined;
}

function* isBacked(version: Version, unit: Unit, trace: StatementTrace, isLoose: boolean): Work<boolean> {
  const backing = backingIn(version, unit, trace.rule).length;
  const files = looseFiles(version, unit, trace.rule);
  if (isLoose) {
    const { marker } = unitsOf(version.document);
    const length = yield* longestOf(
      version,
      files.filter((path) => marker.name(path) === trace.name),
    );
    return length !== undefined && (backing > trace.backing || length >= (trace.lines ?? Infinity));
  }
  if (backing > 0 || backingIn(version, unit.whole, trace.rule).length > trace.nearby) return true;
  return (unit.isList || files.length > trace.files) && (yield* longestOf(version, files)) !== undefined;
}

/** Whether the name stands in the statement outside every citation and claim that holds. */
function isLooseIn(version: Version, unit: Unit, { name, rule }: StatementTrace): boolean {
  if (name === undefined) return false;
  const text = blanked(version.document, unit, backingIn(version, unit, rule).sort(byStart));
  return unitsOf(version.document).marker.holdsName(text, name);
}

function* standingOf(version: Version, unit: Unit, trace: StatementTrace): Work<Standing> {
  const { marker } = unitsOf(version.document);
  const isLoose = isLooseIn(version, unit, trace);
  const isMeant = (name: string) => !isLoose || marker.name(name) === trace.name;
  const cited = spansWithin(version.citations, unit).filter(({ path }) => isMeant(path));
  const claimed = spansWithin(version.claims, unit).filter(({ text }) => isMeant(text));
  // A false claim only warns, so it cannot stand in for the dead citation that it was made from.
  const isFaulty =
    cited.some(({ holds, doubt, stale, status }) => !holds && !doubt && !stale && status !== "external") ||
    claimed.some(({ status, type }) => status === "contradicted" && trace.rule === `claim-${type}`);
  const hasHedged = isRetracted(version.document, unit, trace);
  if (isFaulty) return hasHedged && openSignsAt(version.document, unit) > 0 ? "retracted" : "faulty";
  // The author cannot be blamed for evidence that has become unavailable.
  const isStillClaimed = trace.name === undefined && claimed.some(({ type }) => type === "tests");
  if (isStillClaimed || (yield* isBacked(version, unit, trace, isLoose))) return "backed";
  // A reviewer can follow a link to another repository.
  const isLinked = cited.some(({ mention, status }) => mention.permalink && status === "external");
  return isLinked || hasHedged ? "retracted" : "bare";
}

/** The statements that may be the traced one, likeliest first. */
function* likenesses(version: Version, trace: StatementTrace): Work<{ unit: Unit; standing: Standing }[]> {
  const { all, marker } = unitsOf(version.document);
  const words = unpackMarks(trace.words);
  const scored = all.flatMap((unit) => {
    const share = shareIn(words, unit.words);
    const isNamed =
      trace.name !== undefined &&
      (share >= SAME_WORDS_WITH_NAME || trace.rule === "citation-file") &&
      marker.holdsName(version.document.source.slice(unit), trace.name);
    const isAlike = words.length > 1 && share >= SAME_WORDS;
    return isNamed || isAlike ? { unit, score: share + Number(isNamed) } : [];
  });
  const found = [];
  for (const { unit } of scored.sort((a, b) => b.score - a.score).slice(0, MAX_LIKENESSES))
    found.push({ unit, standing: yield* standingOf(version, unit, trace) });
  return found;
}

/** Traces the statement around a false citation or claim. */
export function* traceStatement(version: Version, rule: string, at: Span): Work<StatementTrace[]> {
  const units = unitsOf(version.document);
  const unit = unitFrom(units, at.start);
  if (!unit) return [];
  const citation = spanAt(version.citations, at.start);
  const claim = spanAt(version.claims, at.start);
  const isAboutTests = claim?.type === "tests";
  // Like a path, a name is no part of what is said: the statement must be known again without it.
  const { document } = version;
  const words =
    claim?.type === "name"
      ? units.marker.words(blanked(document, unit, findMentions(document).files, [claim]))
      : unit.words;
  const place = placeOf(version, { ...unit, words }, rule);
  const trace: StatementTrace = {
    type: "statement",
    rule,
    version: digestOf(version),
    ...place,
    name: isAboutTests
      ? undefined
      : units.marker.name(citation?.path ?? claim?.text ?? version.document.source.slice(at)),
    lines: citation?.holds ? undefined : Math.max(0, ...(citation?.ranges.flat() ?? [])),
    code: isAboutTests ? yield* version.code() : undefined,
    nearby: backingIn(version, unit.whole, rule).length,
    files: looseFiles(version, unit, rule).length,
    hedges: hedgesIn(document, unit, unpackMarks(place.words)),
    bareTwins: 0,
    backedTwins: 0,
  };
  const twins = (yield* likenesses(version, trace)).filter((twin) => twin.unit !== unit);
  const countOf = (wanted: Standing) => twins.filter(({ standing }) => standing === wanted).length;
  return [{ ...trace, bareTwins: countOf("bare"), backedTwins: countOf("backed") }];
}

/** `taken` holds the statements that other traces have been matched with. */
export function* fateOfStatement(version: Version, trace: StatementTrace, taken: Set<Span>): Work<Fate> {
  // The same text can only fare better because the code or the policy changed.
  if (trace.version === digestOf(version)) return { is: "settled" };
  if (trace.name === undefined && (!trace.code || trace.code !== (yield* version.code())))
    return { is: "settled" };
  const found = yield* likenesses(version, trace);
  const having = (wanted: Standing) => found.filter(({ standing }) => standing === wanted);
  const bare = having("bare");
  if (bare.length > trace.bareTwins) {
    const at = (bare.find(({ unit }) => !taken.has(unit)) ?? bare[0])?.unit;
    if (at) return { is: "hidden", at };
  }
  const isThere = having("faulty").length > 0 || having("backed").length > trace.backedTwins;
  return { is: isThere ? "settled" : "withdrawn" };
}
