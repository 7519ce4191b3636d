import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { writeDeclarations } from "./build/declarations.js";
import { licenceNotices } from "./build/licences.js";
import { writePlugin } from "./build/plugin.js";
import { generateModule } from "./build/virtual-modules.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
/** @satisfies {import("esbuild").CommonOptions} */
const COMMON = { platform: "node", target: "node20.19", legalComments: "none" };

/** @type {import("./build/virtual-modules.js").Emit} */
function emit(name, bytes) {
  writeFileSync(`dist/chunks/${name}`, bytes);
  return `new URL("./${name}", import.meta.url)`;
}

/** @type {import("esbuild").Plugin} */
const virtualModules = {
  name: "virtual-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path, namespace: "generated" }));
    bundler.onLoad({ filter: /./, namespace: "generated" }, async ({ path }) => ({
      contents: await generateModule(path, emit),
      resolveDir: ".",
    }));
  },
};

/**
 * esbuild splits only ES modules, but CommonJS loads faster, and Node 20 can cache its bytecode.
 * @param {import("esbuild").OutputFile} chunk
 */
async function toCommonJs({ text }) {
  const { code } = await transform(text, {
    ...COMMON,
    format: "cjs",
    minify: true,
    lineLimit: 500,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__fileUrl" },
    banner: `"use strict";${text.includes("import.meta.url") ? 'const __fileUrl=require("node:url").pathToFileURL(__filename).href;' : ""}`,
  });
  return code;
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/chunks", { recursive: true });
const { metafile, outputFiles } = await build({
  ...COMMON,
  entryPoints: {
    cli: "src/cli/main.ts",
    "hook-entry": "src/cli/hook-entry.ts",
    action: "src/github/action/main.ts",
    index: "src/index.ts",
    "judge-worker": "src/app/judges/worker.ts",
  },
  outdir: "dist/chunks",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  mainFields: ["module", "main"],
  // Only `serve` needs these, and one has a native part.
  external: Object.keys(dependencies),
  metafile: true,
  write: false,
  plugins: [virtualModules],
});
const digest = createHash("sha256");
for (const chunk of outputFiles.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
  const code = await toCommonJs(chunk);
  digest.update(code);
  writeFileSync(chunk.path, code);
}
writeFileSync("dist/chunks/package.json", '{ "type": "commonjs" }\n');

// The three public entry points are ES modules.
await build({
  ...COMMON,
  entryPoints: ["src/cli/launch.ts"],
  outfile: "dist/cli.js",
  bundle: true,
  format: "esm",
  define: { BUILD: JSON.stringify(digest.digest("hex")) },
});
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/action.js", 'import action from "./chunks/action.js";\n\nawait action.main();\n');
const exported = metafile.outputs["dist/chunks/index.js"]?.exports.join(", ");
writeFileSync(
  "dist/index.js",
  `import library from "./chunks/index.js";\n\nexport const { ${exported} } = library;\n`,
);

writeFileSync("dist/licenses.txt", licenceNotices(metafile));
writeDeclarations();
writePlugin();
