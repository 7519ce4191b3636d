import { cite } from "../../analysis/citations/cite.js";
import { findField } from "../../analysis/document/fields.js";
import { tokenizerFor } from "../../analysis/document/tokens.js";
import { screen } from "../../analysis/screening/screen.js";
import type { Document } from "../../core/document.js";
import { valueAt } from "../../core/objects.js";
import type { CitationResult, FileResult, Finding } from "../../core/verdict.js";
import { clip, printable } from "../../core/words.js";
import { together, type Work } from "../../core/work.js";
import type { Claim, Kind, Problem, RuleContext } from "../contract/rule.js";
import { withoutEchoes } from "./echoes.js";
import { FindingWriter } from "./findings.js";

const AGENT_FIELDS = ["agent", "from_agent", "from", "spawning_agent"];

/** A rule's context, less what is worked out from the document. */
export type Scene = Omit<
  RuleContext,
  | "document"
  | "kind"
  | "role"
  | "citations"
  | "screening"
  | "tokens"
  | "countTokens"
  | "recordClaim"
  | "found"
>;

export interface Judged extends Pick<FileResult, "findings" | "citations" | "claims"> {
  measures: Pick<FileResult, "agent" | "tokens" | "budget">;
  context: RuleContext;
  /** What each finding was written from. */
  problems: ReadonlyMap<Finding, Problem>;
  writer: FindingWriter;
}

function* asWork(result: Problem[] | Work<Problem[]>): Work<Problem[]> {
  return Array.isArray(result) ? result : yield* result;
}

/** Runs a kind's rules on one document. */
export function* judge(document: Document, kind: Kind, scene: Scene): Work<Judged> {
  const countTokens = yield* tokenizerFor(document.source.text, scene.settings.tokenizer);
  const screening = yield* screen(document);
  const citations = yield* cite(document, scene.repository, scene.settings.citations, kind.role === "plan");
  const tokens = countTokens(document.source.text);
  const claims: Claim[] = [];
  const recordClaim = (claim: Claim) => void claims.push(claim);
  const facts = { document, kind, role: kind.role ?? "record", citations, screening, tokens };
  const problems: (Problem & { rule: string })[] = [];
  const context: RuleContext = { countTokens, recordClaim, found: { claims, problems }, ...scene, ...facts };

  const isUnreadable = document.format !== "markdown" && !document.data;
  const active = kind.rules.flatMap((entry) =>
    entry.severity === "off" || (isUnreadable && !entry.rule.readsRawText)
      ? []
      : [{ ...entry, severity: entry.severity }],
  );
  const results = new Map<(typeof active)[number], Problem[]>();
  for (const isLast of [false, true]) {
    const round = active.filter(({ rule }) => Boolean(rule.runsLast) === isLast);
    const checks = round.map(({ rule, options }) => asWork(rule.check(context, options)));
    const found = withoutEchoes(round, yield* together(checks));
    for (const [index, entry] of round.entries()) {
      results.set(entry, found[index] ?? []);
      for (const problem of found[index] ?? []) problems.push({ ...problem, rule: entry.id });
    }
  }

  // A config can add phrases that only the rule knows of.
  const flagged = [...results].flatMap(([{ rule }, found]) => (rule.id === "prompt-injection" ? found : []));
  const hidden = [...screening.secrets, ...screening.injections, ...flagged.flatMap(({ at }) => at ?? [])];
  const writer = new FindingWriter(document.source, hidden);
  const written = new Map(
    [...results].flatMap(([{ id, severity }, found]) =>
      found.map((problem) => [writer.write(id, severity, problem), problem] as const),
    ),
  );
  const author = findField(document, AGENT_FIELDS);
  const agent = author?.isCollection ? undefined : author?.value;
  const budget = valueAt(active.find(({ id }) => id === "token-budget")?.options, ["max"]);
  return {
    measures: {
      ...(agent && { agent: clip(printable(writer.conceal(agent)), 80) }),
      tokens,
      ...(typeof budget === "number" && { budget }),
    },
    findings: [...written.keys()],
    citations: citations.map(({ start, path, ranges, resolved, status, quote, when }): CitationResult => {
      const { line, column } = document.source.position(start);
      return {
        line,
        column,
        path: writer.conceal(path),
        ranges,
        ...(resolved !== undefined && { resolved }),
        status,
        ...(quote && { quote }),
        ...(when && { when }),
      };
    }),
    claims: claims.toSorted((a, b) => a.at.start - b.at.start).map((claim) => writer.writeClaim(claim)),
    context,
    problems: written,
    writer,
  };
}
