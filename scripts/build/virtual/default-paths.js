import { parse } from "yaml";
import { dataModule, packFiles } from "../pack-files.js";

/** The globs of every built-in route, for code that cannot afford to load the packs. */
export function generate() {
  /** @type {{ files: string | string[] }[]} */
  const routes = packFiles(/^[^/]+\/pack\.yml$/).flatMap(
    ([, text]) => parse(text, { merge: true }).documents ?? [],
  );
  return dataModule([...new Set(routes.flatMap(({ files }) => files))]);
}
