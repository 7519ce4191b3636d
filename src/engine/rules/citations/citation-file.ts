import { plainPath } from "../../../analysis/citations/file-names.js";
import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions } from "../../contract/rule.js";
import { fixPath, spell, tempered } from "./wording.js";

export const citationFile = defineRule({
  id: "citation-file",
  category: "citations",
  summary: "A cited file exists.",
  severity: "error",
  options: noOptions,
  *check({ citations, repository }) {
    const dead = citations.filter(({ status }) => status === "missing-file");
    if (dead.length === 0) return [];
    const index = yield* indexOf(repository.head);
    return dead.map((citation, nth) => {
      const message = `${quote(spell(citation))} cites a file that is not in the repository.`;
      const fix = fixPath(plainPath(citation.path), index, nth);
      return tempered({ at: citation, message, fix, subject: spell(citation) }, citation);
    });
  },
});
