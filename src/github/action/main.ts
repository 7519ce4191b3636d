import * as core from "@actions/core";
import { reasonOf } from "../../core/words.js";
import { failed, handleEvent } from "./events.js";
import { report } from "./report.js";

export async function main(): Promise<void> {
  const { outcome, gates } = await handleEvent().catch((error: unknown) => failed(reasonOf(error)));
  await report(outcome);
  const passes = gates ? outcome.conclusion !== "failure" : outcome.verdict?.verdict !== "error";
  if (!passes || (outcome.failure && !outcome.verdict)) process.exitCode = core.ExitCode.Failure;
}
