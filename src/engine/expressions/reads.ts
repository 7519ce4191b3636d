import type { ASTNode } from "@marcbachmann/cel-js";
import { valueAt } from "../../core/objects.js";
import type { Work } from "../../core/work.js";
import type { Kind, KindRule } from "../contract/rule.js";
import type { CaseOptions } from "./cases.js";
import { loadCel } from "./setting.js";
import { sourcesIn } from "./sources.js";
import { accessIn, childrenOf, freeNames } from "./syntax-tree.js";

export interface Reads {
  /** The variables that the rule's own expressions name. */
  variables: ReadonlySet<string>;
  /** Whether it reads only the given keys of `doc`, directly or through a `let`. */
  staysWithin: boolean;
}

const isDoc = (node: ASTNode | undefined) => node?.op === "id" && node.args === "doc";
const literal = (node: ASTNode | undefined) =>
  node?.op === "value" && typeof node.args === "string" ? node.args : undefined;

/** The key of `doc` that a node reads, if it is written out. */
function keyOf(node: ASTNode | undefined): string | undefined {
  if (node?.op === "." || node?.op === ".?") return isDoc(node.args[0]) ? node.args[1] : undefined;
  const [holder, key] = node?.op === "[]" || node?.op === "[?]" ? node.args : node ? accessIn(node) : [];
  return isDoc(holder) ? literal(key)?.split(".")[0] : undefined;
}

/** What decides an `assert` or a `one-of`, for data that has only `keys`. Its wording is left out. */
export function* readsOf({ options }: KindRule, kind: Kind, keys: ReadonlySet<string>): Work<Reads> {
  const { parse } = yield* loadCel();
  const own = options as CaseOptions;
  const texts = sourcesIn(own, ["that", "value", "at"], ["values"]).map(([, text]) => text);
  const trees = [...texts, ...Object.values(own.for ?? {})].map((text) => parse(text).ast);
  const isGiven = (node: ASTNode | undefined) => keys.has(keyOf(node) ?? "");
  function staysWithin(node: ASTNode): boolean {
    if (keyOf(node) !== undefined) return isGiven(node);
    if (node.op === "id") {
      const definition = valueAt(kind.let, [node.args]);
      return typeof definition === "string" ? staysWithin(parse(definition).ast) : !isDoc(node);
    }
    if (node.op === "?:") {
      // In `has(doc.a) ? doc.a : doc.b`, the second spelling is never reached.
      const [condition, ifPresent] = node.args;
      if (condition.op === "call" && condition.args[0] === "has" && isGiven(condition.args[1][0]))
        return staysWithin(ifPresent);
    }
    return childrenOf(node).every(staysWithin);
  }
  return { variables: new Set(trees.flatMap(freeNames)), staysWithin: trees.every(staysWithin) };
}
