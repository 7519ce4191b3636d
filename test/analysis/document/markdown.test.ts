import fc from "fast-check";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { markInline } from "../../../src/analysis/document/markdown/code-spans.js";
import { visibleText } from "../../../src/analysis/document/markdown/inline.js";
import { outlineOf } from "../../../src/analysis/document/markdown/outline.js";
import { parseByShape, parseWhole } from "../../../src/analysis/document/markdown/shapes.js";

const joined = (fragments, maxLength) =>
  fc.array(fc.constantFrom(...fragments), { maxLength, size: "max" }).map((parts) => parts.join(""));

test("parsing by shape finds what parsing the whole text finds", () => {
  const words = [
    "some words",
    "é",
    "😀",
    "12",
    "**bold**",
    "`code`",
    "[P1] ",
    "C#",
    "\\",
    "\\|",
    ": ",
    " ",
    "  ",
    "\u00A0",
    "\u2028",
  ];
  const markers = [
    "# ",
    "## ",
    " ##",
    "- ",
    "* ",
    "1. ",
    "7) ",
    "> ",
    "---",
    "===",
    "___",
    "| ",
    " |",
    "|",
    "|--|:-:|",
    "| a | b |\n|-|-|\n",
  ];
  const exact = ["```", "~~~~", "    ", "\t", "<!--", "-->", "<div>", "<pre>", "[x]: y"];
  const lines = ["\n", "\n", "\n", "\n\n", "\n\n", "\n \n"];
  const text = fc.oneof(
    joined([...words, ...markers, ...lines], 50),
    joined([...words, ...markers, ...exact, ...lines], 50),
  );
  fc.assert(
    fc.property(text, (markdown) => {
      // After indented code, remark-parse misses some lists that CommonMark has, and that a piece of its own finds.
      fc.pre(!/(?: {4}|\t).*\n\s*\n[-*\d]/s.test(markdown.replace(/\S(?: {4}|\t)/g, "")));
      expect(outlineOf(markdown, parseByShape(markdown, 0))).toEqual(
        outlineOf(markdown, parseWhole(markdown, 0)),
      );
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("code spans and comments are where remark-parse finds them", () => {
  const parser = unified().use(remarkParse);
  fc.assert(
    fc.property(joined(["`", "``", "```", "\\", " ", "a", "<!--", "-->", "\nb"], 25), (rest) => {
      const text = `a ${rest}`;
      const marks = { codeSpans: [], comments: [] };
      markInline(text, { start: 0, end: text.length }, marks);
      const found = (type) =>
        parser
          .parse(text)
          .children[0].children.filter((node) => node.type === type)
          .map(({ position }) => ({ start: position.start.offset, end: position.end.offset }));
      expect(marks).toEqual({ codeSpans: found("inlineCode"), comments: found("html") });
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test("visible text is the same with and without the inline parser", () => {
  fc.assert(
    fc.property(
      joined(["**", "**bold**", "*", "`", "`code`", " ", "word", ".", "(", ")", ":"], 12),
      (rest) => {
        const visible = (text) => visibleText(text, { start: 0, end: text.length });
        // An entity at the end forces the parser.
        expect(visible(`a ${rest}`)).toBe(visible(`a ${rest} &#32;`));
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});
