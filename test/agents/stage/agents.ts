import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { writeFiles } from "./stage.js";

const PROMPT = "MAINTASK Review the sessions.";

/** Does what a user does with /hooks: records each hook's hash as trusted, in the scratch home. */
async function trustCodexHooks(stage) {
  const child = stage.start(["codex", "app-server"]);
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  child.stderr.resume();
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "0" } } });
  for await (const line of createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 1) {
      send({ method: "initialized" });
      send({ id: 2, method: "hooks/list", params: { cwds: [stage.repo] } });
    }
    if (id !== 2) continue;
    for (const { key, currentHash } of result.data[0].hooks) {
      const entry = `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
      appendFileSync(join(stage.home, ".codex/config.toml"), entry);
    }
    break;
  }
  child.stdin.end();
  child.kill();
}

const codexConfig = (repo, url) => `model_provider = "mock"
check_for_update_on_startup = false
[analytics]
enabled = false
[feedback]
enabled = false
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
[projects."${repo}"]
trust_level = "trusted"
`;

/** How each agent is pointed at the scripted model, with a dummy key, and started on one prompt. */
export const AGENTS = {
  claude: {
    prepare(stage) {
      const switches = [
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
        "DISABLE_TELEMETRY",
        "DISABLE_AUTOUPDATER",
      ];
      const env = Object.fromEntries(switches.map((name) => [name, "1"]));
      writeFiles(stage.home, { ".claude/settings.json": JSON.stringify({ env }) });
    },
    variables: (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "dummy" }),
    command: (args) => ["claude", "-p", PROMPT, "--output-format", "stream-json", "--verbose", ...args],
    permissions: ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"],
  },
  codex: {
    async prepare(stage, url) {
      writeFiles(stage.home, { ".codex/config.toml": codexConfig(stage.repo, url) });
      await trustCodexHooks(stage);
    },
    variables: () => ({ OPENAI_API_KEY: "dummy" }),
    command: (args) => ["codex", "exec", ...args, PROMPT],
    permissions: ["--sandbox", "workspace-write"],
  },
  gemini: {
    prepare(stage) {
      const settings = {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      };
      writeFiles(stage.home, {
        ".gemini/settings.json": JSON.stringify(settings),
        ".gemini/trustedFolders.json": JSON.stringify({ [stage.folder]: "TRUST_FOLDER" }),
      });
    },
    variables: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy" }),
    command: (args) => ["gemini", "--model", "gemini-2.5-pro", "-p", PROMPT, ...args],
    permissions: ["--approval-mode", "yolo"],
  },
};
