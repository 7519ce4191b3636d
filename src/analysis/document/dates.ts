const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const ISO =
  /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d):?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)?(?:Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?$/;
/** RFC 3339 allows a space for the `T`, and always gives the zone. */
const RFC_3339 = /^\d{4}-\d\d-\d\d[ t]\d\d:\d\d:\d\d(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i;
const TIME = /(?<![\d:+])(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)?(?: ?([ap])\.?m\b\.?)?(.*)$/i;
const ZONE = /^\(?(?:z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?\)?$/i;
/** `date` prints the year last, and Go and others name the zone after giving it. */
const YEAR_LAST = /^(.* )(\d\d:\d\d:\d\d \S+) (\d{4})$/;
const ZONE_AGAIN = /(?<=z|\+00:?00) \(?(?:utc|gmt)\)?$/i;

type Day = [year: number, month: number, day: number];

function isRealDay([year, month, day]: Day): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

export const asIso = (text: string): string =>
  RFC_3339.test(text) ? text.replace(" ", "T").toUpperCase() : text;

/** Whether text has the shape of an ISO 8601 date and time, and whether that moment exists. */
export function isoValidity(text: string): "real" | "impossible" | "not-iso" {
  const parts = ISO.exec(asIso(text))
    ?.slice(1)
    .map((part) => Number(part ?? 0));
  if (!parts) return "not-iso";
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts;
  return isRealDay([year, month, day]) && hour < 24 && minute < 60 && second <= 60 ? "real" : "impossible";
}

function daysIn(text: string): Day[] {
  const numbers = Array.from(text.matchAll(/\d+/g), ([digits]) => digits);
  const year = numbers.find((digits) => digits.length === 4);
  const [first, second, ...extra] = numbers.filter((digits) => digits !== year).map(Number);
  if (year === undefined || first === undefined || extra.length > 0) return [];
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, "i").test(text)) + 1;
  if (second === undefined) return month === 0 ? [] : [[Number(year), month, first]];
  const monthFirst: Day = [Number(year), first, second];
  return numbers[0] === year || first === second ? [monthFirst] : [monthFirst, [Number(year), second, first]];
}

const padded = (value: number | string) => String(value).padStart(2, "0");

export interface DateReading {
  /** Each day that the text can mean, as `YYYY-MM-DD`. */
  days: string[];
  /** From `T` on, if the text gives a time. */
  time?: string;
  /** The text holds more than was understood, such as a zone's name, so rewriting it would lose something. */
  hasRemainder: boolean;
}

/** Reads a date and time in the spellings that people use. */
export function readDate(text: string): DateReading {
  const short = text.slice(0, 80).replace(/\.$/, "").replace(ZONE_AGAIN, "").replace(YEAR_LAST, "$1$3 $2");
  const time = TIME.exec(short);
  const date = short.slice(0, time?.index);
  const days = daysIn(date)
    .filter(isRealDay)
    .map((day) => day.map(padded).join("-"));
  if (!time) return { days, hasRemainder: false };
  const [, hour = "", minute = "", second = "00", fraction = "", half, rest = ""] = time;
  // "09:15-10:30" is more often a stretch of time than an offset, and "13:15 AM" is nothing.
  const isUnclear =
    (time[3] === undefined && /^ ?-\d\d?:/.test(rest)) || (half !== undefined && Number(hour) > 12);
  if (isUnclear) return { days, hasRemainder: true };
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const zone = ZONE.exec(rest.trim());
  const offset = zone?.[1] ? `${zone[1]}${padded(zone[2] ?? 0)}:${zone[3] ?? "00"}` : zone?.[0] ? "Z" : "";
  const otherWords = date.replace(
    new RegExp(
      `\\b(?:${MONTHS.join("|")}|mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\\d)(?:st|nd|rd|th|t)|\\bat\\b|[年月日년월일]`,
      "gi",
    ),
    "",
  );
  // A word in another script may say "afternoon".
  if (/[\u0370-\u1FFF\u3040-\uD7FF]/.test(otherWords)) return { days, hasRemainder: true };
  return {
    days,
    time: `T${padded(hours)}:${minute}:${second}${fraction}${offset}`,
    hasRemainder: !zone || text.length > 80 || /[a-z]/i.test(otherWords),
  };
}
