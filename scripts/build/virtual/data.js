import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { dataModule } from "../pack-files.js";

/**
 * A YAML file under rules/, parsed ahead of time.
 * @param {string} path without `.yml`
 */
export const generate = (path) =>
  dataModule(parse(readFileSync(new URL(`../../../rules/${path}.yml`, import.meta.url), "utf8")));
