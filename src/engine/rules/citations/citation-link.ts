import { posix } from "node:path";
import { isStandIn, plainPath } from "../../../analysis/citations/file-names.js";
import { isProposedFile } from "../../../analysis/citations/find/tense.js";
import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { findAbsence } from "../../../analysis/citations/unnumbered.js";
import { statementsOf } from "../../../analysis/claims/statements.js";
import { spanAt, spansWithin } from "../../../core/source.js";
import { isOutside } from "../../../core/tree.js";
import { quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";
import { withoutRepeats } from "./repeats.js";
import { fixPath, tempered } from "./wording.js";

const NOT_A_PATH = /^(?:[a-z][a-z\d+.-]+:|\/\/|www\.|$)|[{}<>*$]/i;
/** Inline links are parsed only if one of them may lead to a file. */
const MAY_LINK_TO_FILE = /\](?:\(|: *)(?!<?https?:|#|\s)/;

function targetOf(url: string, documentPath: string): string | undefined {
  const [written = ""] = url.split(/[#?]/, 1);
  if (NOT_A_PATH.test(written) || written.length > 400) return undefined;
  const path = plainPath(written).replace(/(?<=.)\/$/, "");
  // `../../issues/3` leads to the code host's own pages, and `/pricing` to a site's.
  const isPage =
    !/\.\w+$/.test(path) &&
    (!/^[^/].*\//.test(written) || isOutside(posix.join(posix.dirname(documentPath), path)));
  return isPage || isStandIn(path) ? undefined : path;
}

export const citationLink = defineRule({
  id: "citation-link",
  category: "citations",
  summary: "A link to a file in the repository leads to one.",
  severity: "warning",
  options: noOptions,
  *check(context) {
    const { document, repository, settings, citations, role } = context;
    const { markdown, source } = document;
    if (!markdown || !MAY_LINK_TO_FILE.test(source.text)) return [];
    const scope = scopeOf(document, repository, settings.citations);
    const problems: Problem[] = [];
    for (const link of markdown.links()) {
      const path = targetOf(link.url, document.path);
      const isJudged = spansWithin(citations, link).some(
        ({ status, mention }) => status !== "ok" || !mention.linkTarget,
      );
      if (!path || isJudged || spanAt(markdown.comments, link.start) || source.slice(link).startsWith("[^"))
        continue;
      const absence = yield* findAbsence([path, `${path}.md`], scope);
      if (!absence) continue;
      const isOpenTask = spanAt(statementsOf(document), link.start)?.type === "open-task";
      if (isOpenTask || isProposedFile(path.replace(/^(?:\.\.\/)+/, ""), document, role === "plan")) continue;
      const message = `The link to ${quote(path)} leads to no file in the repository.`;
      const fix = fixPath(path, yield* indexOf(repository.head), problems.length);
      problems.push(tempered({ at: link, message, fix, subject: path }, absence));
    }
    return withoutRepeats("citation-link", problems, context, ({ atMost, subject }) =>
      atMost ? undefined : subject,
    );
  },
});
