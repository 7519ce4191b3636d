import type { Block, Document, Row } from "../../../core/document.js";
import { count } from "../../../core/words.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";

const isDivider = (line: string) => line.includes("|") && line.includes("-") && !/[^\s>|:-]/.test(line);

const cellsIn = (line: string) =>
  line
    .replaceAll("\\|", "")
    .replace(/^[\s>]*\|/, "")
    .trim()
    .replace(/\|$/, "")
    .split("|").length;

function rowProblems({ source }: Document, row: Row): Problem[] {
  if (!row.header || row.cells.length === row.header.cells.length) return [];
  const isLong = row.cells.length > row.header.cells.length;
  return [
    {
      at: row,
      message: `This row has ${count(row.cells.length, "cell")}, and its header has ${row.header.cells.length}.`,
      fix: isLong
        ? "Remove the extra cells, and write a pipe inside a cell as `\\|`."
        : "Give it a cell for each column or, if it is not a row, put a blank line before it.",
      subject: source.slice(row.cells[0] ?? row),
    },
  ];
}

/** A header and a divider that disagree make no table at all, only a paragraph. */
function dividerProblems({ source }: Document, paragraph: Block): Problem[] {
  const lines = Array.from(source.slice(paragraph).matchAll(/.+/g));
  return lines.flatMap(({ 0: line, index }, position): Problem[] => {
    const header = lines[position - 1]?.[0];
    if (!header?.includes("|") || !isDivider(line) || cellsIn(header) === cellsIn(line)) return [];
    const start = paragraph.start + index;
    return [
      {
        at: { start, end: start + line.length },
        message: `This divider has ${count(cellsIn(line), "cell")}, and its header has ${cellsIn(header)}, so no table is shown.`,
        fix: "Give it one `---` for each column.",
        subject: header,
      },
    ];
  });
}

export const tableShape = defineRule({
  id: "table-shape",
  category: "content",
  summary: "Every row of a table has as many cells as its header.",
  severity: "error",
  options: noOptions,
  check: ({ document }) =>
    (document.markdown?.blocks ?? []).flatMap((block) => {
      if (block.type === "row") return rowProblems(document, block);
      return block.type === "paragraph" ? dividerProblems(document, block) : [];
    }),
});
