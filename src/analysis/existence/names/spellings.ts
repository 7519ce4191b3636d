/** `parseHTTPHeader` and `parse_http_header` both have the parts parse, http and header. */
export const partsOf = (name: string): string[] =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_")
    .toLowerCase()
    .split("_")
    .filter(Boolean);

/** A name as written, and with and without underscores, for a search that ignores letter case. */
export const spellingsOf = (name: string): string[] => [
  ...new Set([name.toLowerCase(), partsOf(name).join("_"), partsOf(name).join("")]),
];

/** The same words, in whatever case. */
export const isAlike = (name: string, identifier: string): boolean =>
  partsOf(name).join("_") === partsOf(identifier).join("_");

/**
 * Whether a name is a usual way to write an identifier: `user_id` for `userId` on the other side of an API,
 * or the start of a long one, as `TestRefund` for `TestRefund_Twice`.
 */
export function mayStandFor(name: string, identifier: string): boolean {
  if (identifier === name) return false;
  if (identifier.startsWith(`${name}_`)) return true;
  return !/^[A-Z]/.test(name) && name.includes("_") !== identifier.includes("_") && isAlike(name, identifier);
}
