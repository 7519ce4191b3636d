// Chooses true claims to turn into lies. It shares nothing with the gate's finder: it goes line by line,
// reads no wording, and takes a word for a path or a name only because the repository has one.
import { entriesOf, git } from "./git.js";

/**
 * @typedef {object} Candidate
 * @property {"file" | "name" | "bare name"} type A bare name stands outside a code span.
 * @property {"task" | "list" | "row"} form
 * @property {string} document
 * @property {number} line
 * @property {string} written
 * @property {string} target The file's path, or the name.
 * @property {string} text The line.
 */

export const PROSE = /\.(?:md|mdx|markdown|txt|rst)$/i;
const TICKED = /^\s*(?:[-*+]|\d+\.) \[x\] /i;
const PASSED = /\|\s*[*_]*(?:✅|✓|✔|(?:pass(?:ed)?|verified|satisfied|wired)\b)/i;
const TITLE = /^#+ |^\s*(?:\*\*)?[\w /()-]+(?::\*\*|\*\*:?|:)\s*$/;
const LIST_TITLE =
  /file list|files? (?:created|modified|changed|added)|(?:created|modified|changed) files|^\s*(?:created|modified):/i;
const DECLARATION = [
  String.raw`\b(?:function\*?|class|def|fn|fun|func(?: \([^)]*\))?|struct)\s+(\w{4,})`,
  String.raw`\bconst (\w{4,}) = (?:async )?\(`,
].join("|");

/**
 * The lines that are a ticked task, a passing row, or an entry under a title such as "Files changed".
 * @param {string} text
 */
function claimingLines(text) {
  let [isFenced, isListing] = [false, false];
  return text.split(/\r?\n/).flatMap((line, index) => {
    if (/^\s*```/.test(line)) isFenced = !isFenced;
    if (isFenced) return [];
    if (TITLE.test(line) || line === "---")
      isListing = LIST_TITLE.test(line) || (isListing && line.startsWith("**"));
    /** @type {Candidate["form"] | false} */
    const form =
      (TICKED.test(line) && "task") ||
      (line.startsWith("|") && PASSED.test(line) && "row") ||
      (isListing && /^\s*[-*] /.test(line) && "list");
    return form ? [{ form, line: index + 1, text: line }] : [];
  });
}

/**
 * @param {string} root
 * @param {string} commit
 */
function declaredNames(root, commit) {
  const args = ["grep", "-I", "-h", "-o", "-P", DECLARATION, commit, "--", ":!*.md", ":!*.txt", ":!*.min.js"];
  return new Set(Array.from(git(root, args).matchAll(new RegExp(DECLARATION, "g")), ([, a, b]) => a ?? b));
}

/**
 * Every path and declared name on the claiming lines that a commit adds to some documents.
 * @param {string} root
 * @param {string} commit
 * @param {{ path: string, previousPath?: string }[]} documents
 * @returns {Candidate[]}
 */
export function candidatesIn(root, commit, documents) {
  const paths = entriesOf(git(root, ["ls-tree", "-r", "-z", "--name-only", commit]));
  const earlier = new Set(entriesOf(git(root, ["ls-tree", "-r", "-z", "--name-only", `${commit}^`])));
  /** @type {Set<string | undefined> | undefined} */
  let names;
  /** @param {string} word */
  const fileFor = (word) => {
    const matches = paths.filter((path) => path === word || path.endsWith(`/${word}`));
    return matches.length === 1 && !documents.some(({ path }) => path === matches[0])
      ? matches[0]
      : undefined;
  };
  return documents.flatMap(({ path: document, previousPath = document }) => {
    const before = earlier.has(previousPath) ? git(root, ["show", `${commit}^:${previousPath}`]) : "";
    const old = new Set(before.split("\n").map((line) => line.trim()));
    const lines = claimingLines(git(root, ["show", `${commit}:${document}`]));
    return lines.flatMap((place) => {
      if (old.has(place.text.trim())) return [];
      const words = place.text.match(/[\w./@[\]-]*\w\.[a-z]\w*/gi) ?? [];
      /** @type {Candidate[]} */
      const found = words.slice(0, place.form === "list" ? 1 : undefined).flatMap((written) => {
        const target = fileFor(written);
        return target ? [{ ...place, type: "file", document, written, target }] : [];
      });
      const rest = place.text.replace(/\S*\/\S*|[\w.-]+\.[a-z]{1,5}(?![\w(])/g, (path) =>
        path.replace(/[^`]/g, " "),
      );
      for (const [index, part] of rest.split("`").entries()) {
        const isCode = index % 2 === 1;
        for (const written of part.match(/\w{4,}/g) ?? []) {
          // `build` in `npm run build` names no function, even where the code has one.
          const isName = isCode && (part === written || part.includes(`${written}(`));
          if (!isName && !/[a-z][A-Z]|_/.test(written)) continue;
          names ??= declaredNames(root, commit);
          if (names.has(written))
            found.push({ ...place, type: isCode ? "name" : "bare name", document, written, target: written });
        }
      }
      return found;
    });
  });
}
