import picocolors from "picocolors";
import { tallyClaims } from "../core/tally.js";
import { type FileResult, type Finding, isRejected, type Severity, type Verdict } from "../core/verdict.js";
import { showsEvidence, verifiedSentence } from "../core/verified.js";
import { count, figure, printable } from "../core/words.js";

type Colors = ReturnType<typeof picocolors.createColors>;

const MAX_FINDINGS_A_FILE = 200;
const WIDE = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uFF01-\uFF60\p{Emoji_Presentation}]/u;
const SEVERITY_COLORS = { error: "red", warning: "yellow", notice: "cyan" } as const;

/** This text may land in a CI log, where `##[` anywhere, or `::` at the start of a line, is a command. */
export const inert = (line: string): string =>
  printable(line)
    .replaceAll("##[", "## [")
    .replace(/^(\s*):(?=:)/, "$1: ");

const widthOf = (characters: readonly string[]) =>
  characters.reduce(
    (width, character) => width + (WIDE.test(character) ? 2 : /\p{M}/u.test(character) ? 0 : 1),
    0,
  );

function frame({ excerpt, line, column, endColumn, severity }: Finding, colors: Colors): string[] {
  if (!excerpt?.text.trim()) return [];
  const characters = Array.from(excerpt.text);
  const [from, to] = [column - excerpt.column, endColumn - excerpt.column];
  const marks =
    " ".repeat(widthOf(characters.slice(0, from))) +
    "^".repeat(Math.max(1, widthOf(characters.slice(from, to))));
  const gutter = String(line).padStart(6);
  return [
    `${colors.dim(`${gutter} |`)} ${inert(excerpt.text)}`,
    `${colors.dim(`${" ".repeat(gutter.length)} |`)} ${colors[SEVERITY_COLORS[severity]](marks)}`,
  ];
}

function findingLines(path: string, finding: Finding, colors: Colors): string[] {
  const { line, column, severity, message, rule, fix, edit, excused } = finding;
  const head = `${path}:${line}:${column} ${colors[SEVERITY_COLORS[severity]](severity)} ${inert(message)} ${colors.dim(`[${rule}]`)}`;
  if (excused)
    return [
      head,
      `    ${excused.by === "base" ? "Not new" : `Waived (${excused.by})`}: ${inert(excused.reason)}`,
      "",
    ];
  const automatic = edit ? colors.dim(" (--fix does this)") : "";
  return [head, ...frame(finding, colors), `    ${colors.bold("Fix:")} ${inert(fix)}${automatic}`, ""];
}

function fileLines(file: FileResult, colors: Colors): string[] {
  const path = inert(file.path);
  const tokens = file.budget
    ? `${figure(file.tokens)} of ${count(file.budget, "token")}`
    : count(file.tokens, "token");
  const about = [
    file.kind,
    file.tokens > 0 && tokens,
    file.citations.length > 0 && citationTally(file),
    file.claims.length > 0 && claimTally(file),
  ]
    .filter(Boolean)
    .join(", ");
  const mark = isRejected(file) ? colors.red("✖") : colors.green("✔");
  const isCrowded = file.findings.length > MAX_FINDINGS_A_FILE;
  const shown = isCrowded
    ? file.findings
        .toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"))
        .slice(0, MAX_FINDINGS_A_FILE)
    : file.findings;
  const unshown = file.findings.length - shown.length + (file.omittedFindings ?? 0);
  return [
    `${mark} ${colors.bold(path)} ${colors.dim(`(${about})`)}`,
    ...shown.flatMap((finding) => findingLines(path, finding, colors)),
    ...(unshown > 0
      ? [
          `… and ${figure(unshown)} more; --format json lists ${file.omittedFindings ? figure(file.findings.length) : "all"}.`,
          "",
        ]
      : []),
  ];
}

function citationTally({ citations }: FileResult): string {
  const live = citations.filter(({ status }) => status === "ok" || status === "ambiguous").length;
  const matching = citations.filter(({ quote }) => quote === "matches").length;
  return `cited lines exist: ${live} of ${citations.length}${matching > 0 ? `, quoted code matches: ${matching}` : ""}`;
}

function claimTally(file: FileResult): string {
  const { confirmed, contradicted, notChecked } = tallyClaims([file]);
  const counts = Object.entries({ confirmed, contradicted, "not checked": notChecked });
  return `claims: ${counts.flatMap(([status, total]) => (total > 0 ? `${figure(total)} ${status}` : [])).join(", ")}`;
}

function closingLine({ verdict, mode, files }: Verdict, colors: Colors): string {
  if (files.length === 0) return "No documents to check.";
  const findings = files.flatMap((file) => file.findings);
  const tally = (["error", "warning", "notice"] satisfies Severity[]).flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? count(length, severity) : [];
  });
  const omitted = files.reduce((sum, file) => sum + (file.omittedFindings ?? 0), 0);
  if (omitted > 0) tally.push(`${figure(omitted)} more not listed`);
  const fixable = findings.filter(({ edit, excused }) => edit && !excused).length;
  const outcome =
    verdict === "accepted"
      ? colors.green("Accepted")
      : colors.red(mode === "observe" ? "Would be rejected (observe mode)" : "Rejected");
  const hint = fixable > 0 ? ` --fix repairs ${figure(fixable)}.` : "";
  return `${colors.bold(outcome)}: ${[count(files.length, "file"), ...tally].join(", ")}.${hint}`;
}

export function renderTerminal(verdict: Verdict, useColor = false): string {
  const colors = picocolors.createColors(useColor);
  if (verdict.verdict === "error") {
    return `${colors.red("Could not check:")} ${(verdict.error ?? "").split("\n").map(inert).join("\n")}\n`;
  }
  const files = verdict.files.flatMap((file) => fileLines(file, colors));
  const verified = showsEvidence(verdict) ? [verifiedSentence(verdict.files)] : [];
  return `${[...files, ...verified, closingLine(verdict, colors)].join("\n")}\n`;
}
