import { type FileResult, type Finding, hasFile, isRejected } from "../../core/verdict.js";
import { count, figure } from "../../core/words.js";
import { WITHDRAWN } from "../../engine/breaker/attempt.js";
import { code, fenced, fileLink, folded, prose } from "./inert.js";

const LABELS = { error: "Error", warning: "Warning", notice: "Notice" };
const WAIVERS = {
  inline: "Waived in the document",
  config: "Waived in the config",
  maintainer: "Waived by a maintainer",
};

/** Waived by the author or a maintainer in this pull request, which a reviewer must get to see. */
export const isWaived = ({ excused }: Finding): boolean =>
  excused?.by === "inline" || excused?.by === "maintainer";

export const isProminent = (finding: Finding): boolean => finding.severity !== "notice" || isWaived(finding);

export function describe(file: FileResult): string {
  const kind = code(file.kind) + (file.agent ? ` by ${code(file.agent)}` : "");
  if (file.tokens === 0) return kind;
  const size = file.budget
    ? `${figure(file.tokens)} of ${count(file.budget, "token")}`
    : count(file.tokens, "token");
  return `${kind} · ${size}`;
}

/** A description, or a document that is gone, has nothing to link to. */
export const rootFor = (file: FileResult, root: string | undefined): string | undefined =>
  hasFile(file) && file.contentHash !== WITHDRAWN ? root : undefined;

function diffOf({ edit, excerpt }: Finding): string {
  if (!edit) return "";
  const characters = Array.from(excerpt?.text ?? "");
  const start = Math.max(0, edit.column - (excerpt?.column ?? 1));
  const [before, rest] = [characters.slice(0, start).join(""), characters.slice(start).join("")];
  const lines = rest.startsWith(edit.from)
    ? [before + rest, before + edit.to + rest.slice(edit.from.length)]
    : [edit.from, edit.to];
  // Without the blank line, some renderers run a list item's fenced lines together.
  return `\n\n  ${fenced("diff", [`- ${lines[0]}`, `+ ${lines[1]}`]).join("\n  ")}`;
}

function findingItem(file: FileResult, finding: Finding, root: string | undefined): string {
  const { line, excused } = finding;
  const place =
    finding.rule === WITHDRAWN ? "" : ` at ${fileLink(`line ${line}`, root, file.path, [line, line])}`;
  const label = excused && excused.by !== "base" ? WAIVERS[excused.by] : LABELS[finding.severity];
  const head = `- **${label}**${place} (${code(finding.rule)}): ${prose(finding.message)}`;
  if (excused?.by === "base") return `${head} The file already had this.`;
  if (excused) return `${head}\\\n  **Reason:** ${code(excused.reason)}`;
  return `${head}\\\n  **Fix:** ${prose(finding.fix)}${diffOf(finding)}`;
}

/** A file's heading and those of its findings that there is room for. */
export function fileSection(
  file: FileResult,
  shown: ReadonlySet<Finding>,
  root: string | undefined,
): string[] {
  const findings = file.findings.filter((finding) => shown.has(finding));
  if (findings.length === 0) return [];
  const items = (wanted: boolean) =>
    findings
      .filter((each) => isProminent(each) === wanted)
      .map((each) => findingItem(file, each, rootFor(file, root)));
  const name = fileLink(code(file.path), rootFor(file, root), file.path);
  const notices = items(false);
  return [
    `#### ${isRejected(file) ? "Rejected" : "Accepted"}: ${name}\nKind ${describe(file)}`,
    items(true).join("\n"),
    notices.length > 0 ? folded(count(notices.length, "notice"), notices) : "",
  ];
}
