import type { Citation, LineRange, Staleness } from "../../../analysis/citations/citation.js";
import { findMentions } from "../../../analysis/citations/find/find.js";
import { isClaimedAtHead } from "../../../analysis/citations/find/tense.js";
import type { FileIndex } from "../../../analysis/citations/resolve/file-index.js";
import { likelyMeant } from "../../../analysis/citations/resolve/suggest.js";
import { isReopened } from "../../../analysis/traces/statements.js";
import type { Document } from "../../../core/document.js";
import { remember } from "../../../core/objects.js";
import { quote } from "../../../core/words.js";
import type { Problem, RuleContext } from "../../contract/rule.js";

/** A search for a similar path reads every file name, so one document gets only so many. */
const MAX_SUGGESTIONS = 25;

const spellRanges = (ranges: readonly LineRange[]): string =>
  ranges.map(([start, end]) => (start === end ? start : `${start}-${end}`)).join(",");

export const spell = ({ path, ranges }: Pick<Citation, "path" | "ranges">): string =>
  `${path}:${spellRanges(ranges)}`;

type Excuses = Pick<Citation, "heldAt" | "doubt" | "stale">;

function staleWording({ commit, isDeleted, movedTo, code }: Staleness): [message: string, fix: string] {
  const held = `It held at commit ${commit.slice(0, 7)}`;
  if (code) {
    const place = quote(`${code.path}:${code.line}`);
    return [
      `${held}, and that code is now at ${place}.`,
      `Check ${place}, and cite it if it still shows the claim.`,
    ];
  }
  if (movedTo)
    return [
      `${held}, and the file has moved to ${quote(movedTo)}.`,
      `Open ${quote(movedTo)} and cite it as it is now.`,
    ];
  return [
    `${held}, and the ${isDeleted ? "file has since been deleted" : "file has since lost those lines"}.`,
    `Cite the code as it is now. If the text is about the old code, record that commit in the header's \`Commit\` field.`,
  ];
}

/** Lowers a fault that an earlier version excuses, or that may be no fault, and says why. */
export function tempered(
  problem: Problem,
  { heldAt, doubt, stale }: Excuses,
  role?: RuleContext["role"],
): Problem {
  const adding = (reason: string) => ({ ...problem, message: `${problem.message} ${reason}` });
  if (heldAt) {
    const held = adding(`It holds at ${heldAt}.`);
    if (role === "living")
      return { ...held, fix: "Bring the text up to date with the code.", atMost: "warning" };
    const fix = "Nothing, if the text describes the earlier code. Otherwise cite the code as it is now.";
    return { ...held, fix, atMost: "notice" };
  }
  if (stale) {
    const [message, fix] = staleWording(stale);
    return { ...adding(message), fix, atMost: "warning" };
  }
  return doubt ? { ...adding(doubt), atMost: "warning" } : problem;
}

/** The dead citations that need a word. A plan may cite the base, and what it proposes. */
export const deadOnes = ({ citations, role }: RuleContext, status: Citation["status"]): Citation[] =>
  citations.filter(
    (one) => one.status === status && one.when !== "proposed" && !(role === "plan" && one.heldAt),
  );

const finished = new WeakMap<Document, ReadonlySet<string>>();

function wasFinished(citation: Citation, previous: Document): boolean {
  const spellings = () =>
    findMentions(previous)
      .mentions.filter((one) => isClaimedAtHead(previous, one))
      .map(spell);
  return remember(finished, previous, () => new Set(spellings())).has(spell(citation.mention));
}

/** A dead citation's problem, as its place in the document and in time makes it. */
export function judged(problem: Problem, citation: Citation, context: RuleContext): Problem {
  const { role, change, document, traces } = context;
  const { isFinished, heldAt, doubt } = citation;
  if (!isFinished && !heldAt && isReopened(document, citation, traces))
    return {
      ...problem,
      fix: "Leave out the line numbers, since the claim is withdrawn.",
      atMost: "warning",
    };
  if (!isFinished || heldAt || doubt || problem.atMost) return tempered(problem, citation, role);
  return {
    ...problem,
    message: `${problem.message} A ticked task or a verified row must hold in the code as it is now.`,
    fix: `${problem.fix} If the work is not done, untick the task or mark the row as failed, and leave out the line numbers.`,
    // Ticking a box is a new claim, even over an old citation.
    standing: change.previous && change.isNew(citation) && !wasFinished(citation, change.previous),
  };
}

/** The fix for the `nth` missing path of a document. */
export function fixPath(path: string, index: FileIndex, nth: number): string {
  const meant = nth < MAX_SUGGESTIONS ? likelyMeant(path, index) : undefined;
  return meant
    ? `If you meant ${quote(meant)}, open it and cite that. Otherwise find the file that shows the claim, or withdraw the whole claim.`
    : "Find the file that shows the claim, and give its path from the repository's root. If there is none, withdraw the whole claim.";
}
