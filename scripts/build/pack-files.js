import { readdirSync, readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const RULES = fileURLToPath(new URL("../../rules", import.meta.url));

/**
 * `[path under rules/, text]` for each file of a pack whose path matches, in a fixed order.
 * @param {RegExp} pattern
 * @returns {[string, string][]}
 */
export function packFiles(pattern) {
  return readdirSync(RULES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(RULES, `${entry.parentPath}/${entry.name}`).replaceAll(sep, "/"))
    .filter((path) => path.includes("/") && pattern.test(path))
    .toSorted()
    .map((path) => [path, readFileSync(`${RULES}/${path}`, "utf8")]);
}

/**
 * `JSON.parse` of a string loads faster than the same object literal.
 * @param {unknown} value
 */
export const dataModule = (value) => `export default JSON.parse(${JSON.stringify(JSON.stringify(value))});`;
