import type { Attempt } from "../../engine/breaker/events.js";
import type { Start } from "../../local/branch.js";

export interface Stop {
  type: "stop";
  /** A subagent's id, or "" for the main agent. */
  agent: string;
  /** When the process that reports it began. */
  startedAt: number;
  stamp?: string;
  /** Holds only the rejected documents. */
  attempt: Attempt;
}

interface Write {
  type: "write";
  agent: string;
  paths: string[];
}

/** For each agent type. A limit that is switched off is absent. */
export interface Rates {
  inWindow?: number;
  windowSeconds: number;
  atOnce?: number;
}

export interface Spawn {
  type: "spawn";
  agentType: string;
  /** Pairs a call with its result: the vendor's id, or else a digest of the prompt. */
  call: string;
  isCallUnique: boolean;
  inBackground: boolean;
  rates: Rates;
}

export interface SpawnResult extends Pick<Spawn, "agentType" | "call" | "inBackground"> {
  type: "spawn-result";
}

/** The type of a subagent whose stop names none. Rather than hold a place wrongly, it frees one of each. */
export const ANY_TYPE = "*";

/** An agent was let go. Without `agentType` it is the main one. */
interface End {
  type: "end";
  agentType?: string;
}

export type Happening = Start | Stop | Write | Spawn | SpawnResult | End;

/** One line of a conversation's log. It holds no text of a document or a prompt. */
export type Entry<What = Happening> = What & {
  version: 1;
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  /** The vendor whose settings ran the hook. */
  channel: string;
};
