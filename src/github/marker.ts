import { deflateRawSync, inflateRawSync } from "node:zlib";
import { valueAt } from "../core/objects.js";
import { abridge, storedBreaker } from "../engine/breaker/packing.js";
import type { Breaker } from "../engine/breaker/state.js";
import type { Flow } from "./ports.js";

const LEDGER_VERSION = 1;
/** A ledger without this was kept for one author, and another may have had their own on the same branch. */
const SCOPE = "branch";
const MAX_LEDGER_LENGTH = 24_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;

// Each has a line to itself, which quoted text never has. The ledger goes last, out of an agent's way.
const MARKER = /^<!-- handoff-gate runner=(action|app)(?: name=([\w.-]+))? -->/;
const LEDGER = /^<!-- ledger v(\d+) (\S*) -->/m;

export function readMarker(body = ""): { runner: string; instance: string | undefined } | undefined {
  const [, runner, instance] = MARKER.exec(body) ?? [];
  return runner === undefined ? undefined : { runner, instance };
}

export const writeMarker = ({ runner, instance }: Pick<Flow, "runner" | "instance">): string =>
  `<!-- handoff-gate runner=${runner}${instance ? ` name=${instance}` : ""} -->`;

export const writeLedger = (breaker: Breaker): string =>
  `<!-- ledger v${LEDGER_VERSION} ${pack(breaker)} -->`;

function pack(breaker: Breaker): string {
  for (let most = 4096; ; most /= 2) {
    const json = Buffer.from(
      JSON.stringify({ ...storedBreaker.parse(abridge(breaker, most)), scope: SCOPE }),
    );
    const text = deflateRawSync(json).toString("base64");
    if (most === 1 || (text.length <= MAX_LEDGER_LENGTH && json.length <= MAX_INFLATED_BYTES)) return text;
  }
}

export const hasLedger = (body = ""): boolean => LEDGER.test(body);

/** Undefined if it is damaged. Throws for a later format, which must not be overwritten. */
export function readLedger(body = ""): { breaker: Breaker; isForAllAuthors: boolean } | undefined {
  const [, version, text = ""] = LEDGER.exec(body) ?? [];
  if (Number(version) > LEDGER_VERSION) {
    throw new Error("A newer handoff-gate wrote this pull request's ledger. Update the Action.");
  }
  try {
    const json = inflateRawSync(Buffer.from(text, "base64"), { maxOutputLength: MAX_INFLATED_BYTES });
    const stored: unknown = JSON.parse(json.toString());
    return { breaker: storedBreaker.parse(stored), isForAllAuthors: valueAt(stored, ["scope"]) === SCOPE };
  } catch {
    return undefined;
  }
}
