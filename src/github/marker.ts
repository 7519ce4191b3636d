import { deflateRawSync, inflateRawSync } from "node:zlib";
import { abridge, storedBreaker } from "../breaker/packing.js";
import type { Breaker } from "../breaker/state.js";
import type { Flow } from "./ports.js";

const LEDGER_VERSION = 1;
const MAX_LEDGER_LENGTH = 24_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;

// Only at the very start, since further down a comment may be quoting someone.
const MARKER = /^<!-- handoff-gate runner=(action|app)(?: name=([\w.-]+))?(?: ledger=(\d+):(\S*))? -->/;

export interface Marker {
  runner: string;
  instance: string | undefined;
  ledger: { version: number; text: string } | undefined;
}

export function readMarker(body = ""): Marker | undefined {
  const [, runner, instance, version, text = ""] = MARKER.exec(body) ?? [];
  if (runner === undefined) return undefined;
  return { runner, instance, ledger: version ? { version: Number(version), text } : undefined };
}

export function writeMarker(
  { runner, instance }: Pick<Flow, "runner" | "instance">,
  breaker?: Breaker,
): string {
  const name = instance ? ` name=${instance}` : "";
  const ledger = breaker ? ` ledger=${LEDGER_VERSION}:${pack(breaker)}` : "";
  return `<!-- handoff-gate runner=${runner}${name}${ledger} -->`;
}

function pack(breaker: Breaker): string {
  for (let most = 4096; ; most /= 2) {
    const json = Buffer.from(JSON.stringify(storedBreaker.parse(abridge(breaker, most))));
    const text = deflateRawSync(json).toString("base64");
    if (most === 1 || (text.length <= MAX_LEDGER_LENGTH && json.length <= MAX_INFLATED_BYTES)) return text;
  }
}

/** Undefined if it is damaged. Throws for a later format, which must not be overwritten. */
export function unpack({ version, text }: NonNullable<Marker["ledger"]>): Breaker | undefined {
  if (version > LEDGER_VERSION) {
    throw new Error("A newer handoff-gate wrote this pull request's ledger. Update the Action.");
  }
  try {
    const json = inflateRawSync(Buffer.from(text, "base64"), { maxOutputLength: MAX_INFLATED_BYTES });
    return storedBreaker.parse(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}
