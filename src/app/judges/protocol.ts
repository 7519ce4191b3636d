import type { MessagePort } from "node:worker_threads";
import type { Judgement } from "../../engine/gate/request.js";

/** A port stays in the main thread, with the tokens. A worker knows it by its number and its methods. */
export type Crossing = { data: unknown } | { port: number; methods: string[] };

export interface Assignment {
  /** Each assignment has its own, so nothing left over from one can read the next one's repository. */
  channel: MessagePort;
  request: Record<string, Crossing>;
}

export interface Question {
  port: number;
  method: string;
  args: unknown[];
}

export type FromWorker = { id: number; question: Question } | { judgement: Judgement };

export type Answer = { id: number } & ({ value: Crossing } | { failure: string });
