import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @param {string} name */
async function bundle(name) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../../src/app/dashboard/page/${name}`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
    write: false,
  });
  return JSON.stringify(outputFiles[0]?.text);
}

/** The dashboard's script and style sheet, as text. Naming them puts their libraries among the bundle's licences. */
export async function generate() {
  return `export { version } from "uplot/package.json";
export { Idiomorph } from "idiomorph";
export const script = ${await bundle("script.js")};
export const style = ${await bundle("style.css")};`;
}
