import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { packFiles } from "../pack-files.js";

const schemas = () => packFiles(/\/schemas\/[^/]+\.json$/);

/** @param {string} path */
function validatorOf(path) {
  // Findings are worded from the failing subschema, which `verbose` keeps.
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    ownProperties: true,
    strictTypes: false,
    code: { source: true },
  });
  for (const [name, text] of schemas()) ajv.addSchema(JSON.parse(text), name);
  const code = standaloneCode(ajv, ajv.getSchema(path));
  /** @type {string[]} */
  const helpers = [];
  const body = code.replace(/require\(("[^"]+")\)\.default/g, (_, name) => {
    const helper = `helper${helpers.length}`;
    helpers.push(`import ${helper} from ${name.replace(/"$/, '.js"')};`);
    return `(${helper}.default ?? ${helper})`;
  });
  return `${helpers.join("")}const module = { exports: {} };${body};export default module.exports;`;
}

/**
 * With no argument, a loader for each built-in schema; with a schema's path, its precompiled validator.
 * @param {string} path
 */
export function generate(path) {
  if (path) return validatorOf(`${path}.json`);
  const loaders = schemas().map(
    ([name]) => `"builtin:${name}": () => import("virtual:schemas/${name.replace(/\.json$/, "")}")`,
  );
  return `export default {${loaders.join(",")}};`;
}
