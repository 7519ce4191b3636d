import { groupBy } from "../../core/objects.js";
import { type FileResult, type Finding, type Verdict, verdictOf } from "../../core/verdict.js";
import { quote } from "../../core/words.js";
import { hashOf, keyOf, WITHDRAWN } from "./attempt.js";
import type { JudgedDocument } from "./events.js";
import type { Breaker, Waiver } from "./state.js";

/** The kinds that rejected documents must keep, by path. */
export const rememberedKinds = ({ owed }: Breaker): Record<string, string> =>
  Object.fromEntries(owed.filter(({ origin }) => origin !== "other").map(({ path, kind }) => [path, kind]));

/** Rejected new documents that are gone, with no new document of their kind in their place. */
export function missingDocuments({ owed }: Breaker, verdict: Verdict, added: ReadonlySet<string>) {
  const paths = new Set(verdict.files.map(({ path }) => path));
  const kinds = new Set(verdict.files.filter(({ path }) => added.has(path)).map(({ kind }) => kind));
  return owed.filter(({ origin, path, kind }) => origin === "added" && !paths.has(path) && !kinds.has(kind));
}

export function withWithdrawn(verdict: Verdict, missing: readonly JudgedDocument[]): Verdict {
  if (verdict.verdict === "error") return verdict;
  return verdictOf([...verdict.files, ...missing.map(withdrawnFile)], verdict.mode);
}

function withdrawnFile({ path, kind }: JudgedDocument): FileResult {
  const finding: Finding = {
    rule: WITHDRAWN,
    severity: "error",
    line: 1,
    column: 1,
    endColumn: 1,
    message: "This document was rejected, and then deleted or moved to where it is not checked.",
    fix: `Restore and repair it, or add a valid ${quote(kind)}. If none is needed, ask a maintainer to comment \`/handoff-gate accept REASON\`.`,
    subject: kind,
  };
  return { path, kind, tokens: 0, contentHash: WITHDRAWN, findings: [finding], citations: [], claims: [] };
}

/**
 * Turns accepted errors into notices. A waiver lapses when its document changes, but with `merged`
 * the change is other people's work that a merge queue mixed in.
 */
export function withWaivers(verdict: Verdict, { waivers }: Breaker, merged = false): Verdict {
  if (verdict.verdict === "error") return verdict;
  const byPath = groupBy(waivers, ({ path }) => path);
  const files = verdict.files.map((file) =>
    (byPath.get(file.path) ?? []).filter(({ hash }) => merged || hash === hashOf(file)).reduce(waive, file),
  );
  return verdictOf(files, verdict.mode);
}

function waive(file: FileResult, { keys, actor, reason }: Waiver): FileResult {
  const waived = new Set(keys);
  const excused = { by: "maintainer", reason: `${actor}: ${reason}` } as const;
  const findings = file.findings.map((finding): Finding => {
    const applies = finding.severity === "error" && waived.has(keyOf(file.path, finding));
    return applies ? { ...finding, severity: "notice", excused } : finding;
  });
  return { ...file, findings };
}
