import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/**
 * Makes dist/ a Claude Code plugin of its own, which is what the marketplace installs. From the
 * repository's root, Claude Code would install everything in the lock file, and load Gemini's hooks.
 */
export function writePlugin() {
  const manifest = readFileSync(".claude-plugin/plugin.json", "utf8");
  mkdirSync("dist/.claude-plugin");
  writeFileSync("dist/.claude-plugin/plugin.json", manifest.replaceAll("}/dist/", "}/"));
  writeFileSync("dist/package.json", '{ "type": "module" }\n');
}
