import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve, sep } from "node:path";

/** @type {typeof import("../../../src/cli/hook-entry.js")} */
const { replyTo } = createRequire(import.meta.url)("../../../dist/chunks/hook-entry.js");

/** @typedef {import("./acts.js").Setting} Setting */

/**
 * Plays one conversation to the bundle's hooks, in the repository at `root`. No command is ever run.
 * @param {string} root @param {string} session_id
 */
export async function openStage(root, session_id) {
  /** @param {string} path */
  const isInside = (path) => resolve(path).startsWith(root + sep) && !path.includes("/.git/");

  /** @type {(setting: Partial<Setting>, payload: object) => Promise<{ reason?: string, systemMessage?: string }>} */
  async function send({ cwd = root, agent }, payload) {
    if (isInside(cwd)) mkdirSync(cwd, { recursive: true });
    const speaker = agent && { agent_id: agent, agent_type: "general-purpose" };
    const fields = { session_id, cwd: isInside(cwd) ? cwd : root, ...speaker, ...payload };
    const { reply, note } = await replyTo("claude", JSON.stringify(fields));
    if (note?.includes("could not check")) throw new Error(note);
    return reply;
  }

  await send({}, { hook_event_name: "SessionStart", source: "startup" });
  return {
    send,
    /** @param {import("./acts.js").Edit} edit */
    edit({ path, apply }) {
      if (!isInside(path)) return;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, apply(existsSync(path) ? readFileSync(path, "utf8") : ""));
    },
    /** Stops with a message, and then ends the turn. @param {Setting} setting @param {string} text */
    async stop(setting, text) {
      const hook_event_name = setting.agent ? "SubagentStop" : "Stop";
      const reply = await send(setting, { hook_event_name, last_assistant_message: text });
      if (reply.reason) await send(setting, { hook_event_name });
      const objection = reply.reason?.match(/^\(message\).* error .*/gm)?.join("\n");
      return { objection, note: /answer: (.*)/.exec(reply.systemMessage ?? "")?.[1] };
    },
  };
}
