import type { RejectedDocument } from "../../core/trace.js";
import type { Attempt } from "../../engine/breaker/events.js";
import type { Start } from "../../local/base.js";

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

/** Documents that an agent wrote. The first release recorded only `agent` and `paths`. */
export interface Write {
  type: "write";
  agent: string;
  paths: string[];
  /** The checkout that `paths` start from. */
  root?: string;
  /** What each file held afterwards, as `fingerprintOf` gives it. */
  fingerprints?: string[];
  /** The keys of the warnings that the agent was shown. */
  warned?: string[];
}

/** The work that was already there when the conversation began. */
interface Found {
  type: "found";
  /** The fingerprint of each document that differed from the base. */
  documents: Record<string, string>;
  /** A digest of every change, code included. */
  changes: string;
}

/** Others' rejected documents that the user has been told of. */
interface Noted {
  type: "noted";
  paths: string[];
}

/** What documents were rejected for, where that changed. A document with no trace is settled. */
interface Rejections {
  type: "rejections";
  root: string;
  documents: RejectedDocument[];
}

/** What the hooks of one channel are known to hear of. */
export interface Presence {
  type: "presence";
  moments: string[];
  /** Set at the start of a session. "fresh" is the conversation's very beginning. */
  session?: "fresh" | "resumed";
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

/** An agent was sent back for its answer. */
interface SentBack {
  type: "sent-back";
  agent: string;
}

/** What the evidence says against a message that came before its stop. */
interface Answered {
  type: "answer";
  faults: string[];
}

export type Happening =
  | Start
  | Found
  | Noted
  | Rejections
  | Presence
  | Stop
  | Write
  | Spawn
  | SpawnResult
  | SentBack
  | Answered
  | End;

/** One line of a conversation's log. It holds no text of a document or a prompt. */
export type Entry<What = Happening> = What & {
  version: 1;
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  /** The vendor whose settings ran the hook, with `-plugin` after it for a plugin or an extension. */
  channel: string;
};
