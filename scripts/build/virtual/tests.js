import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { dataModule } from "../pack-files.js";

/**
 * `virtual:tests/NAME` is rules/tests/NAME.yml. The hooks load some of them at every shell command.
 * @param {string} name
 */
export const generate = (name) =>
  dataModule(parse(readFileSync(new URL(`../../../rules/tests/${name}.yml`, import.meta.url), "utf8")));
