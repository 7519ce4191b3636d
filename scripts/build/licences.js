import { readdirSync, readFileSync } from "node:fs";

/** @param {string} folder */
function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.toSorted().map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but states no licence.`);
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

/** Packages whose data the generated modules hold. */
const GENERATED_FROM = ["node_modules/unhomoglyph"];

/**
 * The licence of every package that the bundler read.
 * @param {import("esbuild").Metafile} metafile
 */
export function licenceNotices(metafile) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = new Set(Array.from(new Set([...folders, ...GENERATED_FROM]), notice));
  return `${[...notices].toSorted((a, b) => (a < b ? -1 : 1)).join(`\n\n${"-".repeat(72)}\n\n`)}\n`;
}
