import { distance } from "fastest-levenshtein";
import * as z from "zod";
import { findField, normalKey, paragraphFields } from "../../../analysis/document/fields.js";
import type { Document } from "../../../core/document.js";
import { nearMiss, quote, series } from "../../../core/words.js";
import { listOf } from "../../config/config-schema.js";
import { defineRule, type Problem } from "../../contract/rule.js";

export const namesOption = z
  .array(z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]))
  .default([]);

const letters = (word: string) => Array.from(word.toLowerCase()).toSorted().join("");

/** Two changes make another short word: `Tags` is no misspelling of `Task`. */
function isMisspelling(key: string, names: readonly string[]): boolean {
  const name = nearMiss(key, names);
  if (name === undefined) return false;
  return (
    name.length > 5 || distance(key.toLowerCase(), name.toLowerCase()) < 2 || letters(key) === letters(name)
  );
}

/** Says so if the field is written further down, where it does not count. */
function elsewhere({ markdown, source }: Document, names: readonly string[]): string {
  const keys = new Set(names.map(normalKey));
  const late = markdown?.blocks
    .flatMap((block) => paragraphFields(source.text, block))
    .find(({ key }) => keys.has(normalKey(key)));
  return late ? ` The one on line ${source.position(late.keyStart).line} is under a later heading.` : "";
}

export const requiredFields = defineRule({
  id: "required-fields",
  category: "structure",
  summary: "The header has each required field, with a value.",
  severity: "error",
  options: z.strictObject({
    fields: namesOption.describe("Field names. A list among them is a choice of names."),
  }),
  check({ document }, { fields }) {
    if (document.syntaxFault) return [];
    const required = new Set(fields.flat().map(normalKey));
    const others = document.fields.filter(({ key }) => !required.has(normalKey(key)));
    return fields.map(listOf).flatMap((names): Problem[] => {
      const [name = ""] = names;
      const field = findField(document, names);
      if (field?.value) return [];
      if (field) {
        return [
          {
            at: { start: field.keyStart, end: field.end },
            message: `The field ${quote(field.key)} is empty.`,
            fix: "Give its value on the same line.",
            subject: name,
          },
        ];
      }
      const message = `The header has no ${series(
        names.map((choice) => quote(choice)),
        "or",
      )} field.`;
      const misspelt = others.find(({ key }) => isMisspelling(key, names));
      if (misspelt) {
        const at = { start: misspelt.keyStart, end: misspelt.end };
        return [
          {
            at,
            message,
            fix: `Rename ${quote(misspelt.key)} to ${quote(nearMiss(misspelt.key, names) ?? name)}.`,
            subject: name,
          },
        ];
      }
      const fix = document.data
        ? `Add ${quote(`${name}: …`)} to the ${document.markdown ? "front matter" : "top level"}.`
        : `Add the line ${quote(`**${name}**: …`)} under the title, before the first section.`;
      return [
        {
          at: document.data ? undefined : document.markdown?.sections[0]?.heading,
          message,
          fix: fix + elsewhere(document, names),
          subject: name,
        },
      ];
    });
  },
});
