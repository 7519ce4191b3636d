import * as z from "zod";
import type { RejectedDocument } from "../../core/trace.js";

const place = {
  rule: z.string().optional(),
  line: z.int(),
  offset: z.int(),
  revision: z.string().optional(),
  version: z.string(),
  words: z.string(),
  backing: z.int(),
  code: z.string().optional(),
};

const statement = z.object({
  type: z.literal("statement"),
  ...place,
  name: z.string().optional(),
  lines: z.number().optional(),
  nearby: z.int(),
  files: z.int(),
  hedges: z.int(),
  bareTwins: z.int(),
  backedTwins: z.int(),
});

const failure = z.object({ type: z.literal("failure"), ...place, count: z.int() });

export const storedRejections: z.ZodType<RejectedDocument[]> = z.array(
  z.object({ path: z.string(), kind: z.string(), traces: z.array(z.union([statement, failure])) }),
);
