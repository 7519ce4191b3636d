import { checkChanges } from "../../src/engine/gate/changes.js";
import { REPORT } from "../github/support.js";
import { untimed } from "../support/check.js";

const judgements = new Map();

/** The real gate, asked once for each text: in these repositories nothing else bears on the verdict. */
export async function judge(request) {
  const text = await request.head.read(REPORT).then(String, () => undefined);
  const judgement = judgements.get(text) ?? (await checkChanges({ ...request, timer: untimed }));
  if (text !== undefined && !judgement.verdict.error) judgements.set(text, judgement);
  return judgement;
}
