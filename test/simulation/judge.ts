import { memorySnapshot } from "../../src/core/memory-snapshot.js";
import { remember } from "../../src/core/objects.js";
import { checkChanges } from "../../src/engine/gate/changes.js";
import { CONFIG, REPORT, source } from "../github/support.js";
import { untimed } from "../support/check.js";
import { OPEN_AFTER } from "./model.js";

const base = memorySnapshot({
  [CONFIG]: `breaker: { open-after: ${OPEN_AFTER}, same-errors: 50 }`,
  "src/pay.ts": source("pay"),
});
const judgements = new Map();

const judgeHead = (head) =>
  checkChanges({
    head,
    mergeBase: base,
    policySource: base,
    changes: [{ path: REPORT, status: "added" }],
    timer: untimed,
  });

/** Reads the report from GitHub, and asks the real gate once for each text, so that a seed is cheap. */
export async function judge({ head }) {
  const text = await head.read(REPORT).then(String, () => undefined);
  if (text === undefined) return judgeHead({ ...base, stat: () => head.read(REPORT) });
  return remember(judgements, text, () => judgeHead(memorySnapshot({ [REPORT]: text }, base)));
}
