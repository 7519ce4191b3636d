import type { Data, Document, Field } from "../../core/document.js";
import { isRecord } from "../../core/objects.js";
import { Source, type Span } from "../../core/source.js";
import { once, type Work } from "../../core/work.js";
import { headerFields } from "./fields.js";

// Each parser costs tens of milliseconds to load, and most runs need only one.
const markdownParser = once(() => import("./markdown/parse.js"));
const yamlParser = once(() => import("./yaml.js"));
const jsonParser = once(() => import("./json.js"));

export const isMarkdownPath = (path: string): boolean => /\.(?:md|markdown|mdx)$/i.test(path);

export function formatOf(path: string): Document["format"] {
  if (/\.ya?ml$/i.test(path)) return "yaml";
  return /\.json$/i.test(path) ? "json" : "markdown";
}

/** A leading `---` is also a thematic break, so front matter has to open with a key. */
function findFrontMatter(text: string): { whole: Span; body: Span } | undefined {
  const opening = /^\s*---[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n)*[ \t]*["']?[\p{L}\p{N}_$][^\n:]{0,80}:)/u.exec(
    text,
  );
  if (!opening) return undefined;
  const closing = /^(?:---|\.\.\.)[ \t]*$/gm;
  closing.lastIndex = opening[0].length;
  const fence = closing.exec(text);
  if (!fence) return undefined;
  return {
    whole: { start: 0, end: closing.lastIndex },
    body: { start: opening[0].length, end: fence.index },
  };
}

function dataFields(data: Data | undefined, source: Source): Field[] {
  if (!data || !isRecord(data.value)) return [];
  return Object.entries(data.value).map(([key, value]) => {
    const field = { key, keyStart: data.locateKey([key]).start, ...data.locate([key]) };
    const isScalar = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    if (isScalar || value === null) return { ...field, value: String(value ?? "") };
    return { ...field, value: source.slice(field), isCollection: true };
  });
}

/** Parses decoded text as the format that its path names. */
export function* parseDocument(path: string, text: string): Work<Document> {
  const source = new Source(text);
  const format = formatOf(path);
  if (format !== "markdown") {
    const parsed =
      format === "json"
        ? (yield* jsonParser()).parseJson(text)
        : (yield* yamlParser()).parseYaml(text, { start: 0, end: text.length });
    return { path, format, source, ...parsed, fields: dataFields(parsed.data, source) };
  }
  const frontMatter = findFrontMatter(text);
  const parsed = frontMatter && (yield* yamlParser()).parseYaml(text, frontMatter.body);
  const markdown = (yield* markdownParser()).parseMarkdown(text, frontMatter?.whole.end ?? 0);
  const fields = [...dataFields(parsed?.data, source), ...headerFields(text, markdown)];
  return { path, format, source, markdown, frontMatter: frontMatter?.whole, ...parsed, fields };
}
