import { groupBy } from "../../core/objects.js";
import type { Finding } from "../../core/verdict.js";
import type { Judged } from "./judge.js";
import { mayExcuse } from "./rewriting.js";

const identity = ({ rule, subject, severity }: Finding) => JSON.stringify([rule, subject, severity]);

export const excuse = (finding: Finding, excused: NonNullable<Finding["excused"]>): Finding => ({
  ...finding,
  severity: "notice",
  excused,
});

export const mayBeOld = ({ problems }: Judged, finding: Finding): boolean =>
  finding.severity !== "notice" && !problems.get(finding)?.standing;

/**
 * Turns the findings that the file already had into notices. Each old finding excuses one new one,
 * and none that is further past a limit.
 */
export function excuseOld(now: Judged, old: Judged): Finding[] {
  const unmatched = groupBy(old.findings, identity);
  const fits = mayExcuse(now, old);
  return now.findings.map((finding) => {
    if (!mayBeOld(now, finding)) return finding;
    const twins = unmatched.get(identity(finding)) ?? [];
    const index = twins.findLastIndex(
      (twin) => (finding.measure ?? 0) <= (twin.measure ?? 0) && fits(finding, twin),
    );
    if (index === -1) return finding;
    twins.splice(index, 1);
    return excuse(finding, { by: "base", reason: "The file had this before the change." });
  });
}
