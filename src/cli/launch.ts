#!/usr/bin/env node
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cachingRequire } from "./code-cache.js";

/** A digest of the chunks, which the bundler supplies. */
declare const BUILD: string;

const { XDG_CACHE_HOME, HOME = "", LOCALAPPDATA, NODE_DISABLE_COMPILE_CACHE } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || join(HOME, ".cache");
const chunks = fileURLToPath(new URL("chunks/", import.meta.url));
// Only the commands that run at every stop and commit, each with the code that it uses.
const command = ["check", "hook"].find((name) => name === process.argv[2]);

/** Spreading a collection out only adds to a run that nobody interacts with. */
function collectInOneGo(): void {
  // These come first, since Node's own bytecode fits only V8's default flags.
  for (const name of ["child_process", "crypto", "fs/promises", "os"]) process.getBuiltinModule(name);
  process.getBuiltinModule("node:v8").setFlagsFromString("--no-incremental-marking");
}

let load: (id: string) => unknown = createRequire(chunks);
if (command && isAbsolute(caches) && !NODE_DISABLE_COMPILE_CACHE) {
  collectInOneGo();
  const cacheFile = join(caches, "handoff-gate", `${command}-${process.version}-${process.arch}`);
  load = cachingRequire(chunks, cacheFile, BUILD);
}

await (load("./cli.js") as typeof import("./main.js")).main();
