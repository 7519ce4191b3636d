import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import { spanAt } from "../../core/source.js";
import { looseStrings, statementsInData } from "./in-data.js";
import { statementsInMarkdown } from "./in-markdown.js";
import type { Statement } from "./statement.js";
import { sectionAt, settingOf } from "./titles.js";

const cache = new WeakMap<Document, readonly Statement[]>();

/** In source order, and never overlapping. They are found by structure, since reading prose is mostly noise. */
export function statementsOf(document: Document): readonly Statement[] {
  const { data, markdown, frontMatter, source } = document;
  return remember(cache, document, () => [
    ...statementsInData(data?.strings ?? (frontMatter ? looseStrings(source, frontMatter) : [])),
    ...(markdown ? statementsInMarkdown(document, markdown) : []),
  ]);
}

/** Whether an offset is under a heading or in a task that is still open, or that is only an example. */
export function isUnfinishedAt(document: Document, offset: number): boolean {
  const statement = spanAt(statementsOf(document), offset);
  if (statement) return statement.type === "open-task";
  const { isUnclaimed, isExample } = settingOf(sectionAt(document.markdown?.sections ?? [], offset));
  return isUnclaimed || isExample;
}

/** The ticked task or verified row at an offset. Either speaks of the head, in a document of any role. */
export function finishedAt(document: Document, offset: number): Statement | undefined {
  const statement = spanAt(statementsOf(document), offset);
  const isFinished = statement?.type === "ticked-task" || statement?.type === "verified-row";
  return isFinished && !statement.isTentative ? statement : undefined;
}
