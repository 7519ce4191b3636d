import type { DataString } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import type { Source, Span } from "../../core/source.js";
import { leadsWithPath } from "./items.js";
import type { Statement } from "./statement.js";
import { NO_SETTING, type Setting, settingUnder } from "./titles.js";

/** The keys under which an entry that is a map gives its file. */
const PATH_KEY = /^(?:path|file|file_?path|file_?name)$/i;
const MAX_KEYS = 4;

/** The values of front matter that does not parse, going by its indents. One bad line then hides no list. */
export function looseStrings(source: Source, frontMatter: Span): DataString[] {
  const open: { indent: number; key: string }[] = [];
  return Array.from(source.slice(frontMatter).matchAll(/^( *)(- +)?(?:([\w-]+):(?: +|$))?(.*)/gm)).flatMap(
    (line) => {
      const [whole, spaces = "", dash = "", key, value = ""] = line;
      if (!dash && !key) return [];
      const indent = spaces.length + dash.length;
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      if (key) open.push({ indent, key });
      const end = frontMatter.start + line.index + whole.length;
      return { start: end - value.length, end, value, path: open.slice(-MAX_KEYS).map((one) => one.key) };
    },
  );
}

/** Entries under keys such as `files_changed`, or `key-files` and `created`. */
export function statementsInData(strings: readonly DataString[]): Statement[] {
  const settings = new Map<string, Setting>();
  return strings.flatMap(({ start, end, path, value }): Statement[] => {
    const keys = path.slice(-2 * MAX_KEYS).filter((key) => typeof key === "string");
    if (PATH_KEY.test(keys.at(-1) ?? "")) keys.pop();
    const title = keys.slice(-2).join(" ");
    const { listsFiles, isUnclaimed, isExample } = remember(settings, keys.join("\n"), () => {
      const outer = keys.reduce((setting, key) => settingUnder(key, setting), NO_SETTING);
      // `tech-stack.added` lists packages, such as `ethers.js`.
      const isNested = keys.length > 1 && !/file|artifact|output|change/i.test(title);
      return { ...outer, listsFiles: !isNested && settingUnder(keys.at(-1) ?? "", NO_SETTING).listsFiles };
    });
    const isEntry = listsFiles && !isUnclaimed && !isExample && leadsWithPath(value);
    return isEntry ? [{ type: "listed-file", start, end, isTentative: true }] : [];
  });
}
