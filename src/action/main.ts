import * as core from "@actions/core";
import { couldNotCheck } from "../gate/verdict.js";
import type { Outcome } from "../github/ports.js";
import { reasonOf } from "../support/words.js";
import { handleEvent } from "./events.js";
import { report } from "./report.js";

const failed = (error: unknown): Outcome => ({
  verdict: couldNotCheck(reasonOf(error)),
  conclusion: "failure",
  recorded: [],
  view: {},
  annotated: false,
});

const { outcome, gates } = await handleEvent().catch((error: unknown) => ({
  outcome: failed(error),
  gates: true,
}));
await report(outcome);
const passes = gates ? outcome.conclusion !== "failure" : outcome.verdict?.verdict !== "error";
if (!passes || (outcome.failure && !outcome.verdict)) process.exitCode = core.ExitCode.Failure;
