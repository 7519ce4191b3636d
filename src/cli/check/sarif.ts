import type { Verdict } from "../../core/verdict.js";
import { catalogue } from "../../engine/policy/catalogue.js";
import { type LocalCheckOptions, localPolicy } from "../../local/check.js";
import { openWorkspace } from "../../local/workspace.js";
import { renderSarif } from "../../render/sarif.js";

/** The rules' summaries come from the config, which may add rules. If it is broken, the verdict says so. */
export async function sarifFor(verdict: Verdict, options: LocalCheckOptions): Promise<string> {
  const rules = await openWorkspace(".")
    .then(async (workspace) => catalogue(await localPolicy(workspace, options)))
    .catch(() => []);
  return renderSarif(verdict, new Map(rules.map(({ id, summary }) => [id, summary])));
}
