import { dirname, relative, resolve, sep } from "node:path";

const SOURCE = resolve(import.meta.dirname, "../../src");

/**
 * The folders of src/ and their subfolders. Each imports only from those before it.
 * A folder's own files come after its subfolders, or where "." stands.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  core: [],
  analysis: ["document", "schema", "screening", "test-output", "claims", "citations", "traces", "existence"],
  engine: ["breaker", "config", "contract", "expressions", "rules", "policy", "gate", "audit"],
  render: ["comment"],
  local: ["threads"],
  github: [".", "action"],
  app: ["platform", "queue", "store", "judges", "dashboard"],
  hooks: ["conversation", "vendors", "runs", "install"],
  cli: ["options", "check", "new", "replay", "init", "doctor", "stats", "retry", "mcp"],
};

const ORDER = [
  ...Object.entries(LAYERS).flatMap(([folder, inner]) =>
    [...new Set([...inner, "."])].map((name) => (name === "." ? folder : `${folder}/${name}`)),
  ),
  ".",
];

/** @param {string} file */
const layerOf = (file) => relative(SOURCE, dirname(file)).split(sep).slice(0, 2).join("/") || ".";

/** @typedef {{ filename: string, report(problem: { node: unknown, message: string }): void }} Context */
/** @typedef {{ source?: { value?: unknown } | null }} Import */
/** @typedef {{ callee: { name?: string }, arguments: unknown[] }} Call */

const direction = {
  /** @param {Context} context */
  create(context) {
    const own = layerOf(context.filename);
    /** @param {Import} node */
    function check(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== "string" || !specifier.startsWith(".")) return;
      const target = layerOf(resolve(dirname(context.filename), specifier));
      if (ORDER.indexOf(target) > ORDER.indexOf(own))
        context.report({
          node,
          message: `src/${own} may not import from src/${target}, which is built on it.`,
        });
    }
    if (!ORDER.includes(own)) {
      const message = `Give src/${own} its place in scripts/lint/layers.js.`;
      return { Program: (/** @type {unknown} */ node) => context.report({ node, message }) };
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};

const noClock = {
  /** @param {Context} context */
  create(context) {
    const message = "This reads the clock. Take the time as an argument.";
    return {
      NewExpression(/** @type {Call} */ node) {
        if (node.callee.name === "Date" && node.arguments.length === 0) context.report({ node, message });
      },
      CallExpression(/** @type {Call} */ node) {
        if (node.callee.name === "Date") context.report({ node, message });
      },
    };
  },
};

export default { meta: { name: "layers" }, rules: { direction, "no-clock": noClock } };
