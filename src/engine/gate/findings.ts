import { type Source, type Span, spanAt } from "../../core/source.js";
import type { ClaimResult, FileResult, Finding, Severity } from "../../core/verdict.js";
import { clip, printable } from "../../core/words.js";
import type { Claim, Problem } from "../contract/rule.js";

const EXCERPT_LENGTH = 160;
const EXCERPT_LEAD = 60;
/** Text that shares this many letters and digits in a row with hidden text is taken to repeat it. */
const TELLING_RUN = 12;
const MAX_FINDINGS_A_FILE = 1000;
const REDACTED = "[redacted]";
const SEVERITIES: readonly Severity[] = ["notice", "warning", "error"];

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

function withoutOverlaps(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

/** Gives problems their place in a document, and keeps its secrets and injections out of them. */
export class FindingWriter {
  readonly #source: Source;
  readonly #hidden: Span[];
  readonly #runs = new Set<string>();
  readonly #runLengths = new Set<number>();

  constructor(source: Source, hidden: readonly Span[]) {
    this.#source = source;
    this.#hidden = withoutOverlaps(hidden);
    for (const span of this.#hidden) {
      const letters = lettersOf(source.slice(span));
      const length = Math.min(letters.length, TELLING_RUN);
      if (length < 4) continue;
      this.#runLengths.add(length);
      for (let at = 0; at + length <= letters.length; at++) this.#runs.add(letters.slice(at, at + length));
    }
  }

  /** The text, unless it repeats any part of what is hidden. */
  conceal(text: string): string {
    if (this.#runs.size === 0) return text;
    const letters = lettersOf(text);
    for (const length of this.#runLengths) {
      for (let at = 0; at + length <= letters.length; at++) {
        if (this.#runs.has(letters.slice(at, at + length))) return REDACTED;
      }
    }
    return text;
  }

  #concealQuotations(message: string): string {
    return printable(message).replace(
      /`([^`]*)`/g,
      (_, quotation: string) => `\`${this.conceal(quotation)}\``,
    );
  }

  #excerpt(offset: number): Finding["excerpt"] {
    const line = this.#source.lineAt(offset);
    const isLong = line.end - line.start > EXCERPT_LENGTH;
    const start = isLong ? Math.max(line.start, offset - EXCERPT_LEAD) : line.start;
    const shown = this.#source.slice({ start, end: Math.min(line.end, start + EXCERPT_LENGTH + 1) });
    const masked =
      this.#hidden.length === 0
        ? shown
        : shown.replace(/./gsu, (character, at: number) =>
            spanAt(this.#hidden, start + at) ? "*" : character,
          );
    return { text: clip(printable(masked), EXCERPT_LENGTH), column: this.#source.position(start).column };
  }

  write(rule: string, configured: Severity, problem: Problem): Finding {
    const { at, replace, measure, atMost = "error" } = problem;
    const start = at?.start ?? 0;
    const { line, column } = this.#source.position(start);
    const end = this.#source.position(Math.min(at?.end ?? 0, this.#source.lineAt(start).end));
    const edit = replace && {
      ...this.#source.position(replace.start),
      from: this.#source.slice(replace),
      to: replace.text,
    };
    return {
      rule,
      severity: SEVERITIES.indexOf(atMost) < SEVERITIES.indexOf(configured) ? atMost : configured,
      line,
      column,
      endColumn: Math.max(end.column, column + 1),
      message: this.#concealQuotations(problem.message),
      fix: this.#concealQuotations(problem.fix),
      subject: this.conceal(clip(printable(problem.subject), 300)),
      ...(measure !== undefined && { measure }),
      ...(edit && this.conceal(edit.from) === edit.from && { edit }),
      ...(at && { excerpt: this.#excerpt(start) }),
    };
  }

  writeClaim({ at, type, status, text, resolved, detail, local }: Claim): ClaimResult {
    return {
      ...this.#source.position(at.start),
      type,
      status,
      text: clip(printable(this.conceal(text)), 300),
      ...(resolved !== undefined && { resolved }),
      ...(detail !== undefined && { detail: this.#concealQuotations(detail) }),
      ...(local && { local }),
    };
  }
}

/** A finding about a file as a whole, made without reading it. */
export const wholeFileFinding = (rule: string, message: string, fix: string, measure?: number): Finding => ({
  rule,
  severity: "error",
  line: 1,
  column: 1,
  endColumn: 2,
  message,
  fix,
  subject: rule,
  ...(measure !== undefined && { measure }),
});

/** A file's findings in source order. Past the cap the least severe go, so the verdict stays the same. */
export function listed(findings: readonly Finding[]): Pick<FileResult, "findings" | "omittedFindings"> {
  const kept = findings
    .toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity))
    .slice(0, MAX_FINDINGS_A_FILE)
    .toSorted((a, b) => a.line - b.line || a.column - b.column);
  return {
    findings: kept,
    ...(kept.length < findings.length && { omittedFindings: findings.length - kept.length }),
  };
}
