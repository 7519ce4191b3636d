import { fstatSync, readSync, writeSync } from "node:fs";
import type { HookFlags } from "../hooks/call.js";
import { answerHook } from "../hooks/hook.js";
import { VENDORS, vendorNamed } from "../hooks/vendors/vendors.js";

const CHUNK_BYTES = 64 * 1024;
const FLAGS = ["--audit", "--plugin"];

/** Node's streams take longer to load than an idle hook takes to run. */
async function readInput(): Promise<string> {
  if (fstatSync(0).isCharacterDevice()) return "";
  const chunks: Buffer[] = [];
  try {
    for (let size = -1; size !== 0; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      size = readSync(0, chunk);
      chunks.push(chunk.subarray(0, size));
    }
  } catch {
    // A pipe that does not block has nothing more yet.
    for await (const chunk of process.stdin) chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks).toString();
}

/** For a script that replays thousands of events, and cannot start a process for each. */
export const replyTo = (agent: string, payload: string) =>
  answerHook({ vendor: vendorNamed(agent), startedAt: Date.now() }, payload);

/**
 * Answers `hook AGENT` without the command line's parser. Resolves to false, having read nothing,
 * for any other arguments, which the parser then explains.
 */
export async function answerPlainCall(
  [agent, ...flags]: readonly string[],
  beforeEngine: () => void,
): Promise<boolean> {
  const vendor = VENDORS.find(({ name }) => name === agent);
  if (!vendor || !flags.every((flag) => FLAGS.includes(flag))) return false;
  const chosen: HookFlags = { audit: flags.includes("--audit"), plugin: flags.includes("--plugin") };
  const call = { vendor, startedAt: Date.now() - process.uptime() * 1000, ...chosen };
  const { reply, note } = await answerHook(call, await readInput(), beforeEngine);
  if (note) writeSync(2, `${note}\n`);
  writeSync(1, `${JSON.stringify(reply)}\n`);
  return true;
}
