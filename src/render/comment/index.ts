import { type Finding, isRejected, type Verdict } from "../../core/verdict.js";
import { showsEvidence, verifiedLine, verifiedSentence } from "../../core/verified.js";
import { count, figure } from "../../core/words.js";
import { opensAt } from "../../engine/breaker/state.js";
import { evidenceSection } from "./evidence.js";
import { fileSection, isProminent, isWaived } from "./files.js";
import {
  callForOwners,
  historySection,
  mention,
  requiredActions,
  retryInstructions,
  stopNotice,
  timeOf,
} from "./guidance.js";
import { code, prose } from "./inert.js";
import type { View } from "./view.js";
import { withdrawnSection } from "./withdrawn.js";

function reservationsIn(files: Verdict["files"]): string {
  const waived = files.flatMap(({ findings }) => findings).filter(isWaived).length;
  // These cause no annotation and no comment, so only the title can draw a reviewer to them.
  const warnings = files
    .flatMap(({ source, findings }) => (source === "description" ? findings : []))
    .filter(({ severity }) => severity === "warning").length;
  const parts = [
    ...(waived > 0 ? [`${count(waived, "finding")} waived`] : []),
    ...(warnings > 0 ? [`${count(warnings, "warning")} in the description`] : []),
  ];
  return parts.length > 0 ? `, with ${parts.join(" and ")}` : "";
}

function outcomeOf({ verdict, files, mode }: Verdict, { breaker, failsIn }: View): string {
  if (failsIn !== undefined) return `This commit also heads pull request ${failsIn}, where it fails`;
  if (verdict === "error") return "Could not check";
  if (breaker?.status === "open") {
    return verdict === "rejected" ? "Rejected, and the breaker is open" : "Valid, waiting for a maintainer";
  }
  if (verdict === "accepted") {
    if (files.length === 0) return "No documents to check";
    return `Accepted ${count(files.length, "document")}${reservationsIn(files)}`;
  }
  const rejected = files.filter(isRejected).length;
  const share = `${rejected < files.length ? `${figure(rejected)} of ` : ""}${count(files.length, "document")}`;
  if (mode === "observe") return `Would reject ${share} (observe mode: nothing is blocked)`;
  const strikes = breaker?.strikes.length ?? 0;
  return `Rejected ${share}${breaker && strikes > 0 ? ` (strike ${strikes} of ${opensAt(breaker)})` : ""}`;
}

/** The outcome in a few plain words, none of them a user's. A pass says what it rests on. */
export function headline(verdict: Verdict, view: View): string {
  const isPass = verdict.verdict === "accepted" && verdict.files.length > 0 && view.failsIn === undefined;
  return `${outcomeOf(verdict, view)}${isPass ? `: ${verifiedLine(verdict.files)}` : ""}`;
}

function iconOf({ verdict, mode }: Verdict, { breaker, failsIn }: View): string {
  if (failsIn !== undefined) return "❌";
  if (breaker?.status === "open") return "🛑";
  if (verdict === "accepted") return "✅";
  return verdict === "rejected" && mode === "enforce" ? "❌" : "⚠️";
}

const titleOf = (verdict: Verdict, view: View, words = outcomeOf) =>
  `${iconOf(verdict, view)} handoff-gate: ${words(verdict, view)}`;

const closing = ({ files }: Verdict, view: View): string[] => [
  ...withdrawnSection(files, view),
  ...(view.breaker ? historySection(view.breaker) : []),
  ...(view.notes ?? []).map((note) => `**Note:** ${prose(note)}`),
];

const join = (blocks: string[]): string => `${blocks.filter(Boolean).join("\n\n")}\n`;

function compose(verdict: Verdict, view: View, shown: Finding[], omitted: number, evidence: boolean): string {
  const { breaker, revision, at, filesUrl } = view;
  const open = breaker?.status === "open";
  const asksForRepair = verdict.verdict === "rejected" && !open;
  const visible = new Set(shown);
  return join([
    `### ${titleOf(verdict, view)}`,
    revision ? `Commit ${code(revision.slice(0, 7))}${at ? ` · ${timeOf(at)}` : ""}` : "",
    showsEvidence(verdict) ? verifiedSentence(verdict.files) : "",
    verdict.error
      ? `**Cause:** ${prose(verdict.error)}\n\nThis is neither a pass nor a strike. Run the check again once the cause is gone.`
      : "",
    open ? stopNotice(verdict, breaker) : "",
    callForOwners(view),
    ...verdict.files
      .toSorted((a, b) => Number(isRejected(b)) - Number(isRejected(a)))
      .flatMap((file) => fileSection(file, visible, filesUrl)),
    omitted > 0
      ? `**${count(omitted, "more finding")} did not fit.** \`handoff-gate check\` lists them all.`
      : "",
    asksForRepair && verdict.mode === "enforce" ? requiredActions(verdict, view) : "",
    asksForRepair ? retryInstructions(verdict, view) : "",
    ...closing(verdict, view),
    evidence ? evidenceSection(verdict.files, filesUrl) : "",
  ]);
}

const rankOf = (finding: Finding): number =>
  finding.severity === "error" ? 0 : isWaived(finding) ? 1 : finding.severity === "warning" ? 2 : 3;

/** The whole report. To fit `maxBytes` it drops the list of evidence, then whole findings, errors last. */
export function renderReport(verdict: Verdict, view: View, maxBytes: number): string {
  const findings = verdict.files.flatMap((file) => file.findings).sort((a, b) => rankOf(a) - rankOf(b));
  const withFirst = (amount: number, evidence = false) =>
    compose(verdict, view, findings.slice(0, amount), findings.length - amount, evidence);
  const fits = (text: string) => Buffer.byteLength(text) <= maxBytes;
  const whole = withFirst(findings.length, true);
  if (fits(whole)) return whole;
  let [fitting, tooMany] = [0, findings.length + 1];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (fits(withFirst(middle))) fitting = middle;
    else tooMany = middle;
  }
  const shortened = withFirst(fitting);
  return fits(shortened)
    ? shortened
    : join([`### ${titleOf(verdict, view)}`, "The details did not fit here."]);
}

/** The report, shrunk to a line once there is nothing left to act on. */
export function renderComment(verdict: Verdict, view: View, maxBytes: number): string {
  const settled =
    verdict.verdict === "accepted" &&
    (view.breaker?.status ?? "closed") === "closed" &&
    !verdict.files.some(({ findings }) => findings.some(isProminent));
  const line = join([`${titleOf(verdict, view, headline)}.`, ...closing(verdict, view)]);
  return settled && Buffer.byteLength(line) <= maxBytes ? line : renderReport(verdict, view, maxBytes);
}

export const renderMarkdown = (verdict: Verdict): string => renderReport(verdict, {}, Infinity);

/** Repeats the findings, since an agent may be shown nothing but the comment that woke it. */
export function renderNudge(agent: string, verdict: Verdict, view: View, maxBytes: number): string {
  const files = verdict.files.filter(isRejected).map((file) => ({ ...file, citations: [], claims: [] }));
  const report = renderReport({ ...verdict, files }, { ...view, owners: [], notes: [] }, maxBytes);
  return `${mention(agent)} please fix the errors below and push to this branch.\n\n${report}`;
}
