import * as z from "zod";

const hooks = z.strictObject({
  base: z
    .string()
    .min(1)
    .optional()
    .describe("The branch that work is merged into. Unset, it is `origin/HEAD`, `main` or `master`."),
  audit: z.boolean().default(false).describe("Whether hooks and `retry` write the local audit log."),
});

/** Top-level config keys for agents' hooks and the local audit log. */
export const agentSettings = { hooks: hooks.prefault({}) };
