import { memorySnapshot } from "../../src/core/memory-snapshot.js";
import { CONFIG_PATH } from "../../src/engine/config/config-schema.js";
import { checkChanges } from "../../src/engine/gate/changes.js";
import { untimed } from "./check.js";

/**
 * Judges one version of a new document after another, as the pushes to a pull request would be, and gives
 * the last judgement. A version is its text, or `{ text, path, files }`, where `files` are changed too.
 */
export async function attempts(
  versions,
  { path: usualPath = "HANDOFF.md", files = {}, config, ...around } = {},
) {
  const base = { ...files, ...(config && { [CONFIG_PATH]: config }) };
  const mergeBase = memorySnapshot(base);
  let judgement = { rejected: [] };
  const verdicts = [];
  for (const version of versions) {
    const {
      text,
      path = usualPath,
      files: changed,
    } = typeof version === "string" ? { text: version } : version;
    const written = { ...changed, [path]: text };
    judgement = await checkChanges({
      head: memorySnapshot({ ...base, ...written }),
      mergeBase,
      policySource: mergeBase,
      changes: Object.keys(written).map((each) => ({
        path: each,
        status: each in base ? "modified" : "added",
      })),
      timer: untimed,
      rejected: JSON.parse(JSON.stringify(judgement.rejected)),
      ...around,
    });
    if (judgement.verdict.error) throw new Error(judgement.verdict.error);
    verdicts.push(judgement.verdict.verdict);
  }
  return { ...judgement, verdicts, file: judgement.verdict.files[0] };
}
