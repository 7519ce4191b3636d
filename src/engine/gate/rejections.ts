import { traceFailures } from "../../analysis/traces/failures.js";
import { quoteRejected } from "../../analysis/traces/quote.js";
import { traceStatement } from "../../analysis/traces/statements.js";
import type { RejectedDocument, Trace } from "../../core/trace.js";
import type { Tree } from "../../core/tree.js";
import type { Finding, Withdrawal } from "../../core/verdict.js";
import type { Work } from "../../core/work.js";
import type { RuleContext } from "../contract/rule.js";
import { evidenceDropped, fatesOf } from "../rules/claims/evidence-dropped.js";
import { versionOf } from "../rules/claims/judged-version.js";
import type { Judged } from "./judge.js";
import type { Surroundings, Target } from "./request.js";

/** They must fit in a comment's ledger. */
const MAX_TRACES_A_DOCUMENT = 30;
const MAX_DOCUMENTS = 100;

const isSame = (a: Trace, b: Trace) => a.type === "failure" && a.rule === b.rule && a.words === b.words;

function* tracesOf({ context, problems }: Judged, errors: readonly Finding[], failures: readonly string[]) {
  const version = versionOf(context, failures);
  const aboutStatements = context.kind.rules.flatMap(({ id, rule }) =>
    (rule.category === "citations" || rule.category === "claims") && rule !== evidenceDropped ? id : [],
  );
  const traces: Trace[] = [];
  for (const rule of new Set(version.failures.map((failure) => failure.rule)))
    if (errors.some((error) => error.rule === rule)) traces.push(...(yield* traceFailures(version, rule)));
  if (context.role !== "plan") traces.push(...(yield* traceFailures(version, undefined)));
  for (const error of errors
    .filter(({ rule }) => aboutStatements.includes(rule))
    .slice(0, MAX_TRACES_A_DOCUMENT)) {
    const at = problems.get(error)?.at;
    if (at) traces.push(...(yield* traceStatement(version, error.rule, at)));
  }
  return traces;
}

function* withdrawalsOf({ document, repository }: RuleContext, traces: readonly Trace[]): Work<Withdrawal[]> {
  const withdrawals = new Map<string, Withdrawal>();
  for (const trace of traces) {
    const { rule, line, revision } = trace;
    const text = yield* quoteRejected(repository, document.path, trace);
    withdrawals.set(`${trace.version} ${trace.offset}`, { rule, line, revision, text });
  }
  return [...withdrawals.values()];
}

/** Remembers what documents were rejected for, from one attempt to the next. */
export class Rejections {
  readonly #earlier: readonly RejectedDocument[] | undefined;
  readonly #revision: string | undefined;
  readonly #now: Map<string, RejectedDocument>;

  constructor({ rejected, revision }: Surroundings) {
    this.#earlier = rejected;
    this.#revision = revision;
    this.#now = new Map(rejected?.map((document) => [document.path, document]));
  }

  /** What the next attempt is to be compared with. */
  get documents(): RejectedDocument[] {
    const all = [...this.#now.values()].sort(
      (a, b) => b.traces.length - a.traces.length || (a.path < b.path ? -1 : 1),
    );
    return all.some(({ traces }) => traces.length > 0) ? all.slice(0, MAX_DOCUMENTS) : [];
  }

  /** A document that is new takes over from those of its kind that are gone, so that a rename sheds nothing. */
  *tracesFor({ path }: Target, kind: string, head: Tree): Work<readonly Trace[]> {
    const earlier = this.#earlier ?? [];
    const own = earlier.find((document) => document.path === path);
    if (own) return own.traces;
    const ofKind = earlier.filter((document) => document.kind === kind && document.traces.length > 0);
    const present = yield* head.find(ofKind.map((document) => document.path));
    const gone = ofKind.filter((document) => !present.has(document.path));
    for (const document of gone) this.#now.delete(document.path);
    return gone.flatMap(({ traces }) => traces);
  }

  /** Notes how a document fared, and gives the rejected statements that it no longer makes. */
  *note(judged: Judged, findings: readonly Finding[]): Work<Withdrawal[]> {
    const { context } = judged;
    const entry = context.kind.rules.find(
      ({ rule, severity }) => rule === evidenceDropped && severity !== "off",
    );
    if (!this.#earlier || !entry) return [];
    const options = evidenceDropped.options.parse(entry.options, { jitless: true });
    // A document that does not parse shows nothing of its statements.
    const isReadable = context.document.markdown ?? context.document.data;
    const fates = isReadable ? yield* fatesOf(context, options) : undefined;
    const errors = findings.filter(({ severity }) => severity === "error");
    const added = errors.length > 0 ? yield* tracesOf(judged, errors, options.failures) : [];
    const kept = context.traces.filter(
      (trace) => fates?.get(trace)?.is !== "settled" && !added.some((other) => isSame(other, trace)),
    );
    const hidden = kept.filter((trace) => fates?.get(trace)?.is === "hidden");
    const latest = added.map((trace) => ({ ...trace, revision: this.#revision }));
    const traces = [...new Set([...hidden, ...latest, ...kept])].slice(0, MAX_TRACES_A_DOCUMENT);
    const { path } = context.document;
    this.#now.set(path, { path, kind: context.kind.name, traces });
    return yield* withdrawalsOf(
      context,
      traces.filter((trace) => fates?.get(trace)?.is === "withdrawn"),
    );
  }
}
