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

const load =
  command && isAbsolute(caches) && !NODE_DISABLE_COMPILE_CACHE
    ? cachingRequire(
        chunks,
        join(caches, "handoff-gate", `${command}-${process.version}-${process.arch}`),
        BUILD,
      )
    : createRequire(chunks);

await (load("./cli.js") as typeof import("./main.js")).main();
