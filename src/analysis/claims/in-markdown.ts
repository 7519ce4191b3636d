import words from "virtual:claims";
import type { Block, Document, ListItem, Markdown, Row } from "../../core/document.js";
import type { Span } from "../../core/source.js";
import { anyOf } from "../document/phrases.js";
import { blanked } from "../document/prose.js";
import { boxOf, isMarkedDone, isSkipNote, labelOf, leadsWithPath } from "./items.js";
import { outcomeOfRow } from "./rows.js";
import type { Statement } from "./statement.js";
import { NO_SETTING, type Setting, sectionAt, settingOf, settingUnder } from "./titles.js";

/** What a list item hands down to the items under it. */
interface Lineage {
  setting: Setting;
  statement?: Statement;
}

const CHANGED = new RegExp(String.raw`^\W*${anyOf(words["change-words"])}\W*(?:$|\()`, "i");
const MAX_CELL_LENGTH = 40;
const FOLDER = /^[`*]*[\w./-]+\/[`*:]*(?:\s|$)/;
const MAX_FOLDER_LENGTH = 200;

const isListing = ({ listsFiles, isUnclaimed }: Setting) => listsFiles && !isUnclaimed;

const entry = ({ start, end }: Span, { isRecord }: Setting): Statement => ({
  type: "listed-file",
  start,
  end,
  isTentative: !isRecord,
});

const linesOf = (text: string, start: number) =>
  Array.from(text.matchAll(/\S.*/g), ({ 0: line, index }) => ({
    line,
    start: start + index,
    end: start + index + line.length,
  }));

/** Reads the blocks in order, keeping what the last heading and label said. */
class Reader {
  readonly #document: Document;
  readonly #markdown: Markdown;
  readonly #items = new Map<ListItem | undefined, Lineage>();
  #section = NO_SETTING;
  #labelled = NO_SETTING;

  constructor(document: Document, markdown: Markdown) {
    this.#document = document;
    this.#markdown = markdown;
  }

  read(block: Block): Statement[] {
    if (block.quoted) return [];
    if (block.type === "heading" && !block.item) return this.#heading(block, block.title);
    const { setting } = this.#lineageOver(block);
    if (setting.isExample && block.item) return [];
    if (block.type === "row") return setting.isExample ? [] : this.#row(block, setting);
    if (block.type === "code") return setting.isExample || block.item ? [] : this.#fence(block, setting);
    if (block.type !== "paragraph") return [];
    return block.item ? this.#item(block, block.item) : this.#paragraph(block);
  }

  #textOf(span: Span): string {
    return blanked(this.#document, span, this.#markdown.comments);
  }

  #lineageOver({ item }: Block): Lineage {
    return this.#items.get(item) ?? this.#items.get(item?.parent) ?? { setting: this.#labelled };
  }

  #heading(block: Block, title: string): Statement[] {
    const section = sectionAt(this.#markdown.sections, block.start);
    this.#section = this.#labelled = settingOf(section);
    const outer = settingOf(section?.parent);
    return isListing(outer) && !outer.isExample && leadsWithPath(title) ? [entry(block, outer)] : [];
  }

  #paragraph(block: Block): Statement[] {
    this.#labelled = this.#section;
    return linesOf(this.#textOf(block), block.start).flatMap(({ line, start, end }) => {
      const label = labelOf(line);
      const rest = line.slice(label?.restAt);
      const setting = label ? settingUnder(label.title, this.#section) : this.#labelled;
      if (label) this.#labelled = rest === "" ? setting : this.#section;
      // Without a label, only the first line counts: a later one may be the middle of a sentence.
      const isFirst = label !== undefined || start === block.start || this.#labelled !== this.#section;
      const isEntry = isFirst && isListing(setting) && !setting.isExample && leadsWithPath(rest);
      return isEntry ? [entry({ start: end - rest.length, end }, setting)] : [];
    });
  }

  #item(block: Block, item: ListItem): Statement[] {
    const over = this.#lineageOver(block);
    const text = this.#textOf(block);
    const isFirst = !this.#items.has(item);
    const label = labelOf(text);
    const setting = label ? settingUnder(label.title, over.setting) : over.setting;
    const own = isFirst ? ownStatement(block, text, label?.restAt ?? 0, setting, over) : undefined;
    // What stands under a folder's entry is its files, and no detail.
    const isFolder = own?.type === "listed-file" && FOLDER.test(text.slice(0, MAX_FOLDER_LENGTH));
    if (isFirst)
      this.#items.set(item, { setting, statement: isFolder ? undefined : (own ?? over.statement) });
    if (own) return [own];
    if (!over.statement) return [];
    const type =
      over.statement.type === "ticked-task" && isSkipNote(text) ? "open-task" : over.statement.type;
    // A note such as "Skipped: no longer needed" speaks of the task above it.
    if (type !== over.statement.type && isSkipNote(label?.title ?? "")) over.statement.type = type;
    return [{ ...over.statement, type, start: block.start, end: block.end, isDetail: true }];
  }

  #row(row: Row, setting: Setting): Statement[] {
    const { start, end, header, cells } = row;
    const outcome = outcomeOfRow(row, this.#document.source);
    if (outcome === "fail") return [{ type: "failed-row", start, end }];
    if (outcome === "pass") return [{ type: "verified-row", start, end }];
    if (outcome || !header || setting.isUnclaimed) return [];
    const texts = cells.map((cell) => this.#textOf(cell));
    const isListed = setting.listsFiles || texts.some((text) => CHANGED.test(text.slice(0, MAX_CELL_LENGTH)));
    return isListed && texts.slice(0, 2).some(leadsWithPath) ? [entry(row, setting)] : [];
  }

  /** A fence is a list only if most of its lines are paths. */
  #fence(block: Block, setting: Setting): Statement[] {
    if (!isListing(setting) || (block.type === "code" && !/^(?:text|txt|)$/.test(block.language ?? "")))
      return [];
    const lines = linesOf(this.#document.source.slice(block), block.start).filter(({ line }) =>
      /^[^`~#]/.test(line),
    );
    const entries = lines.filter(({ line }) => leadsWithPath(line) && !/^\S*[({=;]/.test(line));
    return entries.length > lines.length / 2 ? entries.map((line) => entry(line, setting)) : [];
  }
}

function ownStatement(
  { start, end }: Span,
  text: string,
  restAt: number,
  setting: Setting,
  over: Lineage,
): Statement | undefined {
  const box = boxOf(text);
  if (box) return { type: box === "ticked" && !isSkipNote(text) ? "ticked-task" : "open-task", start, end };
  // What stands under a task or an entry is a detail of it.
  if (over.statement) return undefined;
  if (isListing(setting) && leadsWithPath(text.slice(restAt)))
    return entry({ start: start + restAt, end }, setting);
  const isDone = !setting.isUnclaimed && isMarkedDone(text) && !isSkipNote(text);
  return isDone ? { type: "ticked-task", start, end, isTentative: !setting.isRecord } : undefined;
}

export function statementsInMarkdown(document: Document, markdown: Markdown): Statement[] {
  const reader = new Reader(document, markdown);
  return markdown.blocks.flatMap((block) => reader.read(block));
}
