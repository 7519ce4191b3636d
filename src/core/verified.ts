import { isEmpty, type Tally, tallyCitations, tallyClaims } from "./tally.js";
import type { FileResult, Verdict } from "./verdict.js";
import { count, figure, series } from "./words.js";

/** A pass over nothing says so. A rejection has no need to count what its findings already list. */
export const showsEvidence = ({ verdict, files }: Verdict): boolean =>
  (verdict === "accepted" && files.length > 0) ||
  [tallyCitations(files), tallyClaims(files)].some(({ confirmed, notChecked }) => confirmed + notChecked > 0);

/** How much of the documents stands on evidence, in words none of which is a user's. */
export function verifiedLine(files: readonly FileResult[]): string {
  const [citations, claims] = [tallyCitations(files), tallyClaims(files)];
  if (isEmpty(citations) && isEmpty(claims)) return "no citations or claims to check";
  const counted = (status: keyof Tally) =>
    series(
      [
        ...(citations[status] > 0 ? [count(citations[status], "citation")] : []),
        ...(claims[status] > 0 ? [count(claims[status], "claim")] : []),
      ],
      "and",
    );
  const local = files
    .flatMap((file) => file.claims)
    .filter((claim) => claim.local && claim.status === "confirmed");
  const byLocalRuns = local.length > 0 ? ` (${figure(local.length)} by a local test run)` : "";
  const [contradicted, notChecked] = [counted("contradicted"), counted("notChecked")];
  return [
    `${counted("confirmed") || "nothing"} confirmed${byLocalRuns}`,
    ...(contradicted ? [`${contradicted} contradicted`] : []),
    ...(notChecked ? [`${notChecked} not checked`] : []),
  ].join(", ");
}

export function verifiedSentence(files: readonly FileResult[]): string {
  const line = verifiedLine(files);
  return `${line.charAt(0).toUpperCase()}${line.slice(1)}.`;
}
