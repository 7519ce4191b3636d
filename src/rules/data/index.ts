import type { Rule } from "../rule.js";
import { assert } from "./assert.js";
import { concurrencyLimit, rateLimit } from "./crowding.js";
import { fileExists } from "./file-exists.js";
import { oneOf } from "./one-of.js";
import { schema } from "./schema.js";
import { stageOrder } from "./stage-order.js";

export const dataRules: Rule[] = [schema, assert, oneOf, fileExists, stageOrder, rateLimit, concurrencyLimit];
