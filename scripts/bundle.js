import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { writeDeclarations } from "./build/declarations.js";
import { licenceNotices } from "./build/licences.js";
import { generateModule } from "./build/virtual-modules.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

function emit(name, bytes) {
  writeFileSync(`dist/chunks/${name}`, bytes);
  return `new URL("./${name}", import.meta.url)`;
}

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

const entries = {
  cli: "src/cli/main.ts",
  action: "src/action/main.ts",
  index: "src/index.ts",
  "chunks/judge-worker": "src/app/judge-worker.ts",
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/chunks", { recursive: true });
const { metafile } = await build({
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path))),
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  lineLimit: 500,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  // Only `serve` needs these, and one has a native part.
  external: Object.keys(dependencies),
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  define: { __filename: "import.meta.url" },
  legalComments: "none",
  metafile: true,
  plugins: [virtualModules],
});
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/licenses.txt", licenceNotices(metafile));
writeDeclarations();
