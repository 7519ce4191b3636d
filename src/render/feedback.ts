import { tokenizers } from "../analysis/document/tokens.js";
import { type FileResult, type Finding, isRejected } from "../core/verdict.js";
import { clip, count, printable, quote, series } from "../core/words.js";
import { drive } from "../core/work.js";
import { attemptsLeft, type Breaker, demandOf, opensOnRepeat } from "../engine/breaker/state.js";

// Agents' own tokenizers differ from ours, so this leaves room under 2,000.
const MAX_TOKENS = 1800;
// Claude Code and Copilot cut a hook's output at 10,000.
const MAX_BYTES = 8000;
const MAX_FILES_NAMED = 3;

const TRUTHFUL =
  "Keep the document truthful: remove a claim that you cannot support. Reporting failed or blocked work is valid.";

const WHOLE_ANSWER =
  "Only your last message reaches the agent that started you, so end by giving your whole answer again.";

function itemOf(path: string, { line, column, severity, message, rule, fix }: Finding): string {
  const place = `${clip(printable(path), 300)}:${line}:${column}`;
  return `${place} ${severity} ${clip(printable(message), 600)} [${rule}]\n  Fix: ${clip(printable(fix), 600)}`;
}

/** Whether a finding was among those that fitted in a text from this file. */
export const isShownIn = (text: string, path: string, finding: Finding): boolean =>
  text.includes(itemOf(path, finding));

/** Errors before warnings; and each rule's first finding in a file before its second, so none is crowded out. */
function byUrgency(files: readonly FileResult[]) {
  const items = files.flatMap(({ path, findings }) => {
    const seen = new Map<string, number>();
    return findings
      .filter(({ severity }) => severity !== "notice")
      .map((finding) => {
        const turn = seen.get(finding.rule) ?? 0;
        seen.set(finding.rule, turn + 1);
        return { path, finding, turn, rank: Number(finding.severity !== "error") };
      });
  });
  return items.map((item, order) => ({ ...item, order })).sort((a, b) => a.rank - b.rank || a.turn - b.turn);
}

/** As many findings as fit in an agent's prompt, between an opening and a closing. */
export async function renderFindings(
  opening: string,
  files: readonly FileResult[],
  closing: string,
): Promise<string> {
  const countTokens = await drive(tokenizers.o200k_base());
  const all = byUrgency(files);
  let [tokens, bytes] = [countTokens(opening + closing), Buffer.byteLength(opening + closing)];
  const shown = [];
  for (const item of all) {
    const text = itemOf(item.path, item.finding);
    tokens += countTokens(text) + 1;
    bytes += Buffer.byteLength(text) + 1;
    if (tokens > MAX_TOKENS || bytes > MAX_BYTES) break;
    shown.push({ ...item, text });
  }
  const list = shown.toSorted((a, b) => a.rank - b.rank || a.order - b.order).map(({ text }) => text);
  if (shown.length < all.length) list.push(`… and ${count(all.length - shown.length, "more finding")}.`);
  return [opening, list.join("\n"), closing].filter(Boolean).join("\n\n");
}

const DEMANDS = {
  fix: "",
  "new-approach": "Your earlier edits did not work, so take a different approach.",
  "root-cause": "Find the root cause of these rejections before you edit again.",
  stop: "",
};

function outlook(breaker: Breaker): string {
  const left = attemptsLeft(breaker);
  const giveUp = "If you cannot fix them, say in your reply which documents are still invalid, and why.";
  if (left === 1) return `This is the last attempt. ${giveUp}`;
  const repeat = opensOnRepeat(breaker) ? `, or one if the errors stay the same. ${giveUp}` : ".";
  return `${count(left, "attempt")} left${repeat}`;
}

interface Advice {
  /** Absent where the rejection is not counted. */
  breaker?: Breaker;
  /** A command that repeats the check. */
  command?: string;
  isSubagent?: boolean;
  /** Lists the warnings of the documents that have no error, too. */
  withOthersWarnings?: boolean;
}

/** What an agent is told when its documents are rejected. */
export function renderFeedback(files: readonly FileResult[], advice: Advice): Promise<string> {
  const { breaker, command, isSubagent, withOthersWarnings } = advice;
  const rejected = files.filter(isRejected);
  const canFix = rejected.some(({ findings }) => findings.some(({ edit, excused }) => edit && !excused));
  const closing = [
    breaker && DEMANDS[demandOf(breaker)],
    TRUTHFUL,
    command &&
      `To check again, run \`${command}\`${canFix ? "; adding `--fix` makes some of the repairs" : ""}.`,
    breaker && outlook(breaker),
    isSubagent && WHOLE_ANSWER,
  ];
  const opening = `handoff-gate rejected ${count(rejected.length, "document")}. Fix every error before you finish.`;
  return renderFindings(opening, withOthersWarnings ? files : rejected, closing.filter(Boolean).join(" "));
}

/** What an agent is told of documents that have only warnings. Undefined if they have none. */
export async function renderWarnings(files: readonly FileResult[]): Promise<string | undefined> {
  const warnings = files.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "warning");
  if (warnings.length === 0) return undefined;
  return renderFindings(
    `handoff-gate found no error, and has ${count(warnings.length, "warning")} for you to confirm or correct.`,
    files,
    "A warning can be mistaken. Where the document is right, leave it as it is. Warnings block nothing, and are not repeated.",
  );
}

export function namePaths(paths: readonly string[]): string {
  const others = paths.length - MAX_FILES_NAMED;
  const named = paths.slice(0, MAX_FILES_NAMED).map((path) => quote(path));
  return series(others > 0 ? [...named, count(others, "other")] : named, "and");
}

export const causeOfRelease = ({ cause, strikes }: Breaker): string =>
  cause === "same-errors"
    ? `${count(strikes.at(-1)?.repeats ?? 0, "attempt")} with the same errors`
    : count(strikes.length, "rejected attempt");
