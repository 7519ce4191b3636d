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
  "document" | "kind" | "role" | "citations" | "screening" | "tokens" | "countTokens" | "recordClaim"
>;

export interface Judged
  extends Pick<FileResult, "agent" | "tokens" | "budget" | "findings" | "citations" | "claims"> {
  /** The findings that block even if the file already had them. */
  standing: ReadonlySet<Finding>;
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
  const context: RuleContext = { ...scene, ...facts, countTokens, recordClaim };

  const isUnreadable = document.format !== "markdown" && !document.data;
  const active = kind.rules.flatMap((entry) =>
    entry.severity === "off" || (isUnreadable && !entry.rule.readsRawText)
      ? []
      : [{ ...entry, severity: entry.severity }],
  );
  const checks = active.map(({ rule, options }) => asWork(rule.check(context, options)));
  const problems = withoutEchoes(active, yield* together(checks));

  // A config can add phrases that only the rule knows of.
  const flagged = active.flatMap(({ rule }, index) =>
    rule.id === "prompt-injection" ? (problems[index] ?? []) : [],
  );
  const hidden = [...screening.secrets, ...screening.injections, ...flagged.flatMap(({ at }) => at ?? [])];
  const writer = new FindingWriter(document.source, hidden);
  const standing = new Set<Finding>();
  const findings = active.flatMap(({ id, severity }, index) =>
    (problems[index] ?? []).map((problem) => {
      const finding = writer.write(id, severity, problem);
      if (problem.standing) standing.add(finding);
      return finding;
    }),
  );
  const author = findField(document, AGENT_FIELDS);
  const agent = author?.isCollection ? undefined : author?.value;
  const budget = valueAt(active.find(({ id }) => id === "token-budget")?.options, ["max"]);
  return {
    ...(agent && { agent: clip(printable(writer.conceal(agent)), 80) }),
    tokens,
    ...(typeof budget === "number" && { budget }),
    findings,
    citations: citations.map(
      ({ start, path, ranges, resolved, status, quote, when }): CitationResult => ({
        ...document.source.position(start),
        path: writer.conceal(path),
        ranges,
        ...(resolved !== undefined && { resolved }),
        status,
        ...(quote && { quote }),
        ...(when && { when }),
      }),
    ),
    claims: claims.toSorted((a, b) => a.at.start - b.at.start).map((claim) => writer.writeClaim(claim)),
    standing,
    writer,
  };
}
