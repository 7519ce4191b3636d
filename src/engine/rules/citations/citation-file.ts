import type { Citation } from "../../../analysis/citations/citation.js";
import { DOUBT } from "../../../analysis/citations/doubts.js";
import { nameOf, plainPath } from "../../../analysis/citations/file-names.js";
import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { groupBy } from "../../../core/objects.js";
import { count, quote } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";
import { saidOnce, withoutRepeats } from "./repeats.js";
import { deadOnes, fixPath, judged, spell } from "./wording.js";

/** One warning for each project, however many of its files are cited. */
function inOtherProjects(citations: readonly Citation[]): Problem[] {
  const foreign = citations.filter(({ project }) => project);
  return Array.from(
    groupBy(foreign, ({ project }) => project?.name ?? ""),
    ([name, group]) => ({
      at: group[0]?.project?.declaredAt ?? group[0],
      message: `Not checked: ${count(group.length, "citation")} of files that are not here, which the document puts in another repository, ${quote(name)}.`,
      fix: "Nothing, if that is so. If the files should be in this repository, correct their paths or withdraw the claims.",
      subject: `repository ${name}`,
      atMost: "warning",
    }),
  );
}

export const citationFile = defineRule({
  id: "citation-file",
  category: "citations",
  summary: "A cited file exists.",
  severity: "error",
  options: noOptions,
  *check(context) {
    const elsewhere = inOtherProjects(context.citations);
    const dead = deadOnes(context, "missing-file");
    if (dead.length === 0) return elsewhere;
    const index = yield* indexOf(context.repository.head);
    const problems = dead.map((citation, nth): Problem => {
      const message = `${quote(spell(citation))} cites a file that is not in the repository.`;
      const fix = fixPath(citation.rooted ?? plainPath(citation.path), index, nth);
      const problem = judged({ at: citation, message, fix, subject: spell(citation) }, citation, context);
      return citation.doubt === DOUBT.endOfName ? { ...problem, atMost: "notice" } : problem;
    });
    const isAbroad = (_: Problem, nth: number) =>
      dead[nth]?.doubt === DOUBT.anotherRepository && !dead[nth].heldAt;
    // One file that is gone explains every citation of it.
    const gone = new Map(dead.map(({ stale, path }, nth) => [problems[nth], stale && nameOf(path)]));
    return [
      ...elsewhere,
      ...saidOnce("citation-file", problems.filter(isAbroad), context),
      ...withoutRepeats(
        "citation-file",
        problems.filter((problem, nth) => !isAbroad(problem, nth)),
        context,
        (problem) => gone.get(problem),
      ),
    ];
  },
});
