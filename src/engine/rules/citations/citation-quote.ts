import type { Citation } from "../../../analysis/citations/citation.js";
import { DOUBT } from "../../../analysis/citations/doubts.js";
import { lineBefore } from "../../../analysis/citations/find/passages.js";
import { isSettledFinding } from "../../../analysis/citations/find/tense.js";
import type { Source } from "../../../core/source.js";
import { quote, series } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";
import { withoutRepeats } from "./repeats.js";
import { spell, tempered } from "./wording.js";

const SHOWN_LINES = 4;

/** Rewrites the numbers alone, so `L3-L9` and `3–9` keep their spelling. A column would go stale. */
export function repairLines({ misquote, mention }: Citation, source: Source): Problem["replace"] {
  const written = source.slice(mention.rangesAt);
  const [start, end] = misquote?.repair ?? [];
  const parts = /^(L?)\d+(?:( ?[-–—] ?L?)\d+)?$/.exec(written);
  // A link's text would keep the old number.
  const isInLink = /\d[^[\]]*\]\([^\s()]*$/.test(lineBefore(source.text, mention.rangesAt.start));
  if (!parts || start === undefined || isInLink) return undefined;
  return { ...mention.rangesAt, text: `${parts[1]}${start}${parts[2] ? `${parts[2]}${end}` : ""}` };
}

export function whereQuoted({ misquote }: Citation): string {
  const foundAt = misquote?.foundAt ?? [];
  const lines = foundAt.slice(0, SHOWN_LINES).map(String);
  return lines.length === 1
    ? `line ${lines[0]}`
    : `lines ${series(foundAt.length > SHOWN_LINES ? [...lines, "others"] : lines, "and")}`;
}

function quoteProblem(
  citation: Citation,
  misquote: NonNullable<Citation["misquote"]>,
  source: Source,
): Problem {
  const [code, file] = [quote(misquote.text, 60), quote(citation.resolved ?? citation.path)];
  const base = { at: citation, subject: `${spell(citation)} ${code}` };
  if (misquote.foundAt.length === 0) {
    return {
      ...base,
      message: `${code} is quoted with ${quote(spell(citation))}, but is nowhere in ${file}.`,
      fix: `Open ${file} and copy the code as it is, or cite the file that holds it. If none does, withdraw the whole claim.`,
    };
  }
  return {
    ...base,
    message: `${code} is not at ${quote(spell(citation))}; it is at ${whereQuoted(citation)}.`,
    fix:
      misquote.foundAt.length === 1
        ? `Cite ${whereQuoted(citation)} of ${file}.`
        : "Cite the one that you mean.",
    replace: repairLines(citation, source),
  };
}

export const citationQuote = defineRule({
  id: "citation-quote",
  category: "citations",
  summary: "Code or a symbol that is quoted with a citation is at the cited lines.",
  severity: "warning",
  options: noOptions,
  check(context) {
    const { citations, document } = context;
    const problems = citations.flatMap((citation): Problem[] => {
      // For lines that do not exist, `citation-line` says where the code is.
      if (!citation.misquote || citation.status !== "ok") return [];
      const problem = tempered(quoteProblem(citation, citation.misquote, document.source), citation.misquote);
      if (!isSettledFinding(document, citation)) return [problem];
      const message = `${problem.message} ${DOUBT.reviewed}`;
      return [{ ...problem, message, replace: undefined, atMost: "notice" }];
    });
    return withoutRepeats("citation-quote", problems, context, ({ atMost, subject }) =>
      atMost ? undefined : subject,
    );
  },
});
