#!/usr/bin/env node
import { chunkLoader } from "./chunk-loader.js";
import { CodeCache } from "./code-cache.js";

/** A digest of the chunks, which the bundler supplies. */
declare const BUILD: string;

const { createRequire } = process.getBuiltinModule("node:module");
const paths = process.getBuiltinModule("node:path");

const { XDG_CACHE_HOME, HOME = "", LOCALAPPDATA, NODE_DISABLE_COMPILE_CACHE } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || paths.join(HOME, ".cache");
const chunks = paths.join(import.meta.dirname, "chunks/");
const [command, ...args] = process.argv.slice(2);

/** Not `--no-regexp-tier-up`: set once patterns have run, it makes Node 24 crash now and then. */
const FLAGS_FOR_SHORT_RUNS = [
  // Spreading a collection out only adds to a run that nobody interacts with.
  "--no-incremental-marking",
  // Inlining takes the optimiser longer than it saves, even on a thousand reports.
  "--no-turbo-inlining",
];

/** Nearly all that `stats` reads is garbage at once, which V8 would let pile up beside a million records. */
const FLAGS_FOR_LONG_LOGS = "--heap-growing-percent=30 --semi-space-growth-factor=1";

function tuneEngine(): void {
  // These come first, since Node's own bytecode fits only V8's default flags.
  for (const name of ["child_process", "crypto", "fs/promises", "os", "zlib"]) process.getBuiltinModule(name);
  process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS_FOR_SHORT_RUNS.join(" "));
}

let cache: CodeCache | undefined;

function openCache(): void {
  if (!paths.isAbsolute(caches) || NODE_DISABLE_COMPILE_CACHE) return;
  tuneEngine();
  cache = new CodeCache(
    paths.join(caches, "handoff-gate", `${command}-${process.version}-${process.arch}`),
    BUILD,
  );
}

// Only the commands that run at every stop and commit have a cache. An idle hook is done before it would pay.
const load =
  command === "check" || command === "hook" ? chunkLoader(chunks, () => cache) : createRequire(chunks);
if (command === "check") openCache();
if (command === "stats") process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS_FOR_LONG_LOGS);

const isAnswered =
  command === "hook" &&
  (await (load("./hook-entry.js") as typeof import("./hook-entry.js")).answerPlainCall(args, openCache));
if (!isAnswered) await (load("./cli.js") as typeof import("./main.js")).main();
