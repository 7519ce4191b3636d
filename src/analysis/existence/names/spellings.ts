import lists from "virtual:data/claims/names";

/** `ListSnapshots` is a method, and `OpenSpec` a product. */
const MIN_METHOD_LENGTH = 12;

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

export const isTestName = (name: string): boolean => /^(?:test_|[Tt]est[A-Z])/.test(name);

/** The same words, in whatever case. */
export const isAlike = (name: string, identifier: string): boolean =>
  partsOf(name).join("_") === partsOf(identifier).join("_");

export const isProduct = (name: string): boolean => lists.products.includes(name);

/** By its own words, it is a function, a class or a test, and no product, key or variable. */
export function isSpeltAsCode(name: string): boolean {
  const parts = partsOf(name);
  if (isTestName(name)) return true;
  const hasVerb = lists.verbs.includes(parts.find((part) => !lists.adverbs.includes(part)) ?? "");
  if (!/^[A-Z]/.test(name)) return hasVerb;
  const isMethod = hasVerb && (parts.length > 2 || name.length >= MIN_METHOD_LENGTH);
  return isMethod || lists["class-endings"].includes(parts.at(-1) ?? "");
}

/** `TestRefund` selects `TestRefund_Twice`, and `user_id` may be short for `user_id_index`. */
export const isStartOf = (name: string, identifier: string): boolean => identifier.startsWith(`${name}_`);

/** `user_id` is the usual way to write `userId` on the other side of an API. */
export const isRespelling = (name: string, identifier: string): boolean =>
  !/^[A-Z]/.test(name) && name.includes("_") !== identifier.includes("_") && isAlike(name, identifier);
