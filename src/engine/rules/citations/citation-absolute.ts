import type { Citation } from "../../../analysis/citations/citation.js";
import { isAbsolute, plainPath } from "../../../analysis/citations/file-names.js";
import { lineBefore } from "../../../analysis/citations/find/passages.js";
import type { Source } from "../../../core/source.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";
import { repairLines } from "./citation-quote.js";
import { spell } from "./wording.js";

/** `<repo>/src/a.ts` and `${root}/src/a.ts` only seem to start with a slash. */
const PLACEHOLDER = /[>}]$/;
/** A link's target and a URL are not read from the root. */
const LINK_OR_URL = /(?:\]\(<?|\]: |[:/]|\/file)$/;
/** Needs no escaping in Markdown, YAML or JSON. */
const PLAIN = /^\.?\w[\w./@+-]*$/;

function absoluteProblem(citation: Citation, source: Source): Problem[] {
  const { resolved, mention, status } = citation;
  const path = plainPath(citation.path);
  // `/src/a.ts` starts at the repository's root already.
  if (!resolved || !isAbsolute(path) || !path.endsWith(`/${resolved}`) || path === `/${resolved}`) return [];
  // Lines that this run repairs count as good, or a second run would have more to do.
  if (status !== "ok" && !repairLines(citation, source)) return [];
  const before = lineBefore(source.text, mention.pathAt.start, 8);
  if (mention.form === "continuation" || PLACEHOLDER.test(before)) return [];
  const isOutput = mention.doubt !== undefined || mention.isStackFrame;
  const isRepairable = !isOutput && !LINK_OR_URL.test(before) && PLAIN.test(resolved);
  return [
    {
      at: citation,
      message: `${quote(citation.path)} is a path on one machine.`,
      fix: `Write ${quote(resolved)}.`,
      subject: spell(citation),
      replace: isRepairable ? { ...mention.pathAt, text: resolved } : undefined,
    },
  ];
}

export const citationAbsolute = defineRule({
  id: "citation-absolute",
  category: "citations",
  summary: "A citation's path starts at the repository's root, not at the root of its author's disk.",
  severity: "notice",
  options: noOptions,
  check: ({ citations, document }) =>
    citations.flatMap((citation) => absoluteProblem(citation, document.source)),
});
