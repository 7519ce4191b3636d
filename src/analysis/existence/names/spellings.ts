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
