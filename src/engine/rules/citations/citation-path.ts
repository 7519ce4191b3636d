import * as z from "zod";
import { isStandIn, plainPath } from "../../../analysis/citations/file-names.js";
import { findMentions } from "../../../analysis/citations/find/find.js";
import { lineBefore } from "../../../analysis/citations/find/passages.js";
import { earlierStarts } from "../../../analysis/citations/find/tokens.js";
import { findStale } from "../../../analysis/citations/history/stale.js";
import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { findAbsence } from "../../../analysis/citations/unnumbered.js";
import { spanAt, spansWithin } from "../../../core/source.js";
import { quote } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";
import { findSection } from "../../contract/sections.js";
import { fixPath, tempered } from "./wording.js";

const FILE_LABEL = /(?<![a-z\d] ?)files?[*_]{0,2}[:：][*_\s]*(?:`[^`]*`, *)*[`[]{0,2}$/i;
/** A pattern, a call such as `res.json()`, or the text of a link, which `citation-link` judges. */
const NOT_ONE_FILE = /^(?:[({]|\*(?!\*)|`?\]\()/;

export const citationPath = defineRule({
  id: "citation-path",
  category: "citations",
  summary: "A file that the evidence names without a line exists.",
  severity: "error",
  options: z.strictObject({
    section: z.string().default("Evidence").describe("The section whose paths are checked."),
  }),
  *check(context, options) {
    const { document, repository, settings } = context;
    const section = findSection(context, options.section);
    if (!section) return [];
    const { text } = document.source;
    const { files, mentions } = findMentions(document);
    const cited = new Set(mentions.map(({ pathAt }) => pathAt.end));
    const scope = scopeOf(document, repository, settings.citations);
    const dead = [];
    for (const file of spansWithin(files, section)) {
      const before = lineBefore(text, file.start);
      const isOutput = spanAt(document.markdown?.blocks ?? [], file.start)?.type === "code";
      const isPart =
        /(?:[^*\s]\*|[}>]|\]\()$/.test(before) || NOT_ONE_FILE.test(text.slice(file.end, file.end + 3));
      const path = plainPath(file.path);
      if (cited.has(file.end) || isOutput || isPart || isStandIn(path)) continue;
      const longer = earlierStarts(text, { ...file, text: file.path, isUrl: false }).map((start) =>
        plainPath(text.slice(start, file.end)),
      );
      const absence = yield* findAbsence([path, ...longer], scope);
      if (!absence) continue;
      dead.push({ ...absence, file, path, isRooted: false, ranges: [], isLabelled: FILE_LABEL.test(before) });
    }
    if (dead.length === 0) return [];
    const index = yield* indexOf(repository.head);
    const blocking = dead.filter(({ isLabelled, heldAt, doubt }) => isLabelled && !heldAt && !doubt);
    const stale = yield* findStale(blocking, scope);
    return dead.map((place, nth) => {
      const { file, path, isLabelled } = place;
      const message = `${quote(file.path)} is given as evidence, but is not in the repository.`;
      const problem = { at: file, message, fix: fixPath(path, index, nth), subject: path };
      return tempered(
        { ...problem, atMost: isLabelled ? undefined : "warning" },
        { ...place, stale: stale.get(place) },
      );
    });
  },
});
