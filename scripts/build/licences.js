import { readdirSync, readFileSync } from "node:fs";

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;
/** Packages whose data the generated modules hold. */
const GENERATED_FROM = ["node_modules/gpt-tokenizer", "node_modules/unhomoglyph"];

/** Some packages have their licence at the end of the README, and in no file of its own. */
const licenceInReadme = (/** @type {string} */ readme) =>
  /^(?:#+ *)?licen[cs]e\b.{0,20}\n[\s\S]*copyright[\s\S]*/im.exec(readme) ?? [];

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "");
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).toSorted();
  const own = files.filter((file) => NOTICE_FILE.test(file)).map(read);
  const texts =
    own.length > 0
      ? own
      : files.filter((file) => /^readme/i.test(file)).flatMap((file) => licenceInReadme(read(file)));
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but states no licence.`);
  return {
    title: `${name} ${version} (${license ?? "see below"})`,
    text:
      texts.map((text) => text.trim()).join("\n\n") ||
      "These packages name a licence, and ship no text of it.",
  };
}

/**
 * The licence of every package that the bundler read. Packages with the same text share one copy.
 * @param {import("esbuild").Metafile[]} metafiles
 */
export function licenceNotices(metafiles) {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /(?:^|(?<=:))[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  /** @type {Map<string, Set<string>>} */
  const titles = new Map();
  for (const { title, text } of Array.from(new Set([...folders, ...GENERATED_FROM]), noticeOf))
    titles.set(text, (titles.get(text) ?? new Set()).add(title));
  const notices = Array.from(titles, ([text, each]) => `${[...each].toSorted().join("\n")}\n\n${text}`);
  return `${notices.toSorted().join(`\n\n${"-".repeat(72)}\n\n`)}\n`;
}
