import * as z from "zod";
import type { Block, Markdown } from "../../../core/document.js";
import { groupBy } from "../../../core/objects.js";
import { quote, series } from "../../../core/words.js";
import { patternOption } from "../../contract/patterns.js";
import { defineRule, type Problem } from "../../contract/rule.js";
import { besides } from "../../expressions/scope.js";
import { holdsWords, wordsOf } from "../../expressions/values.js";
import { notChecked, shownText } from "./shown-text.js";

const SHOWN_IDS = 30;

interface Item {
  id: string;
  level?: string;
}

/** A level counts as a label, not as a word of a sentence: it stands alone, or is in capitals. */
function levelIn(parts: readonly string[], levels: readonly string[]): string | undefined {
  const labels = parts.flatMap((part) => part.split(/[:()[\]|,]| [-–—] /)).map(wordsOf);
  const capitals = parts.join(" ").replace(/\p{Ll}+/gu, "x");
  return (
    levels.find((level) => labels.includes(wordsOf(level))) ??
    levels.find((level) => holdsWords(capitals, level))
  );
}

/** An item's id leads its text or cell, after any level. Further on, it is a reference or a name such as UTF-8. */
function leadingId(parts: readonly string[], pattern: RegExp, levels: readonly string[]): string | undefined {
  const leads = new Set(["", "id", "gap", ...levels.map(wordsOf)]);
  for (const [index, part] of parts.entries()) {
    const match = pattern.exec(part);
    const isLeading = match && leads.has(wordsOf(part.slice(0, match.index)));
    if (isLeading && (index === 0 || wordsOf(part) === wordsOf(match[0]))) return match[0];
  }
  return undefined;
}

function partsOf(markdown: Markdown, block: Block): string[] {
  if (block.type === "row") return block.header ? block.cells.map((cell) => markdown.visibleText(cell)) : [];
  if (block.type === "heading") return [block.title];
  return block.type === "paragraph" ? [markdown.visibleText(block)] : [];
}

/** Items in tables, lists or headings. A level is on the item, in the lines under it, or on a heading over it. */
function itemsIn(markdown: Markdown, pattern: RegExp, levels: readonly string[]): Item[] {
  const items: Item[] = [];
  const headingLevels: (string | undefined)[] = [];
  let open: Item | undefined;
  for (const block of markdown.blocks) {
    const parts = partsOf(markdown, block);
    const [id, level] = [leadingId(parts, pattern, levels), levelIn(parts, levels)];
    if (block.type === "heading") {
      headingLevels.length = block.depth;
      headingLevels.push(id ? undefined : levels.find((name) => holdsWords(block.title, name)));
      open = undefined;
    }
    if (id) {
      const item = { id, level: level ?? headingLevels.findLast(Boolean) };
      items.push(item);
      open = level || block.type === "row" ? undefined : item;
    } else if (open && level) {
      open.level = level;
      open = undefined;
    }
  }
  return items.filter(({ level }) => level);
}

export const idCoverage = defineRule({
  id: "id-coverage",
  category: "consistency",
  summary: "A document mentions, by id, enough of the items that another file lists.",
  severity: "error",
  options: z.strictObject({
    source: z.string().describe("The Markdown file that lists the items, from the document's folder."),
    ids: patternOption.describe("A regular expression for an id. Letter case counts."),
    levels: z
      .record(z.string(), z.number().min(0).max(100))
      .describe("Each level that an item can have, and the percentage of its items to mention."),
  }),
  *check(context, { source, ids, levels }) {
    const { document } = context;
    const markdown = (yield* context.open(besides(document, source)))?.markdown;
    if (!markdown) return notChecked(source, "there is no such Markdown file");
    const items = itemsIn(markdown, new RegExp(ids), Object.keys(levels));
    if (items.length === 0) return notChecked(source, "it lists nothing with an id and a level");
    const mentioned = new Set(shownText(document).match(new RegExp(ids, "g")));
    return [...groupBy(items, ({ level = "" }) => level)].flatMap(([level, group]): Problem[] => {
      const all = [...new Set(group.map(({ id }) => id))];
      const absent = all.filter((id) => !mentioned.has(id));
      const percent = levels[level] ?? 0;
      const short = Math.ceil((all.length * percent) / 100) - (all.length - absent.length);
      if (short <= 0) return [];
      const names = absent.slice(0, SHOWN_IDS).map((id) => quote(id));
      const list = series(absent.length > SHOWN_IDS ? [...names, "more"] : names, "and");
      return [
        {
          message: `Of the ${quote(level)} items in ${quote(source)}, ${all.length - absent.length} of ${all.length} are mentioned, and ${percent}% must be.`,
          fix: `Cover ${short < absent.length ? `at least ${short} of ` : ""}${list}, by id.`,
          subject: level,
          measure: short,
        },
      ];
    });
  },
});
