import { groupBy } from "../../core/objects.js";
import type { Finding } from "../../core/verdict.js";

const identity = ({ rule, subject, severity }: Finding) => JSON.stringify([rule, subject, severity]);

export const excuse = (finding: Finding, excused: NonNullable<Finding["excused"]>): Finding => ({
  ...finding,
  severity: "notice",
  excused,
});

/**
 * Turns the findings that the file already had into notices. Each old finding excuses one new one,
 * and none that is further past a limit.
 */
export function excuseOld(
  findings: readonly Finding[],
  old: readonly Finding[],
  standing: ReadonlySet<Finding>,
): Finding[] {
  const unmatched = groupBy(old, identity);
  return findings.map((finding) => {
    if (finding.severity === "notice" || standing.has(finding)) return finding;
    const twins = unmatched.get(identity(finding)) ?? [];
    const index = twins.findLastIndex((twin) => (finding.measure ?? 0) <= (twin.measure ?? 0));
    if (index === -1) return finding;
    twins.splice(index, 1);
    return excuse(finding, { by: "base", reason: "The file had this before the change." });
  });
}
