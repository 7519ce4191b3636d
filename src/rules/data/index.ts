import type { Rule } from "../rule.js";
import { assert } from "./assert.js";
import { concurrencyLimit, rateLimit } from "./crowding.js";
import { fileExists } from "./file-exists.js";
import { forbiddenText } from "./markdown/forbidden-text.js";
import { idCoverage } from "./markdown/id-coverage.js";
import { knownIds } from "./markdown/known-ids.js";
import { mermaid } from "./markdown/mermaid.js";
import { sectionProse } from "./markdown/section-prose.js";
import { tableShape } from "./markdown/table-shape.js";
import { oneOf } from "./one-of.js";
import { schema } from "./schema.js";
import { sentenceCount } from "./sentence-count.js";
import { stageOrder } from "./stage-order.js";

export const dataRules: Rule[] = [
  schema,
  assert,
  oneOf,
  fileExists,
  stageOrder,
  rateLimit,
  concurrencyLimit,
  sentenceCount,
  idCoverage,
  knownIds,
  tableShape,
  sectionProse,
  forbiddenText,
  mermaid,
];
