import { type FileResult, type Finding, hasFile, type Severity, type Verdict } from "../core/verdict.js";
import { clip } from "../core/words.js";
import { oneLine } from "./comment/inert.js";

const SEVERITIES: Severity[] = ["error", "warning", "notice"];
const MAX_TEXT_LENGTH = 1000;

interface Annotation {
  path: string;
  finding: Finding;
  level: Severity;
  /** The message and the fix, on two lines. */
  text: string;
}

/** Errors come first, since GitHub keeps only the first few. In observe mode they are shown as warnings. */
function inOrder(files: readonly FileResult[], mode: Verdict["mode"]): Annotation[] {
  const plain = (text: string) => oneLine(clip(text, MAX_TEXT_LENGTH));
  return files
    .flatMap(({ path, findings }) => findings.map((finding) => ({ path, finding })))
    .sort((a, b) => SEVERITIES.indexOf(a.finding.severity) - SEVERITIES.indexOf(b.finding.severity))
    .map(({ path, finding }) => {
      const { severity, message, fix, excused } = finding;
      const level = mode === "observe" && severity === "error" ? "warning" : severity;
      const advice = excused ? `Excused: ${plain(excused.reason)}` : `Fix: ${plain(fix)}`;
      return { path, finding, level, text: `${plain(message)}\n${advice}` };
    });
}

export const annotationsOf = ({ files, mode }: Verdict): Annotation[] => inOrder(files.filter(hasFile), mode);

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => oneLine(text).replace(/[%:,]/g, encodeURIComponent);

function commandOf({ path, finding, level, text }: Annotation): string {
  const { line, column, endColumn, rule } = finding;
  const place = `file=${escapeProperty(path)},line=${line},col=${column},endColumn=${endColumn}`;
  return `::${level} ${place},title=${escapeProperty(rule)}::${escapeData(text)}\n`;
}

export function renderWorkflowCommands(verdict: Verdict): string {
  if (verdict.error === undefined) return annotationsOf(verdict).map(commandOf).join("");
  return `::error title=Could not check::${escapeData(oneLine(clip(verdict.error, MAX_TEXT_LENGTH)))}\n`;
}

/** For a job's log, which shows an annotation without its place. No line can be read as a command. */
export const renderLog = ({ files, mode }: Verdict): string =>
  inOrder(files, mode)
    .map(({ path, finding: { line, column, rule }, level, text }) => {
      const place = oneLine(`${path}:${line}:${column} (${rule})`);
      return `${level} at ${place}\n  - ${text.replace("\n", "\n  - ")}\n`;
    })
    .join("");
