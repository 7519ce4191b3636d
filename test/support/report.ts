export const SOURCE_FILES = {
  "src/cache.ts": Array.from(
    { length: 40 },
    (_, index) => `export const entry${index + 1} = ${index + 1};\n`,
  ).join(""),
};

const PARTS = {
  title: "# Cache review",
  header: "**Generated**: 2026-03-02T10:00:00Z\n**Agent**: reviewer\n**Task**: CACHE-7",
  Summary: "Reviewed the cache. Entries never expire.",
  Findings: "Memory grows with every distinct key.",
  Recommendations:
    "1. [P1] Add an expiry time to each entry, so that old keys are dropped.\n2. [P2] Remove the second copy of the key list from the cache module.",
  Evidence: "See `src/cache.ts:12`: no expiry → unbounded growth.",
};

/**
 * A valid report, given `SOURCE_FILES`, with some parts replaced; null leaves one out.
 * The header starts on line 3, and the sections' text on lines 9, 13, 17 and 22.
 */
export function report(changes = {}) {
  const parts = Object.entries({ ...PARTS, ...changes }).filter(([, text]) => text !== null);
  return `${parts.map(([name, text]) => (name === "title" || name === "header" ? text : `## ${name}\n\n${text}`)).join("\n\n")}\n`;
}
