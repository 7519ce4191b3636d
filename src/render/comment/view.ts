import type { Breaker } from "../../engine/breaker/state.js";

/** What is known around a verdict. The command line knows none of it. */
export interface View {
  /** The address under which the judged commit's files are found. */
  filesUrl?: string;
  revision?: string;
  /** When these documents were first judged, so that a re-run renders the same text. */
  at?: string;
  baseBranch?: string;
  /** Absent where no ledger is kept. */
  breaker?: Breaker;
  /** Logins and teams from the base's config, to mention while the breaker needs a person. */
  owners?: readonly string[];
  /** Another open pull request that has this head commit, and fails. */
  failsIn?: number;
  /** Plain messages about the run itself. */
  notes?: readonly string[];
}
