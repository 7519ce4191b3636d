#!/usr/bin/env node
import { spawnSync } from "node:child_process";

/** What pre-commit was asked to check. With nothing staged it is `--all-files`, as in CI. */
function scope() {
  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = process.env;
  if (from && to) return ["--base", from, "--head", to];
  return spawnSync("git", ["diff", "--cached", "--quiet"]).status === 0 ? [] : ["--staged"];
}

process.argv.splice(2, 0, "check", ...scope());
await import(new URL("../dist/cli.js", import.meta.url).href);
