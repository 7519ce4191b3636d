import { redactText } from "../../analysis/screening/redact.js";
import { isEmpty, type Tally, tallyCitations, tallyClaims } from "../../core/tally.js";
import {
  type DocumentSource,
  type FileResult,
  type Finding,
  isJudged,
  sourceOf,
  type Verdict,
  type Withdrawal,
} from "../../core/verdict.js";
import { clip } from "../../core/words.js";
import { keyOf } from "../breaker/attempt.js";

export const FIRST_PASS_TARGET = 0.95;
export const RETENTION_DAYS = 90;
const MAX_TEXT_LENGTH = 300;
/** Of one document's errors, and of its withdrawn statements. */
const MAX_LISTED = 10;

/** The occasion of a record. */
export interface AuditContext {
  /** ISO 8601, in UTC. */
  time: string;
  /** What ran the gate, such as `app`, `check` or `hook`. */
  source: string;
  /** The pull request's author, the giver of a command, or the local agent. */
  actor?: string;
  /** The strikes that came before: 0 outside a streak. */
  retry: number;
  /** From the webhook's arrival, or the start of a local run, to the verdict. */
  latencyMs: number;
  repository?: string;
  pullRequest?: number;
  /** The id of the fork that holds the branch, or 0 once that is deleted. */
  fork?: number;
  branch?: string;
  commit?: string;
  /** The strike that this attempt drew, counting from 1. */
  strike?: number;
  /** The breaker's state afterwards. */
  breaker?: "closed" | "escalated" | "open";
}

export interface RecordedError {
  /** The same for the same error in another version of the document. */
  key: string;
  rule: string;
  line: number;
  message?: string;
}

/**
 * What an attempt is to one document. The first-pass rate is the share of `first` tries that were accepted.
 * - `first`: a try made with no rejection standing
 * - `retry`: a try after a rejection, or during a streak
 * - `repeat`: no try at all
 */
export type Try = "first" | "retry" | "repeat";

/** One document in one attempt. */
export interface AttemptRecord extends AuditContext {
  version: 1;
  type: "attempt";
  result: "accepted" | "rejected";
  /** As the document declares it. */
  agent?: string;
  path: string;
  kind: string;
  /** Absent from the records of the first release. */
  documentSource?: DocumentSource;
  contentHash: string;
  tokens: number;
  budget?: number;
  /** The rules that gave an error, each once. */
  rules: string[];
  /** The rules that gave a warning, each once. */
  warnings: string[];
  /** Each is absent if the document has none, and from the records of the first release. */
  citations?: Tally;
  claims?: Tally;
  /** The first error and its source line, redacted. */
  message?: string;
  excerpt?: string;
  /** The first few errors, and how many there are in all. Absent from the records of the first release. */
  errors?: RecordedError[];
  errorCount?: number;
  /** How many errors a maintainer has accepted. */
  waived?: number;
  /** Statements that were rejected, and have been taken back. */
  withdrawn?: Withdrawal[];
  /** The app adds these two, so that a part of its log counts as it does in the whole. */
  try?: Try;
  countedAs?: string;
}

/** An attempt that leaves the pull request with nothing to check. */
interface EmptyRecord extends AuditContext {
  version: 1;
  type: "empty";
  result: "accepted";
}

export interface CommandRecord extends AuditContext {
  version: 1;
  type: "command";
  command: string;
  result: "applied" | "refused";
  /** The reason given, redacted. */
  excerpt?: string;
  /** Why it was refused. */
  message?: string;
}

/** A run that could not check. */
export interface ErrorRecord extends AuditContext {
  version: 1;
  type: "error";
  result: "error";
  message?: string;
}

/** One line of an audit log. Readers skip a `type` that they do not know. */
export type AuditRecord = AttemptRecord | EmptyRecord | CommandRecord | ErrorRecord;

/** Redacts before it clips, since half of a secret is no longer recognised. */
export const auditText = async (text: string | undefined): Promise<string | undefined> =>
  text ? clip(await redactText(text), MAX_TEXT_LENGTH) : undefined;

const unlessEmpty = (tally: Tally) => (isEmpty(tally) ? undefined : tally);

async function recordedError(path: string, finding: Finding): Promise<RecordedError> {
  const { rule, line, message } = finding;
  return { key: keyOf(path, finding), rule, line, message: await auditText(message) };
}

const redacted = async (each: Withdrawal): Promise<Withdrawal> => ({
  ...each,
  text: await auditText(each.text),
});

const firstFew = async <From, To>(items: readonly From[], convert: (item: From) => Promise<To>) =>
  items.length > 0 ? Promise.all(items.slice(0, MAX_LISTED).map(convert)) : undefined;

async function attemptRecord(file: FileResult, context: AuditContext): Promise<AttemptRecord> {
  const errors = file.findings.filter(({ severity }) => severity === "error");
  const warnings = file.findings.filter(({ severity }) => severity === "warning");
  return {
    version: 1,
    type: "attempt",
    ...context,
    result: errors.length > 0 ? "rejected" : "accepted",
    agent: await auditText(file.agent),
    path: await redactText(file.path),
    kind: file.kind,
    documentSource: sourceOf(file),
    contentHash: file.contentHash,
    tokens: file.tokens,
    budget: file.budget,
    rules: [...new Set(errors.map(({ rule }) => rule))],
    warnings: [...new Set(warnings.map(({ rule }) => rule))],
    citations: unlessEmpty(tallyCitations([file])),
    claims: unlessEmpty(tallyClaims([file])),
    message: await auditText(errors[0]?.message),
    excerpt: await auditText(errors[0]?.excerpt?.text),
    errors: await firstFew(errors, (finding) => recordedError(file.path, finding)),
    errorCount: errors.length || undefined,
    waived: file.findings.filter(({ excused }) => excused?.by === "maintainer").length || undefined,
    withdrawn: await firstFew(file.withdrawn ?? [], redacted),
  };
}

/** A record for each document, or one for "could not check". */
export async function recordsOf(verdict: Verdict, context: AuditContext): Promise<AuditRecord[]> {
  if (verdict.verdict !== "error")
    return Promise.all(verdict.files.filter(isJudged).map((file) => attemptRecord(file, context)));
  return [
    { version: 1, type: "error", ...context, result: "error", message: await auditText(verdict.error) },
  ];
}
