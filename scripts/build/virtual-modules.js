/** @typedef {(name: string, bytes: Uint8Array) => string} Emit Stores a data file, and returns an expression for its URL. */

/**
 * Source text of `virtual:NAME` or `virtual:NAME/ARGUMENT`, made by `virtual/NAME.js`.
 * The bundler and the test runner share these, so generated code is never committed or stale.
 * @param {string} id
 * @param {Emit} emit
 */
export async function generateModule(id, emit) {
  const [name, ...argument] = id.slice("virtual:".length).split("/");
  const { generate } = await import(new URL(`virtual/${name}.js`, import.meta.url).href);
  return generate(argument.join("/"), emit);
}
