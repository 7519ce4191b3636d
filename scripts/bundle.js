import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { SPLIT, TARGET, toCommonJs } from "./build/chunks.js";
import { writeDeclarations } from "./build/declarations.js";
import { buildLibraries, linkLibraries } from "./build/libraries.js";
import { licenceNotices } from "./build/licences.js";
import { writePlugin } from "./build/plugin.js";
import { generateModule } from "./build/virtual-modules.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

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

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/chunks", { recursive: true });
const ours = await build({
  ...SPLIT,
  entryPoints: {
    cli: "src/cli/main.ts",
    "hook-entry": "src/cli/hook-entry.ts",
    action: "src/github/action/main.ts",
    index: "src/index.ts",
    "check-worker": "src/local/check-worker.ts",
    "judge-worker": "src/app/judges/worker.ts",
  },
  // The SQLite driver has a native part.
  external: Object.keys(dependencies),
  logOverride: { "import-is-undefined": "error" },
  plugins: [linkLibraries, virtualModules],
});
const builds = [ours, ...(await buildLibraries())];
const chunks = builds.flatMap(({ outputFiles }) => outputFiles);
const digest = createHash("sha256");
for (const chunk of chunks.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
  const code = await toCommonJs(chunk);
  digest.update(code);
  writeFileSync(chunk.path, code);
}
writeFileSync("dist/chunks/package.json", '{ "type": "commonjs" }\n');

// The three public entry points are ES modules.
await build({
  ...TARGET,
  entryPoints: ["src/cli/launch.ts"],
  outfile: "dist/cli.js",
  bundle: true,
  format: "esm",
  define: { BUILD: JSON.stringify(digest.digest("hex")) },
});
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/action.js", 'import action from "./chunks/action.js";\n\nawait action.main();\n');
const exported = ours.metafile.outputs["dist/chunks/index.js"]?.exports.join(", ");
writeFileSync(
  "dist/index.js",
  `import library from "./chunks/index.js";\n\nexport const { ${exported} } = library;\n`,
);

writeFileSync("dist/licenses.txt", licenceNotices(builds.map(({ metafile }) => metafile)));
writeDeclarations();
writePlugin();
