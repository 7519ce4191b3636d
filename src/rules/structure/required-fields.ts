import * as z from "zod";
import { findField, normalKey } from "../../document/fields.js";
import { listOf } from "../../policy/config-schema.js";
import { nearMiss, quote, series } from "../../support/words.js";
import { defineRule, type Problem } from "../rule.js";

export const namesOption = z
  .array(z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]))
  .default([]);

export const requiredFields = defineRule({
  id: "required-fields",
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
      const misspelt = others.find(({ key }) => nearMiss(key, names));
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
          fix,
          subject: name,
        },
      ];
    });
  },
});
