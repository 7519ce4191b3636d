import { digest } from "../../core/digest.js";
import { type FileResult, type Finding, isJudged, type Verdict } from "../../core/verdict.js";
import type { Attempt, JudgedDocument } from "./events.js";
import type { Breaker } from "./state.js";

export const WITHDRAWN = "withdrawn";

export type Provenance = Pick<JudgedDocument, "origin" | "basis">;

interface Circumstances
  extends Pick<Attempt, "at" | "revision" | "policy" | "counting" | "limits" | "rejected"> {
  /** Without it, a document is owed only for as long as it is reported. */
  provenanceOf?: (file: FileResult) => Provenance;
}

export const keyOf = (path: string, { rule, subject }: Finding): string => digest([path, rule, subject]);

export const hashOf = (file: FileResult): string => digest(file.contentHash);

/** The event that follows `breaker` for a verdict. "Could not check" is no attempt: do not record it. */
export function attemptOf(breaker: Breaker, verdict: Verdict, circumstances: Circumstances): Attempt {
  const { provenanceOf = (): Provenance => ({ origin: "other" }), ...rest } = circumstances;
  const sequence = breaker.sequence + 1;
  const documents = verdict.files.filter(isJudged).map((file) => ({
    path: file.path,
    kind: file.kind,
    hash: hashOf(file),
    ...(file.contentHash === WITHDRAWN ? { origin: "withdrawn" as const } : provenanceOf(file)),
    faults: file.findings
      .filter(({ severity }) => severity === "error")
      .map((finding) => ({ key: keyOf(file.path, finding), rule: finding.rule, measure: finding.measure })),
  }));
  return { version: 1, type: "attempt", id: `attempt:${sequence}`, sequence, ...rest, documents };
}
