import { findOrphans, type Orphan } from "../../../analysis/citations/moved/orphans.js";
import { scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { defineRule, noOptions, type Problem, type RuleContext } from "../../contract/rule.js";

/** Outside a code span, any other character could end the path or change the markup. */
const [PLAIN, QUOTABLE] = [/^[\p{L}\p{N}\p{M}_.@+/-]+$/u, /^[^`|\p{Cc}]+$/u];

function problemOf({ name, from, to, isFolder, respelt }: Orphan): Problem {
  const common = { at: name, subject: from };
  if (to === undefined || respelt === undefined) {
    const message = `This change ${isFolder ? "empties the folder" : "deletes"} ${quote(from)}, which this document names.`;
    return { ...common, message, fix: "Name what took its place, or remove the mention." };
  }
  const text = respelt + (name.text.endsWith("/") ? "/" : "");
  return {
    ...common,
    message: `This change moves ${quote(from)} to ${quote(to)}, and this document still has the old path.`,
    fix: `Change ${quote(name.text)} to ${quote(text)}.`,
    ...((name.isQuoted ? QUOTABLE : PLAIN).test(text) && {
      replace: { start: name.start, end: name.end, text },
    }),
  };
}

/** The gate also calls this for documents that it does not judge, so it asks for little. */
export function* staleProblems({
  document,
  change,
  repository,
  settings,
}: Pick<RuleContext, "document" | "change" | "repository" | "settings">): Work<Problem[]> {
  const scope = scopeOf(document, { ...repository, base: undefined }, settings.citations);
  const warned = new Set<string>();
  return (yield* findOrphans(change, scope)).map((orphan) => {
    // One warning for each path is enough. The notices are there for `--fix`.
    const atMost = warned.has(orphan.from) ? "notice" : "warning";
    warned.add(orphan.from);
    return { ...problemOf(orphan), atMost };
  });
}

export const citationStale = defineRule({
  id: "citation-stale",
  category: "citations",
  summary:
    "A living document, `AGENTS.md` or `CLAUDE.md` does not name a file that the change moves or deletes.",
  severity: "warning",
  options: noOptions,
  check: staleProblems,
});
