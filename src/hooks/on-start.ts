import { CONFIG_PATH } from "../core/config-path.js";
import { ConfigError } from "../engine/policy/policy.js";
import { changedPaths, policyOf } from "../local/branch.js";
import { digestOfChanges } from "./authorship.js";
import type { Answer } from "./call.js";
import { installedMoments } from "./install/entries.js";
import type { StartEvent } from "./vendors/events.js";
import type { Visit } from "./visit.js";
import { fingerprintOf } from "./written-files.js";

/** Records the documents that are here already, which the conversation will not answer for. */
async function noteWhatIsThere({ branch, log }: Visit): Promise<void> {
  const { root } = branch.workspace;
  const [{ router }, paths] = await Promise.all([policyOf(branch), changedPaths(branch)]);
  const documents = paths
    .filter((path) => path === CONFIG_PATH || router.covers(path))
    .map((path) => [path, fingerprintOf({ root, path }) ?? ""] as const);
  await log.add({
    type: "found",
    documents: Object.fromEntries(documents),
    changes: digestOfChanges(root, paths),
  });
}

export async function onStart({ isFresh }: StartEvent, visit: Visit): Promise<Answer> {
  const { vendor, plugin, home, log, entries } = visit;
  const moments = installedMoments(vendor, plugin ? undefined : home.root);
  // Later than the first event, what is there may be the conversation's own work.
  const isFirst = entries.length === 0;
  await log.add({ type: "presence", moments, session: isFresh && isFirst ? "fresh" : "resumed" });
  try {
    if (isFirst) await noteWhatIsThere(visit);
  } catch (error) {
    // The first check says what is wrong with it.
    if (!(error instanceof ConfigError)) throw error;
  }
  return {};
}
