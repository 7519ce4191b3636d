import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { dataModule } from "../pack-files.js";

/** The words that claims are found by. */
export const generate = () =>
  dataModule(parse(readFileSync(new URL("../../../rules/claims/words.yml", import.meta.url), "utf8")));
