import * as z from "zod";
import type { Block, Document, Markdown, Row } from "../../../core/document.js";
import { groupBy, remember } from "../../../core/objects.js";
import { type Span, spanAt } from "../../../core/source.js";
import { quote, series } from "../../../core/words.js";
import { patternOption } from "../../contract/patterns.js";
import { defineRule, type Problem } from "../../contract/rule.js";
import { besides } from "../../expressions/scope.js";
import { holdsWords, wordsOf } from "../../expressions/values.js";
import { notChecked, shownText } from "./shown-text.js";

const LEAD_LENGTH = 60;
const NAME_LENGTH = 200;

const options = z.strictObject({
  source: z.string().describe("The Markdown file that lists the ids, from the document's folder."),
  ids: patternOption.describe("A regular expression for an id. Letter case counts."),
  lookalikes: patternOption
    .optional()
    .describe("Ids that may be something else. They count only in a heading, or after or under a label."),
  labels: z
    .array(z.string())
    .default(["id"])
    .describe("Words that mark an id, before it or over its column."),
  names: z.array(z.string()).default(["name"]).describe("Headings of the column that says what an id names."),
});
type Options = z.output<typeof options>;

interface Use extends Span {
  id: string;
  /** The words before it on its line. */
  lead: string;
  isMarked: boolean;
  /** What its heading or its row calls it. */
  name?: string;
}

function usesIn(document: Document, markdown: Markdown, { ids, labels, names }: Options): Use[] {
  const [text, pattern] = [shownText(document), new RegExp(ids, "g")];
  const texts = new Map<Span, string>();
  const textOf = (span: Span | undefined) =>
    span ? remember(texts, span, () => markdown.visibleText(span).slice(0, NAME_LENGTH)) : "";
  const labelWords = new Set(labels.map(wordsOf));
  const endsInLabel = (words: string) => labelWords.has(words.slice(words.lastIndexOf(" ") + 1));

  const columns = new Map<Row, { headings: string[]; named: number }>();
  function columnsOf(header: Row) {
    const headings = header.cells.map((cell) => wordsOf(textOf(cell)));
    return {
      headings,
      named: headings.findIndex((heading) => names.some((name) => wordsOf(name) === heading)),
    };
  }

  function placeIn(block: Block | undefined, offset: number): Partial<Use> {
    if (block?.type === "heading") {
      const title = block.title.slice(0, NAME_LENGTH);
      const words = wordsOf(title.replace(pattern, " ")).split(" ");
      return {
        isMarked: true,
        name: words.every((word) => !word || labelWords.has(word)) ? undefined : title,
      };
    }
    if (block?.type !== "row" || !block.header) return {};
    const { header, cells } = block;
    const { headings, named } = remember(columns, header, () => columnsOf(header));
    if (!endsInLabel(headings[cells.indexOf(spanAt(cells, offset) as Span)] ?? "")) return {};
    return { isMarked: true, name: textOf(cells[named]) || undefined };
  }

  return Array.from(text.matchAll(pattern), ({ 0: id, index }) => {
    const lead =
      text
        .slice(Math.max(0, index - LEAD_LENGTH), index)
        .split("\n")
        .at(-1) ?? "";
    const place = placeIn(spanAt(markdown.blocks, index), index);
    return { id, start: index, end: index + id.length, lead, isMarked: endsInLabel(wordsOf(lead)), ...place };
  });
}

export const knownIds = defineRule({
  id: "known-ids",
  category: "consistency",
  summary: "A document uses only the ids that another file lists, under the same names.",
  severity: "error",
  options,
  *check(context, settings) {
    const { document } = context;
    const { source, ids, lookalikes } = settings;
    const uses = document.markdown ? usesIn(document, document.markdown, settings) : [];
    if (uses.length === 0) return [];
    const list = yield* context.open(besides(document, source));
    if (!list?.markdown) return notChecked(source, "there is no such Markdown file");
    const listed = usesIn(list, list.markdown, settings);
    const byId = groupBy(listed, ({ id }) => id);
    const bare = (name = "") => wordsOf(name.replace(new RegExp(ids, "g"), " "));
    const byName = groupBy(listed, ({ name }) => bare(name));
    byName.delete("");
    const namesOf = new Map<string, string[]>();
    const doubtful = lookalikes === undefined ? undefined : new RegExp(lookalikes);

    /** In prose, as in `cart (12:10)`, only a name from the list can be told from other words. */
    function nameBefore({ lead }: Use): string | undefined {
      const words = /\(`?$/.test(lead) ? wordsOf(lead).split(" ") : [];
      return words.map((_, index) => words.slice(index).join(" ")).find((name) => byName.has(name));
    }

    return uses.flatMap((use): Problem[] => {
      const name = bare(use.name ?? nameBefore(use));
      const right = byName.get(name)?.[0]?.id;
      const entries = byId.get(use.id);
      if (!entries) {
        if (!use.isMarked && !name && doubtful?.test(use.id)) return [];
        const fix = right
          ? `Use ${quote(right)}, the id of ${quote(name)}.`
          : "Use an id from there, or add this one to it.";
        return [
          { at: use, message: `${quote(source)} does not list ${quote(use.id)}.`, fix, subject: use.id },
        ];
      }
      const known = remember(namesOf, use.id, () =>
        [...new Set(entries.map((entry) => bare(entry.name)))].filter(Boolean),
      );
      const agrees = (other: string) =>
        other === name || (!right && (holdsWords(name, other) || holdsWords(other, name)));
      if (!name || known.length === 0 || known.some(agrees)) return [];
      const names = series(
        known.slice(0, 5).map((other) => quote(other)),
        "or",
      );
      return [
        {
          at: use,
          message: `${quote(use.id)} is ${names} in ${quote(source)}, not ${quote(name)}.`,
          fix: right ? `Use ${quote(right)}, or the name ${names}.` : `Use the name ${names}.`,
          subject: `${use.id} ${name}`,
        },
      ];
    });
  },
});
