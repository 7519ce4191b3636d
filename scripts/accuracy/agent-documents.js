// Tells from a path alone whether a Markdown file is an agent's working document. It shares nothing
// with the gate's paths, and counts a file unless it is plainly something else, so that misses show.

const PROJECT_FILE =
  /(?:^|\/)(?:readme|change-?log|history|release[-_]notes|licen[cs]e|contributing|security|code_of_conduct)[^/]*$/i;
const INSTRUCTIONS =
  /(?:^|\/)(?:(?:agents|claude|gemini|skill|plans|copilot-instructions)\.\w+$|(?:commands|skills|prompts|agents|rules|hooks|settings)\/)/i;
const TEMPLATE = /(?:^|\/)(?:[^/]*templates?\/|[^/]*template\.\w+$)/i;
const SOMEONE_ELSES =
  /(?:^|\/)(?:node_modules|vendor|external|fixtures|examples|\.github|\.changeset|_bmad|\.bmad[^/]*)\//i;
/** A manual is told from work by its names. */
const MANUAL = /^[^/]+$|(?:^|\/)(?:docs?|docs-[^/]+|website|src|libs?|packages)\//i;
const WORK =
  /20\d\d-?[01]\d-?[0-3]\d|(?<![a-z])(?:(?:exec)?plan|spec|stor(?:y|ie)|epic|task|report|review|research|hando(?:ff|ver)|audit|assessment|proposal|summary|superpower)s?(?![a-z])/i;

/** @param {string} path */
export const isAgentDocument = (path) =>
  /\.(?:md|markdown|mdx)$/i.test(path) &&
  ![PROJECT_FILE, INSTRUCTIONS, TEMPLATE, SOMEONE_ELSES].some((pattern) => pattern.test(path)) &&
  (!MANUAL.test(path) || WORK.test(path));
