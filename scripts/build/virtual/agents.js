import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { dataModule } from "../pack-files.js";

export function generate() {
  const text = readFileSync(new URL("../../../rules/agents.yml", import.meta.url), "utf8");
  return dataModule(Object.values(parse(text)));
}
