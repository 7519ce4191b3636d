import type { Rule } from "../../contract/rule.js";
import { assert } from "./assert.js";
import { concurrencyLimit } from "./concurrency-limit.js";
import { fileExists } from "./file-exists.js";
import { idCoverage } from "./id-coverage.js";
import { knownIds } from "./known-ids.js";
import { oneOf } from "./one-of.js";
import { rateLimit } from "./rate-limit.js";
import { scoreTable } from "./score-table.js";
import { stageOrder } from "./stage-order.js";

export const consistencyRules: Rule[] = [
  assert,
  oneOf,
  fileExists,
  stageOrder,
  rateLimit,
  concurrencyLimit,
  idCoverage,
  knownIds,
  scoreTable,
];
