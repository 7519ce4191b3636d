import { asIso, isoValidity } from "../../analysis/document/dates.js";

const PARTS = /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d):?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?(?:Z|([+-])(\d\d):?(\d\d)?)?$/;

/** An ISO 8601 time in seconds since 1970. One with no zone is read as UTC, so every machine agrees. */
export function secondsOf(text: unknown): number | undefined {
  const parts = typeof text === "string" && isoValidity(text) === "real" ? PARTS.exec(asIso(text)) : null;
  if (!parts) return undefined;
  const at = (group: number) => Number(parts[group]?.replace(",", ".") ?? 0);
  const offset = (at(8) * 60 + at(9)) * (parts[7] === "-" ? -1 : 1);
  return Date.UTC(at(1), at(2) - 1, at(3), at(4), at(5) - offset) / 1000 + at(6);
}
