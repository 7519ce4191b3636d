import type { ASTNode } from "@marcbachmann/cel-js";
import { remember } from "../../core/objects.js";

const found = new WeakMap<ASTNode, string[]>();
const BINDERS = new Set(["all", "exists", "exists_one", "filter", "map", "bind"]);
const ACCESSORS = new Set(["dig", "numberAt", "textAt", "listAt", "mapAt"]);

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === "value" || node.op === "id") return [];
  return [node.args].flat(3).filter((part): part is ASTNode => typeof part === "object");
}

/** The variables that an expression reads, without those that its own macros bind. */
export const freeNames = (node: ASTNode): string[] =>
  remember(found, node, () => [...new Set(namesUnder(node))]);

function namesUnder(node: ASTNode): string[] {
  if (node.op === "id") return [node.args];
  if (node.op === "rcall" && BINDERS.has(node.args[0])) {
    const [bound, ...body] = node.args[2];
    return [...freeNames(node.args[1]), ...body.flatMap(freeNames).filter((name) => name !== bound?.args)];
  }
  return childrenOf(node).flatMap(freeNames);
}

/** The holder and the dotted keys of a call of `dig` or one of its typed forms. */
export const accessIn = (node: ASTNode): readonly ASTNode[] =>
  node.op === "call" && ACCESSORS.has(node.args[0]) ? node.args[1] : [];

/** The regular expressions that are written out in an expression. */
export function patternsIn(node: ASTNode): string[] {
  const takesPattern = node.op === "rcall" && ["matches", "findAll"].includes(node.args[0]);
  const pattern = takesPattern ? node.args[2][0] : undefined;
  const own = pattern?.op === "value" && typeof pattern.args === "string" ? [pattern.args] : [];
  return [...own, ...childrenOf(node).flatMap(patternsIn)];
}

const SLOT = /\{\{(.+?)\}\}/gs;

export const slotsIn = (template: string): string[] =>
  Array.from(template.matchAll(SLOT), (slot) => slot[1] ?? "");

export const fillSlots = (template: string, fill: (expression: string) => string): string =>
  template.replace(SLOT, (_, expression: string) => fill(expression));
