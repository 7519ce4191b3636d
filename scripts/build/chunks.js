import { transform } from "esbuild";

/** @satisfies {import("esbuild").CommonOptions} */
export const TARGET = { platform: "node", target: "node20.19", legalComments: "none" };

/** @satisfies {import("esbuild").BuildOptions} */
export const SPLIT = {
  ...TARGET,
  outdir: "dist/chunks",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  mainFields: ["module", "main"],
  metafile: true,
  write: false,
};

/**
 * esbuild splits only ES modules, but CommonJS loads faster, and Node 20 can cache its bytecode.
 * @param {import("esbuild").OutputFile} chunk
 */
export async function toCommonJs({ text }) {
  const { code } = await transform(text, {
    ...TARGET,
    format: "cjs",
    minify: true,
    lineLimit: 500,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__fileUrl" },
    banner: `"use strict";${text.includes("import.meta.url") ? 'const __fileUrl=require("node:url").pathToFileURL(__filename).href;' : ""}`,
  });
  return code;
}
