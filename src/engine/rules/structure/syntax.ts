import { MERGE_CONFLICT } from "../../../analysis/document/data.js";
import { proseOf } from "../../../analysis/document/prose.js";
import type { Document } from "../../../core/document.js";
import { defineRule, noOptions, type Problem, type RuleContext } from "../../contract/rule.js";

const MARKER = /^(?:<{7}|>{7}) .*/gm;

/** One problem a conflict, or for a marker that was left behind. In code, markers may be an example. */
function conflictsIn(document: Document): Problem[] {
  if (document.format !== "markdown" || document.source.text.search(MARKER) === -1) return [];
  return Array.from(proseOf(document).matchAll(MARKER))
    .filter(([line], index, all) => line.startsWith("<") || !all[index - 1]?.[0].startsWith("<"))
    .map(({ 0: line, index }) => ({
      at: { start: index, end: index + line.length },
      ...MERGE_CONFLICT,
      subject: "conflict",
    }));
}

function parseProblems({ document, kind }: RuleContext): Problem[] {
  const { syntaxFault, format } = document;
  if (!syntaxFault) return [];
  const isLenient = format === "markdown" && kind.lineage.includes("freeform");
  const message =
    format === "markdown" ? `The front matter is broken. ${syntaxFault.message}` : syntaxFault.message;
  return [
    {
      at: syntaxFault,
      message,
      fix: syntaxFault.fix,
      subject: syntaxFault.message,
      standing: !isLenient,
      atMost: isLenient ? "warning" : "error",
    },
  ];
}

export const syntax = defineRule({
  id: "syntax",
  category: "structure",
  summary: "YAML, JSON and front matter parse, are not empty and repeat no key. No merge conflict is left.",
  severity: "error",
  options: noOptions,
  readsRawText: true,
  check(context) {
    const conflicts = conflictsIn(context.document);
    const isConflict = ({ at }: Problem) => conflicts.some((conflict) => conflict.at?.start === at?.start);
    return [...parseProblems(context).filter((problem) => !isConflict(problem)), ...conflicts];
  },
});
