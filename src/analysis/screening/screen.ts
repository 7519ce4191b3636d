import type { Document } from "../../core/document.js";
import type { Work } from "../../core/work.js";
import { findInjections, type Injection } from "./injections.js";
import { findSecrets, type Secret } from "./secrets.js";

export interface Screening {
  /** Credentials. The gate masks these spans, and their text, in every output. */
  secrets: readonly Secret[];
  /** Suspected prompt injections, which the gate locates and never repeats. */
  injections: readonly Injection[];
}

export function* screen(document: Document): Work<Screening> {
  return { secrets: yield* findSecrets(document.source.text), injections: findInjections(document) };
}
