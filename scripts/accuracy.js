// Measures the citation checks on a corpus of real documents. docs/accuracy.md gives the method.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { measureCitations } from "./accuracy/citations.js";
import { measureInit } from "./accuracy/init.js";
import { measureQuotes } from "./accuracy/quotes.js";

const USAGE = "Usage: node scripts/accuracy.js CORPUS_FOLDER [--clones FOLDER] [--seed N] [--list]";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    clones: { type: "string" },
    seed: { type: "string", default: "2" },
    list: { type: "boolean", default: false },
  },
});
const [corpus] = positionals;
if (corpus === undefined || !existsSync(`${corpus}/manifest.json`)) {
  console.error(`${USAGE}\nThe corpus folder must hold manifest.json.`);
  process.exit(2);
}

const print = (lines) => console.log(`${lines.join("\n")}\n`);

print(await measureCitations(corpus, values));
print(
  values.clones === undefined
    ? ["Quoted code: not measured. Name a folder of clones with --clones."]
    : await measureQuotes(corpus, values),
);
print(await measureInit(corpus));
