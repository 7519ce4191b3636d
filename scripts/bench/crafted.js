const LARGEST = 250_000;

/** @param {string} unit */
const filled = (unit, bytes = LARGEST) => unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)));

/**
 * Gives each `№` a number of its own, so that no answer can be used twice.
 * @param {string} text
 */
const numbered = (text) => text.replaceAll("№", (_, offset) => String(offset).padStart(6, "0"));

/** @type {(_: unknown, level: number) => string} */
const aliasLevel = (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`;

/** Files that are past a limit of size, time, depth or alias expansion. */
export const PAST_A_LIMIT = {
  "reports/huge.md": filled("word ", 50e6),
  "reports/nested-lists.md": `${filled("- ")}x`,
  "reports/nested-quotes.md": `${filled("> ")}x`,
  "reports/nested-images.md": `## Summary\n${filled("![", LARGEST / 2)}${filled("](a)", LARGEST / 2)}`,
  "reports/wide-table.md": `${filled("|a", 1e5)}\n${filled("|-", 1e5)}\n${filled("|a\n", 4e4)}`,
  "deep.yml": filled("["),
  "deep.json": filled("["),
  "aliases.yml": ["a0: &a0 [x]", ...Array.from({ length: 30 }, aliasLevel)].join("\n"),
};

const UNITS = {
  citations: ["src/module-1.ts:9 ", "a/", "a.ts:1,", "a.ts lines 1 and ", "`a` "],
  claims: [
    "\n- [x] Add `addItem` to src/tax.ts",
    "\n- [x] tax.ts, `addItem()`, ",
    "\n## Files changed\n- src/tax.ts",
    "\n- [x] (not ",
    "\n- [x] Add `addItem№` and the saveItem№ function to src/cart/item№.ts",
  ],
  fields: ["**a**: ", "**", "a: | "],
  sentences: ["a. ", ".", "e.g. ", "“"],
};

/**
 * Reports of a given size that repeat one fragment, aimed at the parsers written for this project.
 * @param {number} bytes
 */
export const repetitiveReports = (bytes) =>
  Object.entries(UNITS).flatMap(([parser, units]) =>
    units.map(
      (unit) => `# Title\n\n${parser === "fields" ? "" : "## Summary\n\n"}a ${numbered(filled(unit, bytes))}`,
    ),
  );
