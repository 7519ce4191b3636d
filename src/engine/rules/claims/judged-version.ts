import { plainPath } from "../../../analysis/citations/file-names.js";
import { indexOf } from "../../../analysis/citations/resolve/file-index.js";
import { locate, scopeOf } from "../../../analysis/citations/resolve/locate.js";
import { statementsOf } from "../../../analysis/claims/statements.js";
import { formatOf } from "../../../analysis/document/parse.js";
import { codeDigest } from "../../../analysis/traces/code.js";
import type { Version } from "../../../analysis/traces/version.js";
import { remember } from "../../../core/objects.js";
import { type Span, spanAt } from "../../../core/source.js";
import type { Work } from "../../../core/work.js";
import type { RuleContext } from "../../contract/rule.js";

const versions = new WeakMap<RuleContext, Version>();

const inOrder = <T extends Span>(spans: T[]): T[] => spans.sort((a, b) => a.start - b.start);

/** Whether a path is this document, or YAML or JSON that the policy gives a kind. */
export function* isDocument(context: RuleContext, path: string): Work<boolean> {
  if (path === context.document.path) return true;
  const other = formatOf(path) === "markdown" ? undefined : yield* context.open(path);
  return other !== undefined && context.kindOf(other) !== undefined;
}

/** A document as the rules have judged it. `failureRules` are those that find a failure under a pass. */
export function versionOf(context: RuleContext, failureRules: readonly string[]): Version {
  const { document, citations, repository, settings, change, found } = context;
  return remember(versions, context, () => {
    const scope = scopeOf(document, repository, settings.citations);
    let code: { digest: string | undefined } | undefined;
    const isFailure = (rule: string, at: Span) =>
      failureRules.includes(rule) ||
      (spanAt(statementsOf(document), at.start)?.type === "failed-row" &&
        context.kind.rules.some((entry) => entry.id === rule && entry.rule.category === "consistency"));
    return {
      document,
      citations,
      claims: inOrder(found.claims.map(({ at, ...claim }) => ({ ...claim, start: at.start, end: at.end }))),
      failures: inOrder(
        found.problems.flatMap(({ rule, at }) =>
          at && isFailure(rule, at) ? { rule, start: at.start, end: at.end } : [],
        ),
      ),
      *linesOf(written) {
        const [path] = locate(plainPath(written), yield* indexOf(repository.head), scope);
        const file = path === undefined ? undefined : (yield* repository.head.read([path])).get(path);
        return file && (file.type === "text" ? file.lineCount : 0);
      },
      *code() {
        code ??= { digest: yield* codeDigest(repository, change.paths, (path) => isDocument(context, path)) };
        return code.digest;
      },
    };
  });
}
