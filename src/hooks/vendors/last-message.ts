import { closeSync, openSync, readSync, statSync } from "node:fs";
import { type Payload, parseObject, textAt } from "./payload.js";

const TAIL_BYTES = 256 * 1024;

function tailOf(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return "";
    const tail = Buffer.alloc(Math.min(stats.size, TAIL_BYTES));
    const descriptor = openSync(file, "r");
    readSync(descriptor, tail, { position: stats.size - tail.length });
    closeSync(descriptor);
    return tail.toString();
  } catch {
    // Older versions name no transcript.
    return "";
  }
}

/**
 * Gemini joins all that it said in a turn, so a claim that it has since taken back is still there.
 * Its transcript shows where the last message begins.
 */
function lastOfTurn(turn: string, transcript = ""): string {
  const line = tailOf(transcript)
    .split("\n")
    .findLast((each) => each.includes('"type":"gemini"'));
  const last = textAt(parseObject(line ?? ""), "content")?.trim();
  return last && turn.trimEnd().endsWith(last) ? last : turn;
}

/** The agent's last message, where the vendor sends it with a stop. */
export function lastMessageOf(payload: Payload): string | undefined {
  const turn = textAt(payload, "prompt_response");
  return turn === undefined
    ? textAt(payload, "last_assistant_message", "response", "summary")
    : lastOfTurn(turn, textAt(payload, "transcript_path"));
}
