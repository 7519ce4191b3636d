import { quote, series } from "../../../core/words.js";
import { defineRule, noOptions } from "../../contract/rule.js";
import { spell } from "./wording.js";

const SHOWN_CANDIDATES = 3;

export const citationAmbiguous = defineRule({
  id: "citation-ambiguous",
  category: "citations",
  summary: "A cited path matches one file.",
  severity: "notice",
  options: noOptions,
  check: ({ citations }) =>
    citations
      .filter(({ status }) => status === "ambiguous")
      .map((citation) => {
        const { candidates = [], path } = citation;
        const shown = candidates.slice(0, SHOWN_CANDIDATES).map((one) => quote(one));
        const listed = series(candidates.length > shown.length ? [...shown, "others"] : shown, "and");
        return {
          at: citation,
          message: `${quote(path)} matches several files: ${listed}.`,
          fix: `Write the path from the repository's root, such as ${shown[0]}.`,
          subject: spell(citation),
        };
      }),
});
