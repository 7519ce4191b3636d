import { redactText } from "../../analysis/screening/redact.js";
import { isEmpty, type Tally, tallyCitations, tallyClaims } from "../../core/tally.js";
import type { FileResult, Verdict } from "../../core/verdict.js";
import { type DocumentSource, sourceOf } from "../../core/verdict.js";
import { clip } from "../../core/words.js";

export const FIRST_PASS_TARGET = 0.95;
export const RETENTION_DAYS = 90;
const MAX_TEXT_LENGTH = 300;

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
  branch?: string;
  commit?: string;
  /** The breaker's state afterwards. */
  breaker?: "closed" | "escalated" | "open";
}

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
}

interface CommandRecord extends AuditContext {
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
interface ErrorRecord extends AuditContext {
  version: 1;
  type: "error";
  result: "error";
  message?: string;
}

/** One line of an audit log. Readers skip a `type` that they do not know. */
export type AuditRecord = AttemptRecord | CommandRecord | ErrorRecord;

/** Redacts before it clips, since half of a secret is no longer recognised. */
export const auditText = async (text: string | undefined): Promise<string | undefined> =>
  text ? clip(await redactText(text), MAX_TEXT_LENGTH) : undefined;

const unlessEmpty = (tally: Tally) => (isEmpty(tally) ? undefined : tally);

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
  };
}

/** A record for each document, or one for "could not check". */
export async function recordsOf(verdict: Verdict, context: AuditContext): Promise<AuditRecord[]> {
  if (verdict.verdict !== "error")
    return Promise.all(verdict.files.map((file) => attemptRecord(file, context)));
  return [
    { version: 1, type: "error", ...context, result: "error", message: await auditText(verdict.error) },
  ];
}

export const agentOf = ({ agent, actor }: AttemptRecord): string => agent ?? actor ?? "unknown";

/** Older records tell the config only by its kind. */
const isAboutConfig = ({ documentSource, kind }: AttemptRecord) => (documentSource ?? kind) === "config";

/**
 * Makes a function that is given every attempt, oldest first, and says what each is to its document.
 * The first-pass rate is the share of `first` tries that were accepted.
 * - `first`: new content, written with no rejection standing
 * - `retry`: new content after a rejection, or during a streak
 * - `repeat`: the content that was last judged, or the config, and so no try at all
 */
export function tryCounter(): (record: AttemptRecord) => "first" | "retry" | "repeat" {
  const latest = new Map<string, Pick<AttemptRecord, "contentHash" | "result">>();
  return (record) => {
    const { repository, branch, path, contentHash, result, retry } = record;
    const document = JSON.stringify([repository, branch, path]);
    const previous = latest.get(document);
    latest.set(document, { contentHash, result });
    if (isAboutConfig(record) || previous?.contentHash === contentHash) return "repeat";
    return retry > 0 || previous?.result === "rejected" ? "retry" : "first";
  };
}
