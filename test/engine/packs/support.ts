import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { check } from "../../support/check.js";

/** A copy of `data` with values set at dotted keys. `undefined` removes a key. */
export function edited(data, changes) {
  const copy = structuredClone(data);
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const holder = keys.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), copy);
    if (value === undefined) delete holder[keys.at(-1)];
    else holder[keys.at(-1)] = structuredClone(value);
  }
  return copy;
}

/** Rule ids of the errors, and of the warnings with ` (w)`. */
export const labelsOf = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== "notice")
    .map(({ rule, severity }) => (severity === "warning" ? `${rule} (w)` : rule))
    .toSorted();

/** Keys in reverse order, and equal values as one object, which YAML then writes as an anchor and aliases. */
function reshaped(value, seen = new Map()) {
  if (typeof value !== "object" || value === null) return value;
  const key = JSON.stringify(value);
  const entries = Object.entries(value).map(([name, item]) => [name, reshaped(item, seen)]);
  if (!seen.has(key))
    seen.set(
      key,
      Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries.reverse()),
    );
  return seen.get(key);
}

const asSaved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const untidy = (data) => `# A comment.\n${stringify(reshaped(data))}\n# Another.\n`;

const DATA_SPELLINGS = [
  { ending: ".json", write: (data) => JSON.stringify(data, null, 2) },
  { ending: ".yaml", write: (data) => asSaved(untidy(data)) },
];
export const FRONT_MATTER_SPELLINGS = [
  { ending: ".md", write: (data) => `---\n${stringify(data)}---\n` },
  { ending: ".md", write: (data) => asSaved(`---\n${untidy(data)}---\n\n# Notes\n`) },
];

/**
 * Each case is `[name, changes, expected, options]`. `expected` is every error and warning, so a mistake that
 * gives two findings fails. Every spelling must agree. `options.base` is the changes that make the base version.
 */
export function testKind(title, { data, stem, spellings = DATA_SPELLINGS, ...defaults }, cases) {
  describe(title, () => {
    test.each(cases)("%s", async (...[, changes, expected, { base, ...options } = {}]) => {
      for (const { ending, write } of spellings) {
        const result = await check(write(edited(data, changes)), {
          ...defaults,
          path: stem + ending,
          ...options,
          files: Object.fromEntries(
            Object.entries({ ...defaults.files, ...options.files }).filter(([, text]) => text),
          ),
          base: base && write(edited(data, base)),
        });
        const messages = result.findings.map(({ message }) => message).join("\n");
        expect({ found: labelsOf(result), messages }).toEqual({
          found: expected.toSorted(),
          messages: expect.not.stringMatching(/cannot be evaluated|this rule reads it/),
        });
      }
    });
  });
}
