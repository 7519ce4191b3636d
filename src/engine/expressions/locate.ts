import type { ASTNode } from "@marcbachmann/cel-js";
import { findField } from "../../analysis/document/fields.js";
import { valueAt } from "../../core/objects.js";
import type { Span } from "../../core/source.js";
import type { Scope } from "./scope.js";
import { accessIn, childrenOf } from "./syntax-tree.js";
import { inside, type Origin, originOf } from "./values.js";

const isWritten = (origin: Origin | undefined) =>
  origin !== undefined && (valueAt(origin.file.data?.value, origin.path) ?? undefined) !== undefined;

/** A place is a courtesy, so a part that cannot be evaluated alone just has none. */
function quietly(scope: Scope, source: string, node: ASTNode): unknown {
  try {
    return scope.evaluate(source.slice(node.start, node.end));
  } catch {
    return undefined;
  }
}

/** The value that a node reads, whether or not it is there. */
function placeOf(scope: Scope, source: string, node: ASTNode): Origin | undefined {
  const place = (part: ASTNode | undefined) => part && placeOf(scope, source, part);
  switch (node.op) {
    case "id": {
      const definition = scope.definitionOf(node.args);
      if (scope.bindings.has(node.args)) return scope.bindings.get(node.args)?.origin;
      return originOf(quietly(scope, source, node)) ?? (definition ? locate(scope, definition) : undefined);
    }
    case ".":
    case ".?":
      return inside(place(node.args[0]), node.args[1]);
    case "[]":
    case "[?]": {
      const key = quietly(scope, source, node.args[1]);
      const entry = originOf(quietly(scope, source, node));
      if (entry || key === undefined) return entry;
      return inside(place(node.args[0]), typeof key === "string" ? key : Number(key));
    }
    case "call": {
      const [holder, keys] = accessIn(node);
      const path = keys && quietly(scope, source, keys);
      return typeof path === "string" ? path.split(".").reduce(inside, place(holder)) : undefined;
    }
    case "?:":
      return place(node.args[quietly(scope, source, node.args[0]) ? 1 : 2]);
    case "rcall": {
      if (node.args[0] !== "or" && node.args[0] !== "orValue") return undefined;
      const [first, second] = [place(node.args[1]), place(node.args[2][0])];
      return isWritten(second) && !isWritten(first) ? second : first;
    }
    default:
      return undefined;
  }
}

/** The values of the document itself that an expression reads, in order. */
export function* placesIn(scope: Scope, source: string): Generator<Origin, undefined> {
  const queue = [scope.setting.cel.parse(source).ast];
  for (let node = queue.shift(); node; node = queue.shift()) {
    const origin = placeOf(scope, source, node);
    if (origin?.file === scope.setting.file) yield origin;
    if (!origin) queue.unshift(...childrenOf(node));
  }
}

export const locate = (scope: Scope, source: string): Origin | undefined =>
  placesIn(scope, source).next().value;

export function spanOf(origin: Origin | undefined): Span | undefined {
  if (!origin || origin.path.length === 0) return undefined;
  const { file, path, isField } = origin;
  if (isField) return findField(file, [String(path[0])]);
  // A map or a list starts under its key, which is the line that a reader looks for.
  const isCollection = typeof valueAt(file.data?.value, path) === "object";
  return isCollection ? file.data?.locateKey(path) : file.data?.locate(path);
}

/** A path without its list indexes, which change when an item is inserted. */
export const subjectOf = (path: Origin["path"]): string =>
  path.filter((key) => typeof key === "string").join(".");
