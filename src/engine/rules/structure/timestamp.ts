import * as z from "zod";
import { isoValidity, readDate } from "../../../analysis/document/dates.js";
import { findField } from "../../../analysis/document/fields.js";
import { isTemplateText } from "../../../analysis/document/template-text.js";
import type { Document, Field } from "../../../core/document.js";
import { quote, series } from "../../../core/words.js";
import { defineRule, type Problem } from "../../contract/rule.js";

const USE_THE_CLOCK = "Write the real time as `YYYY-MM-DDTHH:MM:SSZ`; `date -u +%FT%TZ` prints it.";

function repair(document: Document, field: Field): Pick<Problem, "fix" | "replace"> {
  const { days, time, hasRemainder } = readDate(field.value);
  const readings = days.map((day) => day + (time ?? "THH:MM:SSZ"));
  const [iso] = readings;
  if (iso === undefined || (time && isoValidity(iso) !== "real")) return { fix: USE_THE_CLOCK };
  if (readings.length > 1) {
    return {
      fix: `The day and the month could be either way round. Write ${series(
        readings.map((reading) => quote(reading)),
        "or",
      )}.`,
    };
  }
  if (!time)
    return {
      fix: `${hasRemainder ? "Write one time, on the 24-hour clock" : "Add the time"}: ${quote(iso)}.`,
    };
  if (hasRemainder)
    return {
      fix: `Write ${quote(iso)} and nothing else, with any zone as \`Z\` or an offset such as \`-05:00\`.`,
    };
  const offset = document.source.slice(field).indexOf(field.value);
  const start = field.start + offset;
  return {
    fix: `Write ${quote(iso)}.`,
    replace: offset === -1 ? undefined : { start, end: start + field.value.length, text: iso },
  };
}

export const timestamp = defineRule({
  id: "timestamp",
  category: "structure",
  summary: "A time field holds a real ISO 8601 date and time.",
  severity: "error",
  options: z.strictObject({
    fields: z.array(z.string()).default([]).describe("The fields that hold a time."),
  }),
  check({ document }, { fields }) {
    return fields.flatMap((name): Problem[] => {
      const field = findField(document, [name]);
      if (!field?.value || isTemplateText(field.value)) return [];
      const validity = isoValidity(field.value);
      if (validity === "real") return [];
      const found = `${quote(field.key)} is ${quote(field.value)}`;
      if (validity === "impossible")
        return [
          {
            at: field,
            message: `${found}, a moment that does not exist.`,
            fix: USE_THE_CLOCK,
            subject: name,
          },
        ];
      return [
        {
          at: field,
          message: `${found}, not an ISO 8601 date and time.`,
          subject: name,
          ...repair(document, field),
        },
      ];
    });
  },
});
