import { build } from "esbuild";
import { SPLIT } from "./chunks.js";

/**
 * @typedef {object} Group Libraries that share code.
 * @property {Record<string, string>} exports What our source takes from each.
 * @property {RegExp} [without] Imports that only the features which we never use would need.
 */

/**
 * Large libraries are built apart from our source, so a change to it leaves their chunks as they are.
 * @type {Record<string, Group>}
 */
const GROUPS = {
  actions: {
    exports: {
      "@actions/core":
        "ExitCode, error, getBooleanInput, getInput, getMultilineInput, info, notice, setOutput, warning",
      "@actions/github": "context, getOctokit",
    },
  },
  kysely: {
    exports: { kysely: "Kysely, Migrator, PostgresDialect, PostgresIntrospector, SqliteDialect, sql" },
  },
  mermaid: {
    exports: { mermaid: "MermaidError, parse" },
    // Diagrams are parsed, and never laid out or drawn.
    without:
      /\/ascii(?:\/generated\/loaders)?\.js$|^\.\/render\/index\.js$|^@mermaid-js\/(?:core\/layout\/(?:tree|compass|swimlane)|.*\/lanes)$/,
  },
  // No job is scheduled.
  postgres: { exports: { pg: "default", "pg-boss": "PgBoss" }, without: /^(?:cron-parser|rrule-temporal)$/ },
  // Probot reads no config, and writes no manifest.
  probot: { exports: { probot: "Probot, ProbotOctokit" }, without: /^yaml$/ },
  prometheus: { exports: { "prom-client": "Counter, collectDefaultMetrics, Gauge, Histogram, Registry" } },
};

const EXPORTS = new Map(Object.values(GROUPS).flatMap(({ exports }) => Object.entries(exports)));

/** @param {string} library */
const chunkOf = (library) => `lib-${library.replace("@", "").replace("/", "-")}`;

/** @type {(library: string, from: string) => import("esbuild").OnLoadResult} */
const reexport = (library, from) => ({
  contents: `export { ${EXPORTS.get(library)} } from "${from}";`,
  resolveDir: ".",
});

/** @type {(name: string, group: Group) => Promise<import("esbuild").BuildResult<typeof SPLIT>>} */
const buildGroup = (name, { exports, without }) =>
  build({
    ...SPLIT,
    entryPoints: Object.keys(exports).map((library) => ({ in: library, out: chunkOf(library) })),
    chunkNames: `lib-${name}-[hash]`,
    plugins: [
      {
        name,
        /** @param {import("esbuild").PluginBuild} bundler */
        setup(bundler) {
          bundler.onResolve({ filter: /./ }, ({ path, kind }) => {
            if (kind === "entry-point") return { path, namespace: "entry" };
            return without?.test(path) ? { path: "unused", namespace: "unused" } : undefined;
          });
          bundler.onLoad({ filter: /./, namespace: "entry" }, ({ path }) => reexport(path, path));
          bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
        },
      },
    ],
  });

export const buildLibraries = () =>
  Promise.all(Object.entries(GROUPS).map(([name, group]) => buildGroup(name, group)));

/**
 * Points our imports at the libraries' chunks. To import a name that is not listed above fails the build.
 * @type {import("esbuild").Plugin}
 */
export const linkLibraries = {
  name: "link-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path }) =>
      EXPORTS.has(path) ? { path, namespace: "library" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "library" }, ({ path }) =>
      reexport(path, `./${chunkOf(path)}.js`),
    );
    bundler.onResolve({ filter: /./, namespace: "library" }, ({ path }) => ({ path, external: true }));
  },
};
