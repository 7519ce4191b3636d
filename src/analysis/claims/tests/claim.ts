import type { Span } from "../../../core/source.js";
import type { Invocation } from "../../test-output/invocation.js";

/** Which tests a claim is about. */
export type Scope =
  | { type: "all" }
  /** "The auth tests". With no words, it does not say which: "the new tests". */
  | { type: "part"; words: string[] }
  | { type: "command"; invocation: Invocation }
  | { type: "test"; name: string };

/** A statement that tests pass. */
export interface TestClaim extends Span {
  scope: Scope;
  /** How many are said to pass. */
  count?: number;
  /** "47+". */
  isAtLeast?: boolean;
  /** "All 12" and "12/12" leave no room for a failure. "12 tests pass" does. */
  saysAll: boolean;
  /** It says that others fail, so only its count can be wrong. */
  admitsFailures: boolean;
}
