import type { CheckOptions } from "../core/options.js";
import { didYouMean, quote } from "../core/words.js";
import { catalogue } from "../engine/policy/catalogue.js";
import { renderExplanation } from "../render/explanation.js";
import { localPolicy } from "./check.js";
import { openWorkspace } from "./workspace.js";

const VALUE_LENGTH = 2000;

/** One rule as the repository's policy has it or, without an id, a line for each. */
export async function explain(
  id: string | undefined,
  options: Pick<CheckOptions, "cwd" | "config">,
): Promise<string> {
  const policy = await localPolicy(await openWorkspace(options.cwd ?? "."), options);
  const entries = catalogue(policy);
  const ids = entries.map((entry) => entry.id);
  if (id === undefined) {
    const width = Math.max(...ids.map(({ length }) => length));
    return entries.map((entry) => `${entry.id.padEnd(width)}  ${entry.summary}\n`).join("");
  }
  const entry = entries.find((candidate) => candidate.id.toLowerCase() === id.toLowerCase());
  if (!entry && policy.kindNames.includes(id)) {
    const own = policy.kind(id).rules.flatMap((rule) => (rule.severity === "off" ? [] : rule.id));
    throw new Error(`${quote(id)} is a kind, not a rule. Its rules are: ${own.join(", ")}.`);
  }
  if (!entry)
    throw new Error(`Unknown rule ${quote(id)}.${didYouMean(id, ids)} \`handoff-gate explain\` lists them.`);
  return renderExplanation(entry, VALUE_LENGTH);
}
